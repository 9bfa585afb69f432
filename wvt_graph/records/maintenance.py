"""What `forget` has removed, and what `doctor` has found."""

from pathlib import Path

from wvt_graph.records import Record
from wvt_graph.records.corrections import Correction


class Forgetting(Record):
    workspace: Path
    videos: int  # removed, with those that an interrupted run had begun to remove
    shared: int  # kept, because another file brought them too
    unknown: list[str]  # ids that no stored video has
    stories: list[str]  # the names of those that went because they covered a removed video
    mined: bool  # the topics were found again
    troubled_corrections: list[Correction]


class Finding(Record):
    """One kind of thing that is wrong."""

    check: str
    problem: str
    remedy: str
    count: int = 1
    examples: tuple[str, ...] = ()
    unfinished: bool = False  # an interrupted command left it, and running that again mends it


class Diagnosis(Record):
    workspace: Path
    findings: list[Finding]
    writer: str | None = None  # a command at work, whose unfinished parts are not reported
