"""A large first load into the workspace's own server, by way of Neo4j's importer."""

import polars as pl

from wvt_graph.model import Result, mapped
from wvt_graph.server.bulk import SEPARATOR, BulkStore
from wvt_graph.session import Session
from wvt_graph.store.draft import result_header
from wvt_graph.store.schema import conclude, is_blank, migrate
from wvt_graph.store.videos import tag_links, video_properties, write_cost
from wvt_graph.store.writer import Writer

# Below this, the importer and a restart take longer than transactions do.
LEAST_COST = 1_200_000
_NODES = pl.Schema({"key": pl.String, "number": pl.Int64})


def suits(session: Session, writer: Writer, videos: pl.DataFrame) -> bool:
    """Whether the load is large, and the database ours to replace."""
    # Reading takes control characters out of texts, but not out of the names of files.
    separators = pl.col("sources").list.eval(pl.element().str.contains(SEPARATOR, literal=True))
    return (
        session.external is None
        and write_cost(videos).sum() >= LEAST_COST
        and _is_replaceable(writer)
        and not videos.select(separators.list.any().any()).item()
    )


class FirstLoad:
    """Gathers videos, and perhaps their result, and puts them in the empty database's place."""

    def __init__(self, session: Session, writer: Writer) -> None:
        self._session, self._writer = session, writer
        self._store = BulkStore(session.server)
        self._videos = self._tags = _NODES.to_frame()
        self._set_aside: list[pl.LazyFrame] = []
        self._header: dict[str, object] = {"outdated": True}

    def add_videos(self, videos: pl.DataFrame) -> None:
        """What `write_videos` would write."""
        self._set_aside.append(self._store.set_aside(videos))
        added = self._add_nodes("Video", videos["id"], video_properties(videos))
        names, links = tag_links(videos)
        known = self._tags.filter(pl.col("key").is_in(names.implode()))
        unknown = names.filter(~names.is_in(known["key"].implode()))
        new = self._add_nodes("Tag", unknown, unknown.to_frame("name"))
        self._videos, self._tags = pl.concat([self._videos, added]), pl.concat([self._tags, new])
        tags = mapped(names, *pl.concat([known, new]))
        ends = added["number"][links["video"]], tags[links["tag"]]
        self._store.add_relationships("TAGGED", *ends, pl.DataFrame())

    def videos(self) -> pl.DataFrame:
        """All that were added, for when they cannot be imported after all."""
        return pl.concat(self._set_aside).collect()

    def add_result(self, result: Result, tag_pairs: pl.DataFrame) -> None:
        """What `replace_result` and the steps before it would write."""
        described = result.events.drop("event", "topic_id", "on_path")
        spans = result.events.group_by(id="topic_id").agg(pl.min("start"), pl.max("end"))
        dated = result.topics.join(spans, on="id", maintain_order="left")
        events = self._add_nodes("Event", result.events["event"], described)
        topics = self._add_nodes("Topic", dated["id"], dated)
        self._store.add_nodes("Slot", result.slots.rename({"slot": "number"}))

        placed = result.events.select("topic_id", "event", "on_path").drop_nulls()
        self._relate("HAS_EVENT", placed, topic_id=topics, event=events)
        self._relate("IN_EVENT", result.memberships, video=self._videos, event=events)
        self._relate("HAS_TAG", result.event_tags, event=events, tag=self._tags)
        self._relate("SIMILAR_TO", result.links, source=events, target=events)
        self._relate("NEXT", result.steps, source=events, target=events)
        self._relate("CO_OCCURS", tag_pairs, source=self._tags, target=self._tags)
        self._header = result_header(result.settings, result.closed_slot) | {"outdated": False}

    def commit(self) -> bool:
        """False, with nothing changed, if someone came to the database in the meantime."""
        progress, writer = self._session.progress, self._writer
        (header,) = writer.rows("read/header_to_keep")
        # Schema 0 has no indexes yet: if this run is killed, the next writer builds them.
        header |= {**self._header, "schema": 0, "version": header["version"] + 1}
        known = {name: value for name, value in header.items() if value is not None}
        self._store.add_nodes("Wvt", pl.DataFrame([known]))
        with progress.step("Importing"):
            self._store.build()
        if not _is_replaceable(writer):
            return False
        self._store.replace_graph(progress)
        with progress.step("Indexing"):
            writer.renew()
            migrate(writer.graph, 0)
            conclude(writer.graph)
        return True

    def _add_nodes(self, label: str, keys: pl.Series, properties: pl.DataFrame) -> pl.DataFrame:
        return pl.DataFrame({"key": keys, "number": self._store.add_nodes(label, properties)})

    def _relate(self, kind: str, rows: pl.DataFrame, **ends: pl.DataFrame) -> None:
        """`ends` names the two columns that hold keys, the source's first, and their nodes."""
        source, target = (mapped(rows[column], *nodes) for column, nodes in ends.items())
        self._store.add_relationships(kind, source, target, rows.drop(*ends))


def _is_replaceable(writer: Writer) -> bool:
    """Another client would lose its connection, and its bookmarks would never be reached."""
    return is_blank(writer) and not writer.graph.has_other_clients()
