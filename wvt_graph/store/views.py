"""Reads the result as typed records. Times arrive as seconds since 1970."""

from dataclasses import asdict
from pathlib import Path

from wvt_graph.choices import Kind, Order, Status
from wvt_graph.errors import NotFoundError
from wvt_graph.records import Explanation, Overview, Topic, TopicDetail
from wvt_graph.scope import Scope
from wvt_graph.store.graph import Graph, Runner
from wvt_graph.store.schema import stored_settings

_ALL = 2**30


def page(limit: int | None, offset: int) -> dict[str, int]:
    return {"limit": _ALL if limit is None else min(limit, _ALL), "offset": min(offset, _ALL)}


def overview(graph: Graph, home: Path) -> Overview:
    (counts,) = graph.rows("read/overview")
    return Overview(
        **counts,
        workspace=home,
        uri=graph.connection.address,
        browser_url=graph.connection.browser_url,
        settings=stored_settings(graph) or None,
    )


def list_topics(
    runner: Runner,
    scope: Scope,
    *,
    kind: Kind | None,
    status: Status | None,
    order: Order,
    limit: int | None,
    offset: int,
) -> list[Topic]:
    rows = runner.rows(
        "read/topics",
        **asdict(scope),
        kind=kind,
        status=status,
        order=order,
        **page(limit, offset),
    )
    return [Topic(**row["topic"]) for row in rows]


def resolve_topic(runner: Runner, topic_id: str, given_as: str = "id") -> str:
    """The id of the topic that goes, or went, by this id."""
    found = runner.row("read/topic_resolve", id=topic_id)
    if found is None:
        raise NotFoundError(f"No topic has the {given_as} {topic_id!r}. `wvt topics` lists them.")
    if found["hidden"]:
        raise NotFoundError(
            f"Topic {topic_id} ({found['name']}) is hidden, or all its videos were moved. "
            "`wvt edit list` shows by which correction."
        )
    if found["id"] is None:
        raise NotFoundError(
            f"Topic {topic_id} ({found['name']}) was dissolved: no one topic has its videos now."
        )
    return str(found["id"])


def show_topic(runner: Runner, topic_id: str) -> TopicDetail:
    return TopicDetail.model_validate(
        runner.value("read/topic", id=resolve_topic(runner, topic_id))
    )


def explain_video(runner: Runner, video_id: str) -> Explanation:
    found = runner.row("read/explanation", id=video_id)
    if found is None:
        raise NotFoundError(f"No video has the id {video_id!r}. `wvt export videos` lists them.")
    return Explanation(**found)
