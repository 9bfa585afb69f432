"""A connection to Neo4j that runs named queries and explains its failures."""

import time
from abc import ABC, abstractmethod
from asyncio import CancelledError
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import groupby
from typing import Any, TypeVar
from uuid import uuid4

import neo4j
from neo4j.exceptions import AuthError, DriverError, Neo4jError, ServiceUnavailable, SessionExpired

from wvt_graph.errors import DisconnectedError, GraphError
from wvt_graph.settings import Connection
from wvt_graph.store.queries import query_text

T = TypeVar("T")
Row = dict[str, Any]

_LANGUAGE = "CYPHER 5\n"  # newer servers default to another version
_CONNECT_SECONDS = 10
_IDLE_SECONDS = 1  # an older connection is tried first, since the server may have restarted
_POLL_SECONDS = 0.01


class Runner(ABC):
    """Anything that runs named queries: a graph, its writer, or one transaction."""

    @abstractmethod
    def stream(self, name: str, /, **parameters: Any) -> Iterator[neo4j.Record]:
        """Yield a query's records. Nothing runs until they are asked for."""

    def rows(self, name: str, /, **parameters: Any) -> list[Row]:
        return [dict(record) for record in self.stream(name, **parameters)]

    def row(self, name: str, /, **parameters: Any) -> Row | None:
        return next(iter(self.rows(name, **parameters)), None)

    def value(self, name: str, /, **parameters: Any) -> Any:
        """The first value of the first record, or None if there is no record."""
        records = list(self.stream(name, **parameters))
        return records[0][0] if records else None

    def run(self, name: str, /, **parameters: Any) -> None:
        self.rows(name, **parameters)


class Transaction(Runner):
    """Queries that commit together."""

    def __init__(self, transaction: neo4j.Transaction) -> None:
        self._transaction = transaction

    def stream(self, name: str, /, **parameters: Any) -> Iterator[neo4j.Record]:
        yield from self._transaction.run(_LANGUAGE + query_text(name), parameters)


class Graph(Runner):
    """Runs each query in a transaction of its own, without retries: a dead server fails at once."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._agent = f"wvt/{uuid4().hex}"
        # Only a cluster needs bookmarks, and they outlive a store that is restored or imported.
        routed = connection.uri.startswith("neo4j")
        self._bookmarks = neo4j.GraphDatabase.bookmark_manager() if routed else None
        with self._explained():
            self._driver = neo4j.GraphDatabase.driver(
                connection.address,  # the driver's errors would quote a password in the URI
                auth=(connection.username, connection.password.get_secret_value()),
                connection_timeout=_CONNECT_SECONDS,
                connection_acquisition_timeout=_CONNECT_SECONDS,
                liveness_check_timeout=_IDLE_SECONDS,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
                user_agent=self._agent,
            )

    def close(self) -> None:
        self._driver.close()

    def stream(self, name: str, /, **parameters: Any) -> Iterator[neo4j.Record]:
        access = neo4j.READ_ACCESS if name.startswith("read/") else neo4j.WRITE_ACCESS
        with self._session(access) as session:
            yield from session.run(_LANGUAGE + query_text(name), parameters)

    def has_other_clients(self) -> bool:
        return bool(self.value("read/other_clients", agent=self._agent))

    def run_script(self, script: str) -> None:
        """Run statements that each end a line with `;`, each in its own transaction.

        Only a run of new indexes shares one, since Neo4j then fills them all in one scan.
        """
        statements = filter(str.strip, script.split(";\n"))
        with self._session(neo4j.WRITE_ACCESS) as session:
            for indexes, run in groupby(statements, lambda text: "CREATE INDEX" in text):
                with session.begin_transaction() if indexes else nullcontext(session) as runner:
                    for statement in run:
                        runner.run(_LANGUAGE + statement).consume()

    @contextmanager
    def transaction(self, metadata: Row | None = None) -> Iterator[Transaction]:
        """Commit the block's queries if it ends normally, and roll them back if not."""
        with self._session(neo4j.WRITE_ACCESS) as session:
            transaction = session.begin_transaction(metadata)
            yield Transaction(transaction)
            transaction.commit()

    def consistently(self, read: Callable[[], T]) -> T:
        """Repeat `read` until no new result was committed while it ran.

        Neo4j promises only read-committed, so a reader may see half of a commit.
        """
        while True:
            before = self.row("read/version")
            if before and before["committing"]:
                time.sleep(_POLL_SECONDS)
                continue
            try:
                value = read()
            except Exception:  # half of a commit can fail a reader in any way
                if self.row("read/version") == before:
                    raise
            else:
                if self.row("read/version") == before:
                    return value

    @contextmanager
    def _session(self, access: str) -> Iterator[neo4j.Session]:
        with (
            self._explained(),
            self._driver.session(
                database=self.connection.database,
                default_access_mode=access,
                bookmark_manager=self._bookmarks,
                fetch_size=20_000,
            ) as session,
        ):
            try:
                yield session
            except KeyboardInterrupt:
                # Unless it is cancelled, the driver reads on in a half-read answer, and fails.
                session.__exit__(CancelledError, None, None)  # type: ignore[no-untyped-call]
                raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        server = f"Neo4j at {self.connection.address}"
        try:
            yield
        except AuthError as error:
            raise GraphError(
                f"{server} refused the password of user {self.connection.username!r}. "
                f"{self.connection.login_remedy}"
            ) from error
        except (ServiceUnavailable, SessionExpired) as error:
            raise DisconnectedError(
                f"{server} does not answer. {self.connection.outage_remedy}"
            ) from error
        except Neo4jError as error:
            raise GraphError(f"{server} says: {error.message}") from error
        except DriverError as error:
            raise GraphError(f"Cannot use {server}: {error}") from error
