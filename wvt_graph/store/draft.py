"""Builds a result under a draft label, where no reader looks, then swaps it in at once."""

import polars as pl

from wvt_graph.model import Result, Subgraphs
from wvt_graph.store.footage import tie_keyframes
from wvt_graph.store.frames import load, read_frame
from wvt_graph.store.topics import write_topics
from wvt_graph.store.writer import Writer

_SWEEP_EVENTS = 5_000
_ENDS = ["source", "target"]
_LINKS = {"source": pl.Int64, "target": pl.Int64, "link": pl.String}
_NODES = {"event": pl.Int64, "node": pl.String}


def sweep(writer: Writer) -> None:
    """Delete replaced events, and the drafts that a killed run left."""
    while writer.value("write/events_sweep", limit=_SWEEP_EVENTS):
        pass


class Draft:
    """The next result. Events go by their numbers here, and by element ids in Neo4j."""

    def __init__(self, writer: Writer) -> None:
        sweep(writer)
        self._writer = writer
        self._nodes = pl.DataFrame(schema=_NODES)
        self._links = pl.DataFrame(schema=_LINKS)

    def analyse(self, events: pl.DataFrame, links: pl.DataFrame, strong: float) -> Subgraphs:
        """Write the graph of linked events, and find its subgraphs and candidates in Cypher."""
        linked = pl.concat([links["source"], links["target"]]).implode()
        self._add_events(events.filter(pl.col("event").is_in(linked)))
        self._add_links(links)

        nodes = self._nodes.sort("event")["node"].to_list()
        found = {"event": pl.String, "component": pl.String}
        components = read_frame(self._writer, "analysis/components", found, nodes=nodes)
        found = {"source": pl.String, "target": pl.String, "support": pl.Float64}
        candidates = read_frame(self._writer, "analysis/densification", found, strong=strong)
        return Subgraphs(
            self._numbered(components, "event", "component"),
            self._numbered(candidates, "source", "target"),
        )

    def complete(self, result: Result) -> None:
        """Bring the draft's events and links to their final state. Needs no video or tag yet."""
        load(self._writer, "write/links_discard", self._links.join(result.links, _ENDS, "anti"))
        dropped = self._nodes.join(result.events, on="event", how="anti")
        load(self._writer, "write/events_discard", dropped)
        self._add_events(result.events.join(self._nodes, on="event", how="anti"))
        events = result.events.drop("topic_id", "on_path")
        load(self._writer, "write/events_describe", self._located(events, "event"))

        self._add_links(result.links.join(self._links, on=_ENDS, how="anti"))
        load(self._writer, "write/links_describe", result.links.join(self._links, on=_ENDS))
        load(self._writer, "write/steps", self._located(result.steps, "source", "target"))

    def publish(self, result: Result) -> None:
        """Tie the draft to its videos and tags, and make it the result in one transaction."""
        load(self._writer, "write/memberships", self._located(result.memberships, "event"))
        load(self._writer, "write/event_tags", self._located(result.event_tags, "event"))
        tie_keyframes(self._writer)
        held = result.events.select("event", "topic_id", "on_path").drop_nulls("topic_id")
        header = {"settings": result.settings.model_dump_json(), "closed_slot": result.closed_slot}
        with self._writer.publication(**header, outdated=False) as transaction:
            transaction.run("write/events_swap")
            write_topics(transaction, result)
            load(transaction, "write/topic_events", self._located(held, "event"))
            transaction.run("write/slots_clear")
            load(transaction, "write/slots", result.slots)
        sweep(self._writer)

    def _add_events(self, events: pl.DataFrame) -> None:
        nodes = load(self._writer, "write/events_create", events.select("slot"))
        self._nodes.extend(events.select("event", node=pl.Series(nodes, dtype=pl.String)))

    def _add_links(self, links: pl.DataFrame) -> None:
        links = links.select(*_ENDS, "weight").sort(_ENDS)
        ids = load(self._writer, "write/links_create", self._located(links, *_ENDS))
        self._links.extend(links.select(*_ENDS, link=pl.Series(ids, dtype=pl.String)))

    def _located(self, frame: pl.DataFrame, *event_columns: str) -> pl.DataFrame:
        numbers, nodes = self._nodes
        located = pl.col(*event_columns).replace_strict(numbers, nodes, return_dtype=pl.String)
        return frame.sort(event_columns, maintain_order=True).with_columns(located)

    def _numbered(self, frame: pl.DataFrame, *node_columns: str) -> pl.DataFrame:
        numbers, nodes = self._nodes
        numbered = pl.col(*node_columns).replace_strict(nodes, numbers, return_dtype=pl.Int64)
        return frame.with_columns(numbered.cast(pl.Int64)).sort(node_columns)
