"""Empties the graph of all that wvt wrote, and of nothing else."""

from wvt_graph.store.writer import Writer

_BATCH_NODES = 5_000


def delete_everything(writer: Writer) -> None:
    with writer.publication(
        settings=None, closed_slot=None, release=None, outdated=None
    ) as transaction:
        transaction.run("write/reset_result")
    while writer.value("write/reset_batch", limit=_BATCH_NODES):
        pass
