"""What an analyst has corrected, as the Python API returns it and `--json` prints it."""

from datetime import datetime
from typing import Literal

from wvt_graph.records import Record

# remove: a move to no topic.
CorrectionKind = Literal["rename", "merge", "hide", "move", "remove", "ignore"]
# waiting: for the next discovery. superseded: by a later correction. lapsed: its topic is gone.
CorrectionState = Literal["in force", "waiting", "superseded", "lapsed"]


class Correction(Record):
    id: str
    kind: CorrectionKind
    description: str  # with the names that its topics had when it was made
    made_at: datetime
    state: CorrectionState
    problem: str | None  # why it does not apply, or not in full
    topic_ids: list[str]  # the topics that it applies to now
    new_name: str | None
    video_ids: list[str]  # those that it moves
    term: str | None
    channel: str | None
