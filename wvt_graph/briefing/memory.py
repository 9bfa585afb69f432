"""What earlier briefs have told. A story is known by its videos, since topics change their ids."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from wvt_graph.briefing.courses import Upload
from wvt_graph.records.briefs import News


class Mark(NamedTuple):
    """One brief."""

    made_at: datetime
    until: datetime
    anchors: list[str]
    news: list[News]  # in step with the anchors


class Told(NamedTuple):
    until: datetime
    news: News


class Memory:
    def __init__(self, marks: Sequence[Mark]) -> None:
        self._told: dict[str, list[Told]] = {}
        for mark in marks:
            for anchor, news in zip(mark.anchors, mark.news, strict=True):
                self._told.setdefault(anchor, []).append(Told(mark.until, news))

    def last_told(self, uploads: Iterable[Upload]) -> Told | None:
        """It takes two anchors: one video that has moved does not make its new topic old news."""
        votes = Counter(told for upload in uploads for told in self._told.get(upload.id, ()))
        return max((told for told, anchors in votes.items() if anchors > 1), default=None)

    def anchors_among(self, uploads: Iterable[Upload]) -> int:
        return sum(upload.id in self._told for upload in uploads)
