import shutil
from contextlib import contextmanager

import cv2
import numpy as np
import polars as pl
import pytest

from tests.vision.media import card, examined, film, pairs, part, uploads
from wvt_graph.demo.clips import (
    HEIGHT,
    RATE,
    WIDTH,
    bannered,
    cropped,
    inset,
    mirrored,
    write_video,
)
from wvt_graph.progress import Progress
from wvt_graph.vision import alignment, matching
from wvt_graph.vision.findings import discard_unused, examine
from wvt_graph.vision.shelf import Shelf
from wvt_graph.vision.sightings import footage_among
from wvt_graph.vision.tracing import trace


class Totals(Progress):
    """Notes each step's total, and can stop a step as Ctrl-C would."""

    def __init__(self, stop_in=None):
        self.totals, self.stop_in = {}, stop_in

    @contextmanager
    def step(self, title, total=None):
        def advance(_units):
            if title == self.stop_in:
                raise KeyboardInterrupt

        self.totals[title] = total
        yield advance


def tables(findings):
    return [table.sort(table.columns[:2]).rows() for table in vars(findings).values()]


def tilted(frame):
    return cv2.warpAffine(frame, cv2.getRotationMatrix2D((160, 90), 5, 1), (WIDTH, HEIGHT))


EDITS = {
    "crop": cropped,
    "mirror": mirrored,
    "banner": bannered,
    "inset": inset,
    "tilt": tilted,
    "dim": lambda frame: (frame.mean(axis=2, keepdims=True).repeat(3, 2) * 0.5).astype(np.uint8),
    "stretch": lambda frame: cv2.resize(frame, (240, 180)),
    "upright": lambda frame: frame[:, 100:220].copy(),
}


@pytest.fixture(scope="module")
def spread(tmp_path_factory):
    """One clip, and for each edit a video whose seconds 2 to 6 are the clip's 3 to 7."""
    folder = tmp_path_factory.mktemp("spread")
    copies = {
        name: [edit(frame) for frame in film(20 + at, 2) + part(film(1, 9), 3, 7)]
        for at, (name, edit) in enumerate(EDITS.items())
    }
    table = uploads(folder, source=film(1, 9), other=film(2, 4), **copies)
    return table, examine(folder / "home", table), folder / "home"


def test_every_edit_is_traced_to_the_first_upload_at_the_right_seconds(spread):
    _, findings, _ = spread
    assert pairs(findings) == {(name, "source") for name in EDITS}
    for name, _, *seconds, score in findings.segments.rows():
        assert seconds[:2] == pytest.approx([2, 6], abs=0.5), name
        # Under a panning camera, a crop of one moment is much like another crop of the next.
        assert seconds[2:] == pytest.approx([3, 7], abs=1.25), name
        assert 0.5 < score <= 1


def test_clusters_name_the_first_upload_and_have_a_picture(spread):
    table, findings, home = spread
    assert set(findings.clusters.select("first_video", "first_seen").rows()) == {table.row(0)[:2]}
    assert set(findings.shows["video"]) == {"source", *EDITS}
    for cluster in findings.clusters.to_dicts():
        assert cv2.imread(home / cluster["picture"]).shape == (HEIGHT, WIDTH, 3)
        assert cluster["size"] == findings.shows.filter(cluster=cluster["cluster"]).height
        assert 2 <= cluster["second"] <= 8


@pytest.mark.parametrize(
    "batches", [[[9, 8, 7], [6, 5, 4, 3], [2, 1], [0]], [[0, 5], [2, 3, 9], [1, 4, 6, 7, 8]]]
)
def test_batches_in_any_order_end_alike(spread, tmp_path, batches):
    table, whole, _ = spread
    for count in range(1, len(batches) + 1):
        findings = examine(tmp_path, table[[row for batch in batches[:count] for row in batch]])
    assert tables(findings) == tables(whole)


