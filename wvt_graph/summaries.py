"""What the commands that write have done."""

from pathlib import Path

from wvt_graph.footage_records import FootageSummary
from wvt_graph.records import Record
from wvt_graph.settings import Settings


class IngestSummary(Record):
    workspace: Path
    files: int
    added: int
    updated: int
    unchanged: int
    skipped: int
    skipped_file: Path | None
    not_videos: int
    footage: FootageSummary | None = None


class Discovery(Record):
    workspace: Path
    ingested: IngestSummary | None
    footage: FootageSummary | None
    settings: Settings
    videos: int
    assigned: int
    events: int
    topics: int
