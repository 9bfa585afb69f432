"""What the commands that write have done."""

from datetime import datetime
from pathlib import Path

from wvt_graph.records import Alert, Record
from wvt_graph.records.corrections import Correction
from wvt_graph.records.footage import FootageSummary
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
    troubled_corrections: list[Correction]  # those that no longer apply, or not in full


class SlotReport(Record):
    """One slot that monitoring has committed."""

    start: datetime
    end: datetime
    closed: bool  # if not, its events and new topics are provisional
    thin: bool  # it has far fewer videos than usual, so no topic lost energy
    videos: int
    events: int
    alerts: list[Alert]  # those that are followed


class Monitoring(Record):
    workspace: Path
    ingested: IngestSummary | None
    footage: FootageSummary | None
    slots: int
    alerts: int
    closed_until: datetime | None
    too_late: int  # videos that arrived after their slot had left the window
    undelivered: int  # alerts that the webhook has yet to accept
    delivery_problem: str | None
    troubled_corrections: list[Correction]  # those that no longer apply, or not in full


class Rule(Record):
    """How often the energy of the topics that a rule picked rose in the next slot."""

    picked: int
    precision: float | None


class Backtest(Record):
    slots: int
    recommended: Rule
    grew: Rule  # the plain rule: its energy rose in this slot
    living: Rule  # the base rate
    # Of the ten topics that gained most in the next three slots, the share among the ten picked.
    top_ten_by_outlook: float | None
    top_ten_by_growth: float | None
    # With labels: the share of topics, slot by slot, most of whose labelled videos have one label.
    new_precision: float | None = None
    old_precision: float | None = None
