"""Any sequence of corrections, reruns and new videos."""

import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

from tests.jobs.corrections.study import (
    BRIDGE,
    CUP,
    LANDER,
    PHONE,
    STRIKE,
    SUBJECTS,
    Study,
    videos_of,
)

subject = st.sampled_from(SUBJECTS)
corrections = st.one_of(
    st.tuples(st.just("rename"), subject, st.sampled_from(["Ours", "Theirs"])),
    st.tuples(st.just("merge"), subject, subject),
    st.tuples(st.just("hide"), subject),
    st.tuples(st.just("move"), st.none() | subject, st.none() | subject),
)
runs = st.one_of(
    st.tuples(st.just("discover"), st.sampled_from(["2d", "3d", "6d"]), st.sampled_from([0, 2])),
    st.tuples(st.just("monitor"), st.integers(1, 2)),
)
rounds = st.lists(
    st.tuples(st.lists(corrections, min_size=1, max_size=3), runs), min_size=2, max_size=3
)


def run(study, kind, *arguments):
    if kind == "monitor":
        return study.workspace.monitor(study.arrivals(*arguments))
    slot, more = arguments
    return study.workspace.discover(*[study.arrivals(more)] if more else [], slot=slot)


class Analyst:
    """Corrects subjects, and keeps its own account of what should then hold."""

    def __init__(self, study):
        self.study = study
        self.group = {subject: subject for subject in SUBJECTS}
        self.names, self.hidden, self.moved = {}, set(), {}

    def correct(self, kind, *arguments):
        topics = arguments[1:] if kind == "move" else arguments
        if not self.hidden & {self.group.get(subject) for subject in topics}:
            getattr(self, kind)(*arguments)

    def rename(self, subject, name):
        self.study.edit.rename(self.study.topic(subject), name)
        self.names[self.group[subject]] = name

    def merge(self, subject, into):
        part, whole = self.group[subject], self.group[into]
        if part != whole:
            self.study.edit.merge(self.study.topic(subject), into=self.study.topic(into))
            self.group = {key: whole if old == part else old for key, old in self.group.items()}
            if part in self.names:
                self.names.setdefault(whole, self.names.pop(part))

    def hide(self, subject):
        self.study.edit.hide(self.study.topic(subject))
        self.hidden.add(self.group[subject])

    def move(self, source, target):
        videos = videos_of(source)[:3]
        self.study.edit.move(*videos, to=target and self.study.topic(target))
        self.moved |= dict.fromkeys(videos, target)

    def check(self):
        placed = self.study.placed()
        topics = {subject: self.study.topic(subject, placed) for subject in SUBJECTS}
        names = dict(self.study.cypher("MATCH (t:Topic) RETURN t.id, t.name"))
        for subject, group in self.group.items():
            assert topics[subject] == topics[group]
            assert (topics[subject] is None) == (group in self.hidden)
        visible = set(self.group.values()) - self.hidden
        assert len({topics[group] for group in visible}) == len(visible)
        for group in visible & self.names.keys():
            assert names[topics[group]] == self.names[group]
        for video, target in self.moved.items():
            assert placed.get(video) == topics.get(target)
        assert [each for each in self.study.edit.list() if each.problem] == []
        assert self.study.broken_rules() == {}


@pytest.mark.usefixtures("empty_database")
@settings(
    max_examples=3,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(rounds=rounds)
@example(
    rounds=[
        ([("rename", STRIKE, "Ours"), ("move", PHONE, STRIKE), ("hide", BRIDGE)], ("monitor", 2)),
        ([("merge", STRIKE, LANDER), ("move", BRIDGE, CUP), ("move", CUP, None)], ("monitor", 2)),
        ([("merge", LANDER, PHONE), ("hide", CUP)], ("discover", "6d", 2)),
    ]
)
def test_corrections_stay_in_force_and_undoing_all_leaves_no_trace(workspace, cypher, rounds):
    workspace.reset()
    plain = Study(workspace, cypher).begin()
    for _, rerun in rounds:
        run(plain, *rerun)
    never_corrected = plain.snapshot()

    workspace.reset()
    analyst = Analyst(Study(workspace, cypher).begin())
    for made, rerun in rounds:
        for correction in made:
            analyst.correct(*correction)
        analyst.check()
        assert run(analyst.study, *rerun).troubled_corrections == []
        analyst.check()

    if workspace.edit.list():
        workspace.edit.undo(everything=True)
    assert analyst.study.snapshot() == never_corrected
