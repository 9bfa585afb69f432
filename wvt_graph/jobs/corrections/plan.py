"""What the corrections, taken in order, ask of the mined topics."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from wvt_graph.records.corrections import Correction, CorrectionState
from wvt_graph.store.corrections import Overlap, Overlaps

_LEAST_SHARE = 1 / 3  # as for inheriting an id
_LEAST_PART = 3  # videos; fewer are strays
_SIDES = ("topic", "other")  # of a merge: the topic that stays, and the one merged into it


class _LapsedError(Exception):
    """Says why a correction has no topic to apply to."""


@dataclass
class Outcome:
    state: CorrectionState = "in force"
    problem: str | None = None
    topics: list[str] = field(default_factory=list)


def successors(overlaps: Sequence[Overlap]) -> list[str]:
    """The topics that a corrected one has become, the chief one first. Empty if it has dissolved.

    A third of the chief one's videos must be anchors, and most of any other's. Later videos
    count against neither, so that a topic may grow.
    """

    def is_chief(overlap: Overlap) -> bool:
        unknown = max(overlap.arrived, 0) if overlap.kept_id else 0
        return overlap.shared >= _LEAST_SHARE * (overlap.older - unknown)

    ranked = sorted(overlaps, key=lambda each: (not each.kept_id, -each.shared, each.topic))
    chief = next(filter(is_chief, ranked), None)
    if chief is None:
        return []
    pieces = (each for each in ranked if each.shared >= _LEAST_PART or each.shared == each.older)
    parts = [chief, *(each for each in pieces if each != chief and 2 * each.shared > each.older)]
    held, placed = (sum(each.shared for each in group) for group in (parts, overlaps))
    return [each.topic for each in parts] if held >= _LEAST_SHARE * placed else []


class Plan:
    """Topics go by their mined ids. A merged group goes by that of the topic merged into."""

    def __init__(
        self, corrections: Iterable[Correction], overlaps: Overlaps, stored: Collection[str]
    ) -> None:
        """`stored` are those of the moved videos that the graph has."""
        self._overlaps, self._stored = overlaps, stored
        self._renames: dict[str, Correction] = {}
        self._moves: dict[str, tuple[str, str | None]] = {}  # video: correction, topic
        self.heirs: dict[str, str] = {}
        self.hidden: set[str] = set()
        self.outcomes: dict[str, Outcome] = {}
        for correction in corrections:
            self.outcomes[correction.id] = self._take(correction)
        self._conclude()

    def group(self, topic: str) -> str:
        return self.heirs.get(topic, topic)

    @property
    def names(self) -> dict[str, str]:
        return {topic: each.new_name or "" for topic, each in self._renames.items()}

    @property
    def moves(self) -> dict[str, str | None]:
        """Each moved video's topic, or None to be in no topic."""
        return {video: topic and self.group(topic) for video, (_, topic) in self._moves.items()}

    def _take(self, correction: Correction) -> Outcome:
        steps = {"rename": self._rename, "merge": self._merge, "hide": self._hide}
        try:
            return steps.get(correction.kind, self._move)(correction)
        except _LapsedError as reason:
            return Outcome("lapsed", str(reason))

    def _conclude(self) -> None:
        """A rename or a move counts as superseded until it is seen to have the last word."""
        last_words = [each.id for each in self._renames.values()]
        for id_ in {*last_words, *(id_ for id_, _ in self._moves.values())}:
            self.outcomes[id_].state = "in force"
        for outcome in self.outcomes.values():
            outcome.topics = sorted(set(map(self.group, outcome.topics)))

    def _rename(self, correction: Correction) -> Outcome:
        topic = self._visible(correction, "topic")[0]
        self._renames[topic] = correction
        return Outcome("superseded", topics=[topic])

    def _merge(self, correction: Correction) -> Outcome:
        try:
            found = [topic for side in _SIDES for topic in self._visible(correction, side)]
        except _LapsedError:
            first, second = (_home(self._overlaps.get((correction.id, side))) for side in _SIDES)
            if first is None or first != second:
                raise
            found = [self.group(first)]  # mining has come to agree
        topic, *parts = dict.fromkeys(found)
        for part in parts:
            members = [part, *(old for old, heir in self.heirs.items() if heir == part)]
            self.heirs |= dict.fromkeys(members, topic)
            if rename := self._renames.pop(part, None):
                self._renames.setdefault(topic, rename)
        return Outcome(topics=[topic])

    def _hide(self, correction: Correction) -> Outcome:
        topics = self._successors(correction, "topic")
        self.hidden.update(topics)
        return Outcome(topics=topics)

    def _move(self, correction: Correction) -> Outcome:
        videos = [video for video in correction.video_ids if video in self._stored]
        if not videos:
            raise _LapsedError("none of its videos is stored any more")
        topics = self._visible(correction, "topic")[:1] if correction.kind == "move" else []
        self._moves |= dict.fromkeys(videos, (correction.id, next(iter(topics), None)))
        gone = len(correction.video_ids) - len(videos)
        problem = f"the workspace no longer has {gone:,} of its videos" if gone else None
        return Outcome("superseded", problem, topics)

    def _visible(self, correction: Correction, side: str) -> list[str]:
        chief, *others = self._successors(correction, side)
        if chief in self.hidden:
            raise _LapsedError("its topic is now one that an earlier correction hides")
        return [chief, *(topic for topic in others if topic not in self.hidden)]

    def _successors(self, correction: Correction, side: str) -> list[str]:
        overlaps = self._overlaps.get((correction.id, side))
        if not overlaps:
            raise _LapsedError("none of its topic's videos is in a topic now")
        if topics := successors(overlaps):
            return list(dict.fromkeys(map(self.group, topics)))
        raise _LapsedError(f"its topic has dissolved into others, above all {_home(overlaps)}")


def _home(overlaps: Sequence[Overlap] | None) -> str | None:
    """The topic with most of the anchors."""
    return max(overlaps, key=lambda each: (each.shared, each.topic)).topic if overlaps else None
