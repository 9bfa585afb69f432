"""Builds events under a draft label, where no reader looks, and then makes them the result's."""

import polars as pl

from wvt_graph import __version__
from wvt_graph.model import Result, Subgraphs, mapped
from wvt_graph.settings import Settings
from wvt_graph.store.footage import tie_keyframes
from wvt_graph.store.frames import load, read_pages
from wvt_graph.store.graph import Runner, Transaction
from wvt_graph.store.topics import retire_topics, write_topics

ENDS = ["source", "target"]
_EVERY_SLOT = -(2**62)
_LINKS = pl.Schema({"source": pl.Int64, "target": pl.Int64, "link": pl.String})
_COMPONENTS = {"event": pl.String, "component": pl.String}
_CANDIDATES = {"source": pl.String, "target": pl.String, "support": pl.Float64}
_NODES = pl.Schema({"event": pl.Int64, "node": pl.String})


def replace_result(transaction: Transaction, draft: "Draft", result: Result) -> None:
    """Put a completed draft, with its videos attached, in the place of the whole result."""
    transaction.run("write/events_retire", after=_EVERY_SLOT)
    transaction.run("write/events_promote")
    write_topics(transaction, result)
    retire_topics(transaction, result)
    load(transaction, "write/topic_events", draft.placed(result.events))
    load(transaction, "write/topics_span", result.topics.select("id"))
    transaction.run("write/slots_clear", after=_EVERY_SLOT)
    load(transaction, "write/slots", result.slots)


def result_header(settings: Settings, closed_slot: int) -> dict[str, object]:
    return {
        "settings": settings.model_dump_json(),
        "closed_slot": closed_slot,
        "release": __version__,
    }


class Draft:
    """New events and their links. Events go by numbers here, and by element ids in Neo4j.

    They may link to the stored `events` (event, node) and `links` (source, target, link) of the
    slots from `first_slot` on.
    """

    def __init__(
        self,
        runner: Runner,
        events: pl.DataFrame | None = None,
        links: pl.DataFrame | None = None,
        first_slot: int = _EVERY_SLOT,
    ) -> None:
        self._runner = runner
        self._first_slot = first_slot
        self._nodes = _NODES.to_frame() if events is None else events.select(_NODES.names())
        self._links = _LINKS.to_frame() if links is None else links.select(_LINKS.names())
        self._stored_events, self._stored_links = self._nodes.height, self._links.height

    def analyse(self, events: pl.DataFrame, links: pl.DataFrame, strong: float) -> Subgraphs:
        """Write linked events, and find in Cypher the subgraphs they touch and the candidates."""
        linked = pl.concat([links["source"], links["target"]]).implode()
        self._add_events(events.filter(pl.col("event").is_in(linked)))
        self._add_links(links)

        seeds = self._nodes.slice(self._stored_events)["node"].to_list()
        components = read_pages(
            self._runner,
            "analysis/components",
            _COMPONENTS,
            seeds=seeds,
            first_slot=self._first_slot,
        )
        nodes = components["event"].to_list()
        candidates = read_pages(
            self._runner, "analysis/densification", _CANDIDATES, nodes=nodes, strong=strong
        )
        stored = self._nodes.head(self._stored_events)
        marked = stored.join(components, left_on="node", right_on="event", how="semi")
        load(self._runner, "analysis/unmark", marked)
        lowest = pl.col("event").min().over("component")
        return Subgraphs(
            self._numbered(components, "event").with_columns(component=lowest),
            self._numbered(candidates, *ENDS),
        )

    def complete(self, result: Result) -> None:
        """Bring the new events and links to their final state. Needs no video or tag yet."""
        dropped = self._links.slice(self._stored_links).join(result.links, on=ENDS, how="anti")
        load(self._runner, "write/links_discard", dropped)
        dropped = self._nodes.slice(self._stored_events).join(result.events, "event", "anti")
        load(self._runner, "write/events_discard", dropped)

        self._add_events(result.events)
        load(self._runner, "write/events_describe", self.located(result.events, "event"))
        self._add_links(result.links)
        load(self._runner, "write/links_describe", result.links.join(self._links, on=ENDS))
        load(self._runner, "write/steps", self.located(result.steps, *ENDS))

    def attach_videos(self, result: Result) -> None:
        load(self._runner, "write/memberships", self.located(result.memberships, "event"))
        load(self._runner, "write/event_tags", self.located(result.event_tags, "event"))
        tie_keyframes(self._runner)

    def placed(self, events: pl.DataFrame) -> pl.DataFrame:
        """The parameters of the HAS_EVENT of each event that is in a topic."""
        return self.located(events.select("event", "topic_id", "on_path").drop_nulls(), "event")

    def located(self, frame: pl.DataFrame, *event_columns: str) -> pl.DataFrame:
        """Replace event numbers with element ids."""
        numbers, nodes = self._nodes
        frame = frame.sort(event_columns, maintain_order=True)
        return frame.with_columns(mapped(frame[name], numbers, nodes) for name in event_columns)

    def _numbered(self, frame: pl.DataFrame, *node_columns: str) -> pl.DataFrame:
        numbers, nodes = self._nodes
        numbered = (mapped(frame[name], nodes, numbers) for name in node_columns)
        return frame.with_columns(numbered).sort(node_columns)

    def _add_events(self, events: pl.DataFrame) -> None:
        new = events.join(self._nodes, on="event", how="anti").sort("event")
        nodes = pl.Series(
            load(self._runner, "write/events_create", new.select("slot")), dtype=pl.String
        )
        self._nodes = pl.concat([self._nodes, new.select("event", node=nodes)])

    def _add_links(self, links: pl.DataFrame) -> None:
        new = links.select(*ENDS, "weight").join(self._links, on=ENDS, how="anti").sort(ENDS)
        ids = load(self._runner, "write/links_create", self.located(new, *ENDS))
        self._links = pl.concat(
            [self._links, new.select(*ENDS, link=pl.Series(ids, dtype=pl.String))]
        )
