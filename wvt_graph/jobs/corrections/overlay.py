"""Lays the corrections over the mined result, so that any reader sees them, and lifts them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from wvt_graph.jobs.corrections.plan import Plan
from wvt_graph.store.corrections import (
    Place,
    has_corrections,
    read_corrections,
    read_overlaps,
    read_places,
)
from wvt_graph.store.graph import Row, Runner, Transaction
from wvt_graph.store.writer import Writer


@contextmanager
def uncorrected_publication(writer: Writer, **header: Any) -> Iterator[Transaction]:
    """A publication whose block sees the result as it was mined. Readers never do.

    The events that earlier moves had added are left for `sweep`.
    """
    with writer.publication(**header) as transaction:
        corrected = has_corrections(transaction)
        if corrected:
            lift(transaction)
        yield transaction
        if corrected:
            apply(transaction, header)


def lift(runner: Runner) -> None:
    runner.run("write/corrections_lift")


def apply(runner: Runner, header_changes: Mapping[str, Any]) -> None:
    """The graph must bear no marks. `header_changes` are those that its publication will make."""
    corrections = [each for each in read_corrections(runner) if each.kind != "ignore"]
    if not corrections:
        return
    places = read_places(runner, (video for each in corrections for video in each.video_ids))
    plan = Plan(corrections, read_overlaps(runner), places)
    moves = {video: to for video, to in plan.moves.items() if _group_of(places[video], plan) != to}

    if plan.heirs:
        runner.run("write/correction_merge", merges=sorted(plan.heirs.items()))
    losing = runner.value("write/correction_take_videos", ids=list(moves)) if moves else []
    marked = {
        "renamed": set(plan.names),
        "merged": {*plan.heirs, *plan.heirs.values()},
        "moved": {*losing, *filter(None, moves.values())},
        "hidden": plan.hidden,
    }
    topics = sorted(set().union(*marked.values()))
    runner.run("write/correction_originals", ids=topics)

    emptied: set[str] = set()
    if resized := sorted((marked["merged"] | marked["moved"]) - plan.heirs.keys()):
        from wvt_graph.jobs.corrections.recount import Recount

        recount = Recount(runner, {**(runner.row("read/header") or {}), **header_changes})
        recount.place_videos(moves, places)
        emptied = recount.describe_topics(resized, gone=[*plan.heirs])
    _mark(runner, plan, [_topic_row(topic, plan, marked, emptied) for topic in topics])


def _group_of(place: Place, plan: Plan) -> str | None:
    return place.topic_id and plan.group(place.topic_id)


def _topic_row(topic: str, plan: Plan, marked: Mapping[str, set[str]], emptied: set[str]) -> Row:
    return {
        "id": topic,
        "name": plan.names.get(topic),
        "marks": [mark for mark, topics in marked.items() if topic in topics],
        "absorbed": topic in plan.heirs,
        "hidden": topic in plan.hidden or topic in emptied,
    }


def _mark(runner: Runner, plan: Plan, topics: list[Row]) -> None:
    outcomes = {id_: asdict(outcome) for id_, outcome in plan.outcomes.items()}
    if runner.value("write/correction_marks", outcomes=outcomes, topics=topics):
        from wvt_graph.jobs.corrections.recount import words_of

        runner.run("write/correction_alerts", words=words_of(plan.names))
