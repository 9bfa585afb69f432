"""One writer at a time: a lease on the graph, checked by every commit."""

import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from uuid import uuid4

import neo4j
import psutil

from wvt_graph.errors import BusyError, GraphError
from wvt_graph.store.graph import Graph, Row, Runner, Transaction

LEASE_SECONDS = 30.0
# Leases of this process that an outage kept it from giving back.
_unreleased: set[str] = set()


class Writer(Runner):
    """Runs queries that commit only while this writer holds the lease."""

    def __init__(self, graph: Graph, token: str, seconds: float) -> None:
        self.graph = graph
        self._token = token
        self._seconds = seconds

    def renew(self) -> None:
        self.graph.run("write/lease_renew", token=self._token, seconds=self._seconds)

    def stream(self, name: str, /, **parameters: Any) -> Iterator[neo4j.Record]:
        if name.startswith("read/"):
            yield from self.graph.stream(name, **parameters)
            return
        with self.transaction() as transaction:
            records = list(transaction.stream(name, **parameters))
        yield from records

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        with self.graph.transaction({"wvt_writer": self._token}) as transaction:
            yield transaction
            if not transaction.value("write/lease_check", token=self._token):
                raise BusyError(
                    "Another writer took over the graph while this one was paused, so its last "
                    "step was not saved. Run the command again."
                )

    @contextmanager
    def publication(self, **header: Any) -> Iterator[Transaction]:
        """A transaction that changes the result, and that consistent readers wait out.

        Changes to the header node go in `header`: made in the block, they would lock out the
        signal to readers.
        """
        with self.transaction() as transaction:
            yield transaction
            self.graph.run("write/committing", token=self._token, committing=True)
            transaction.run("write/next_version", changes=header)
        self.graph.run("write/committing", token=self._token, committing=False)


@contextmanager
def hold_lease(graph: Graph, purpose: str, seconds: float = LEASE_SECONDS) -> Iterator[Writer]:
    """Be the graph's only writer, or raise BusyError naming the one that is."""
    token = uuid4().hex
    _take(graph, token, purpose, seconds)
    writer, done = Writer(graph, token, seconds), threading.Event()

    def renew() -> None:
        while not done.wait(seconds / 4):
            with suppress(GraphError):  # the writer's own next query reports an outage
                writer.renew()

    threading.Thread(target=renew, name="wvt-lease", daemon=True).start()
    try:
        yield writer
    finally:
        done.set()
        try:
            graph.run("write/lease_release", token=token)
        except GraphError:
            _unreleased.add(token)


def _take(graph: Graph, token: str, purpose: str, seconds: float) -> None:
    abandoned = None
    while True:
        (holder,) = graph.rows(
            "write/lease_take",
            token=token,
            purpose=purpose,
            host=socket.gethostname(),
            pid=os.getpid(),
            seconds=seconds,
            abandoned=abandoned,
        )
        if holder["taken"]:
            break
        if holder["token"] not in _unreleased and not has_died(holder):
            raise BusyError(
                f"`wvt {holder['purpose']}` (process {holder['pid']} on {holder['host']}) is "
                "writing to this graph. Wait for it to finish, or stop it."
            )
        abandoned = holder["token"]
    if holder["token"]:
        # A paused writer's open transaction would keep its locks for ever.
        graph.run("write/lease_evict", token=holder["token"])


def has_died(holder: Row) -> bool:
    if holder["host"] != socket.gethostname():
        return False
    try:
        return psutil.Process(holder["pid"]).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