def test_without_the_first_upload_the_next_is_first_and_nothing_of_it_stays(spread, tmp_path):
    table, whole, home = spread
    shutil.copytree(home, tmp_path / "old")
    findings = examine(tmp_path / "old", table[1:])
    discard_unused(tmp_path / "old", findings)
    assert tables(findings) == tables(examine(tmp_path / "new", table[1:]))
    assert ("mirror", "crop") in pairs(findings)
    assert not list((tmp_path / "old").rglob(f"*{whole.media['reel'][0][:12]}*"))


@pytest.mark.parametrize(("step", "unread"), [("Reading media", 9), ("Finding copies", None)])
def test_an_interrupted_run_goes_on_and_decodes_nothing_twice(spread, tmp_path, step, unread):
    table, whole, _ = spread
    with pytest.raises(KeyboardInterrupt):
        examine(tmp_path, table, progress=Totals(stop_in=step))
    assert tables(examine(tmp_path, table, progress=(second := Totals()))) == tables(whole)
    assert second.totals.get("Reading media") == unread


def test_work_is_kept_by_content_and_outlasts_the_file(tmp_path):
    table = uploads(tmp_path, a=film(1, 3), b=film(2, 3))
    first = examine(tmp_path, table)
    (tmp_path / "a.mp4").rename(tmp_path / "moved.mp4")
    table = uploads(tmp_path, a=tmp_path / "a.mp4", b=tmp_path / "b.mp4", c=tmp_path / "moved.mp4")
    findings = examine(tmp_path, table, progress=(seen := Totals()))
    assert "Reading media" not in seen.totals
    assert findings.media[:2].rows() == first.media.rows()
    assert findings.segments.rows() == [("c", "a", 0, 3, 0, 3, 1)]
    write_video(tmp_path / "b.mp4", map(mirrored, film(1, 3)))
    assert pairs(examine(tmp_path, table)) == {("b", "a"), ("c", "a")}


def test_bad_files_are_reported_and_the_rest_go_on(tmp_path):
    (tmp_path / "junk.mp4").write_bytes(b"junk" * 100)
    findings = examined(
        tmp_path,
        a=film(1, 3),
        junk=tmp_path / "junk.mp4",
        gone=tmp_path / "gone.mp4",
        place=tmp_path,
        b=film(1, 3)[6:],
    )
    assert dict(findings.media.select("video", "problem").drop_nulls().rows()) == {
        "junk": "it is damaged, or neither a video nor a picture",
        "gone": "it cannot be opened (No such file or directory)",
        "place": "it is not a file",
    }
    assert pairs(findings) == {("b", "a")}


def test_many_copies_cost_one_alignment_each(tmp_path, monkeypatch):
    frame = film(1, 3)[0]
    table = uploads(tmp_path, **{f"v{n}": cropped(frame, 1 - n / 400) for n in range(60)})
    cases, make_cases = [], matching.cases
    monkeypatch.setattr(
        matching, "cases", lambda *given: [cases.append(c) or c for c in make_cases(*given)]
    )
    findings = examine(tmp_path, table)
    assert pairs(findings) == {(f"v{n}", "v0") for n in range(1, 60)}
    assert findings.clusters["size"].to_list() == [60]

    calls, align = [], alignment.align
    monkeypatch.setattr(alignment, "align", lambda *given: calls.append(1) or align(*given))
    assert all(map(trace, cases))
    assert len(calls) == 59


def test_a_long_copy_is_one_segment_and_a_reordered_one_is_two(tmp_path):
    long = [frame for seed in range(30, 40) for frame in film(seed, 4)]
    findings = examined(
        tmp_path, a=long, b=part(long, 2, 38), c=part(long, 30, 35) + part(long, 5, 10)
    )
    found = findings.segments.select("start", "end", "other_start", "other_end").rows()
    assert np.array(found) == pytest.approx(
        np.array([(0, 36, 2, 38), (0, 5, 30, 35), (5, 10, 5, 10)]), abs=0.6
    )


