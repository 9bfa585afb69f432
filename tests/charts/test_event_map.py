from itertools import combinations
from xml.etree import ElementTree

import pytest

from benchmarks.generated_story import generate
from tests.mining.structure.stories import burst, tell
from wvt_graph.charts.event_map import WIDTH, embedded_pictures, event_map
from wvt_graph.records.stories import Keyframe

SVG = "{http://www.w3.org/2000/svg}"
PIXEL = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="
KEYFRAME = Keyframe(cluster="k", picture="k.jpg", videos=2)
HARD_NAMES = [
    "WWWWWWWWWW MMMMMMMMMM WWWWWWWWWWWWWWWWWWWW",
    "ストレンジャー・シングス未知の世界シーズン最終章",
    "ОЧЕНЬ СТРАННЫЕ ДЕЛА В МАЙНКРАФТЕ ЖЮЩШ",
    "كأس العالم محاكاة منتخب مصر ضد الأرجنتين",
    "ordinary words of a rather long event name",
]
BOXES = """[...document.querySelectorAll('text, image, circle:not([r="3.5"])')].map(part => {
    const {left, top, right, bottom} = part.getBoundingClientRect()
    return [part.closest('[data-event]')?.dataset.event ?? part.outerHTML, left, top, right, bottom]
})"""


@pytest.fixture(scope="module")
def story():
    return tell(generate(900, 30, 60))


def changed(story, change):
    events = [event.model_copy(update=change(at)) for at, event in enumerate(story.events)]
    return story.model_copy(update={"events": events})


def circles(svg):
    groups = ElementTree.fromstring(svg).iterfind(".//*[@data-event]")
    return {group.get("data-event"): group.find(f"{SVG}circle").attrib for group in groups}


def test_time_runs_across_and_a_circle_s_area_follows_its_videos(story):
    drawn = circles(event_map(story))
    xs = [float(drawn[event.id]["cx"]) for event in story.events]
    assert xs == sorted(xs)
    first, second, *_ = sorted(story.events, key=lambda event: -event.size)
    ratio = float(drawn[first.id]["r"]) / float(drawn[second.id]["r"])
    assert ratio**2 == pytest.approx(first.size / second.size, rel=0.01)


@pytest.mark.parametrize("one_moment", [False, True])
def test_nothing_overlaps_or_leaves_the_figure(story, page, one_moment):
    def harden(at):
        name = HARD_NAMES[at % len(HARD_NAMES)]
        label = {
            "name": name,
            "terms": HARD_NAMES[at % 2].split(),
            "keyframes": [KEYFRAME] * (at % 4),
        }
        return label | ({"peak": story.start} if one_moment else {})

    svg = event_map(changed(story, harden), picture=lambda _: PIXEL)
    page.set_content(f'<body style="margin: 0; width: {WIDTH}px">{svg}')
    boxes, height = page.evaluate(BOXES), page.locator("svg").bounding_box()["height"]
    assert page.locator("image").count() > 10
    assert all(0 <= box[1] < box[3] <= WIDTH and 0 <= box[2] < box[4] <= height for box in boxes)
    for one, other in combinations(boxes, 2):
        apart = one[3] <= other[1] or other[3] <= one[1] or one[4] <= other[2] or other[4] <= one[2]
        assert apart or one[0] == other[0], (one, other)


def test_text_stays_text(story):
    markup = '"><script>\x00\ufffe&'
    hostile = changed(story, lambda _: {"name": markup, "headline": markup, "terms": ["<a>"]})
    root = ElementTree.fromstring(
        event_map(hostile.model_copy(update={"name": markup}), link=lambda _: '/e?a&b"')
    )
    assert not root.findall(f".//{SVG}script")
    assert [link.get("href") for link in root.iter(f"{SVG}a")] == ['/e?a&b"'] * len(story.events)
    assert '"><script>  &' in [text.text for text in root.iter(f"{SVG}text")]


def test_each_arrow_has_the_colour_of_its_strength():
    story = tell(burst("a", 0, "red fox") + burst("b", 30, "red fox") + burst("c", 60, "red fox"))
    arrows = [
        arrow.model_copy(update={"strength": strength})
        for arrow, strength in zip(story.arrows, ("weak", "strong"), strict=True)
    ]
    root = ElementTree.fromstring(event_map(story.model_copy(update={"arrows": arrows})))
    red, _blue, black, *drawn = (head.get("fill") for head in root.iter(f"{SVG}polygon"))
    assert drawn == [black, red]


def test_one_video_makes_a_figure_too():
    assert "0 events among 1 video, 1 Jan 2026" in event_map(tell(burst("only", 0, "", 1)))


def test_only_the_workspace_s_pictures_are_embedded(tmp_path):
    (tmp_path / "home").mkdir()
    for name in ("home/k.jpg", "home/notes.txt", "outside.jpg"):
        (tmp_path / name).write_bytes(b"abc")
    embed = embedded_pictures(tmp_path / "home")
    assert embed(KEYFRAME) == "data:image/jpeg;base64,YWJj"
    for picture in ("notes.txt", "../outside.jpg", "gone.jpg"):
        assert embed(KEYFRAME.model_copy(update={"picture": picture})) is None
