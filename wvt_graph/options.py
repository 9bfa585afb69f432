"""The keyword arguments that several methods of a workspace take. None means "not named"."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from wvt_graph.choices import DateOrder, Method
from wvt_graph.records.summaries import SlotReport
from wvt_graph.scope import When


class ReadArguments(TypedDict, total=False):
    """How to read files."""

    columns: Mapping[str, str] | None  # field: the name of its column
    encoding: str | None
    dates: DateOrder | None
    timezone: str | None
    media: str | Path | None
    id_prefix: str | None


class IngestArguments(ReadArguments, total=False):
    """How to read files, and their videos' media."""

    scheduler: str | None  # of a Dask cluster that is to decode the media
    fetch_thumbnails: bool


class MiningArguments(IngestArguments, total=False):
    """How to ingest, and the settings to mine with."""

    method: Method | None
    slot: str | None
    detail: float | None
    gamma: float | None
    window: int | None
    alpha: float | None
    beta: float | None
    theta: float | None


class DiscoveryArguments(MiningArguments, total=False):
    """The same, and the period to mine. "any" lifts a bound that the last run had."""

    since: When | None
    until: When | None


@dataclass(frozen=True)
class Listener:
    """Who hears of alerts while monitoring runs. All alerts are stored, whatever this says."""

    webhook: str | None = None
    follow: Sequence[str] = ()  # if any: only topics with one of these in their name or terms
    on_slot: Callable[[SlotReport], object] | None = None  # called after each slot's commit
