"""Deletes the events that no reader sees any more."""

from wvt_graph.store.writer import Writer

_BATCH_EVENTS = 2_000


def sweep(writer: Writer) -> None:
    """Delete replaced events, and the drafts that a killed run left."""
    while writer.value("write/events_sweep", limit=_BATCH_EVENTS) == _BATCH_EVENTS:
        pass