def test_thumbnails_match_each_other_and_the_video_they_came_from(tmp_path):
    frame = film(1, 9)[5 * RATE]
    findings = examined(
        tmp_path, video=film(1, 9), still=frame, a=film(2, 3)[0], b=cropped(film(2, 3)[0])
    )
    assert pairs(findings) == {("still", "video"), ("b", "a")}
    assert findings.segments.filter(video="still")["other_start"].item() == pytest.approx(
        5, abs=0.6
    )
    assert set(findings.shows["video"]) == {"video", "still", "a", "b"}


def test_a_compilation_does_not_weld_its_sources_together(tmp_path):
    findings = examined(tmp_path, a=film(1, 3), b=film(2, 3), both=film(1, 3) + film(2, 3))
    members = findings.shows.group_by("cluster").agg(pl.col("video").sort().str.join(" "))
    assert set(members["video"]) == {"a both", "b both"}


def test_banners_flat_frames_and_title_cards_join_nothing(tmp_path):
    def report(seed):
        dressing = [card()] * RATE + [card("BREAKING NEWS", f"Story {seed}")] * RATE
        return dressing + [bannered(frame) for frame in film(seed, 3)]

    stills = {
        f"still{seed}": bannered(film(seed, 2)[0] // (seed - 19) ** 2) for seed in range(20, 26)
    }
    findings = examined(
        tmp_path,
        a=report(1),
        b=report(2),
        c=report(3),
        black=card(),
        white=card(shade=255),
        **stills,
    )
    assert (pairs(findings), findings.clusters.height) == (set(), 0)


def test_two_takes_on_one_set_are_not_copies(tmp_path):
    def take(seed):
        frames = [film(1, 3)[0].copy() for _ in range(3 * RATE)]
        for frame, speaker in zip(frames, film(seed, 3), strict=True):
            frame[50:150, 120:200] = speaker[50:150, 120:200]
        return frames

    assert pairs(examined(tmp_path, monday=take(2), tuesday=take(3), again=take(2)[6:])) == {
        ("again", "monday")
    }


def test_a_channels_intro_and_cover_link_nothing_but_its_footage_does(tmp_path):
    intro, cover = film(7, 2), film(8, 2)[0]
    own = ("one", "two", "twice", "cover1", "cover2", "cover3")
    findings = examined(
        tmp_path,
        dict.fromkeys(own, "Desk") | {"pirate": "Pirate"},
        one=intro + film(1, 3),
        two=intro + film(2, 3),
        pirate=[mirrored(frame) for frame in intro + film(2, 3)],
        twice=[cropped(frame, 0.9) for frame in intro + film(1, 3)],
        cover1=cover,
        cover2=cover,
        cover3=cropped(cover, 0.9),
    )
    assert pairs(findings) == {("pirate", "two"), ("twice", "one")}
    members = findings.shows.group_by("cluster").agg(pl.col("video").sort().str.join(" "))
    assert set(members["video"]) == {"pirate two", "one twice"}


def test_later_uploads_have_no_say_in_what_was_an_intro(tmp_path):
    videos = {name: film(7, 2) + film(seed, 3) for seed, name in enumerate("abcde", start=1)}
    assert ("b", "a") in pairs(examined(tmp_path, {"a": "Desk", "b": "Desk"}, **videos))

    shelf, ids = Shelf(tmp_path / "home"), pl.Series(list(videos))
    assert footage_among(shelf, ids[:2]).copies.is_empty()
    assert (1, 0) in footage_among(shelf, ids).copies.rows()


def test_a_clip_that_opens_videos_of_several_channels_is_no_intro(tmp_path):
    videos = {name: film(7, 2) + film(seed, 3) for seed, name in enumerate("abc", start=1)}
    assert pairs(examined(tmp_path, {name: name for name in videos}, **videos)) == {
        ("b", "a"),
        ("c", "a"),
    }
