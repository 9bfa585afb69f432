import random
from datetime import UTC, datetime, timedelta
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from wvt_graph.charts import cloud, series, trajectory
from wvt_graph.charts.axes import TimeAxis, ValueAxis
from wvt_graph.records import Link, TopicDetail, TopicEvent
from wvt_graph.records.details import TagUse

START, DAY = datetime(2026, 1, 1, tzinfo=UTC), timedelta(days=1)


def days(count):
    return TimeAxis(START, START + count * DAY, "UTC")


def event(name, day, popularity, on_path=True, terms=()):
    time = START + day * DAY
    return TopicEvent.model_construct(
        id=name,
        name=name,
        start=time,
        end=time,
        size=4,
        popularity=popularity,
        on_path=on_path,
        terms=terms,
    )


def link(source, target, weight, on_path=False):
    return Link.model_construct(source=source, target=target, weight=weight, on_path=on_path)


def lay_out(events, links=(), pictured=()):
    topic = TopicDetail.model_construct(name="Storm Quillon", events=events, links=links)
    return trajectory.lay_out(topic, days(100), trajectory.find_peaks(topic, days(100)), pictured)


def test_ticks_are_round_times_of_the_workspaces_zone():
    tokyo = TimeAxis(START, START + DAY, "Asia/Tokyo")
    assert [tick.label for tick in tokyo.ticks()][4:7] == ["21:00", "2 Jan", "03:00"]
    assert [tick.label for tick in days(20).ticks()] == ["5 Jan", "12 Jan", "19 Jan"]
    assert [tick.label for tick in days(400).ticks()][-3:] == ["Sep", "Nov", "2027"]
    assert ValueAxis(50, 100).ticks(2) == [(60, "20"), (20, "40")]
    assert ValueAxis(1, 100).ticks(2, least_step=1) == [(0, "1")]


@given(st.integers(1, 24 * 365 * 100))
def test_any_span_has_a_few_ticks_within_it(hours):
    ticks = TimeAxis(START, START + timedelta(hours=hours), "America/New_York").ticks()
    assert 1 <= len(ticks) <= 10
    assert all(0 <= tick.place <= 100 for tick in ticks)


def test_bars_and_energy_follow_the_slots_and_rest_at_zero_between_lives():
    topic = TopicDetail.model_construct(
        slot_starts=[START, START + DAY, START + 3 * DAY],
        slot_sizes=[4, 0, 2],
        slot_energies=[2.0, 0.0, 1.0],
    )
    assert series.uploads(topic, days(4), DAY).path == "M2.5,72V0.0h20.0V72M77.5,72V36.0h20.0V72"
    assert (
        series.energy(topic, days(4), DAY).path == "M0.0,72 25.0,0.0 50.0,72.0 75.0,72 100.0,36.0"
    )
    assert series.sparkline(topic, days(240), DAY).path.count("M") == 1


def test_peaks_are_apart_and_say_what_the_topics_name_does_not():
    terms = ["storm", "landfall", "Quillon landfall", "floods"]
    events = [event("a", 50, 10, terms=terms), event("near", 52, 9), event("b", 10, 3)]
    drawn = lay_out([*events, event("low", 90, 1)])
    assert [(dot.event.id, dot.x, dot.y) for dot in drawn.peaks] == [("b", 10, 175), ("a", 50, 0)]
    assert [label.text for label in drawn.labels] == ["b", "a, landfall, floods"]


def test_the_path_is_drawn_with_each_branchs_strongest_link():
    events = [event("a", 1, 1), event("b", 20, 1), event("c", 40, 1), event("x", 21, 1, False)]
    links = [
        link("a", "b", 0.5, True),
        link("a", "c", 0.9),
        link("a", "x", 0.1),
        link("x", "c", 0.25),
    ]
    strokes = lay_out(events, links).strokes
    assert [(one.link.source, one.link.target, one.width) for one in strokes] == [
        ("x", "c", 2.0),
        ("a", "b", 3.5),
    ]


def test_labels_of_a_crowded_topic_never_overlap():
    for seed in range(10):
        rng = random.Random(seed)
        events = [
            event(f"{n}" + "東京" * 20, rng.uniform(0, 100), rng.random()) for n in range(300)
        ]
        labels = lay_out(events).labels
        assert len(labels) >= 4
        assert all(len(label.text) <= 16 for label in labels)
        for a, b in permutations([label.place for label in labels], 2):
            if a.left < b.left + b.flag.width and b.left < a.left + a.flag.width:
                assert a.bottom <= b.top or b.bottom <= a.top
            if a.left < b.flag.x < a.left + a.flag.width:
                assert a.bottom <= b.top


def test_a_tags_size_is_its_frequency_and_its_shade_its_relevance():
    uses = [("news", 36, 0.1), ("storm", 16, 0.8), ("cat", 1, 0.3)]
    words = cloud.weigh([TagUse(name=n, videos=v, relevance=r) for n, v, r in uses])
    assert [(word.use.name, word.size, word.shade) for word in words] == [
        ("cat", 1, 2),
        ("news", 6, 1),
        ("storm", 4, 4),
    ]
