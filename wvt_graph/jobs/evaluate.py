"""Scores the stored topics against the user's labels."""

from pathlib import Path

import polars as pl

from wvt_graph.errors import NotFoundError
from wvt_graph.jobs.ingest import understand
from wvt_graph.mining.backtest import backtest
from wvt_graph.mining.evaluation import score, sound_topics
from wvt_graph.options import ReadArguments
from wvt_graph.records import Evaluation
from wvt_graph.records.summaries import Backtest
from wvt_graph.session import Session
from wvt_graph.slots import SlotGrid
from wvt_graph.sources import read_labels
from wvt_graph.store.history import read_lives, read_picks
from wvt_graph.store.topics import read_mined_assignments
from wvt_graph.store.videos import read_assignments


def evaluate(
    session: Session, path: Path, min_size: int, arguments: ReadArguments, corrected: bool = False
) -> Evaluation:
    labels = read_labels(path, understand(session, arguments)[1])
    read = read_assignments if corrected else read_mined_assignments
    found = session.graph.consistently(lambda: read(session.graph))
    return score(labels, found.select("id", "topic_id"), min_size)


def evaluate_monitoring(session: Session, path: Path | None, arguments: ReadArguments) -> Backtest:
    settings, options = understand(session, arguments)
    labels, graph = None if path is None else read_labels(path, options), session.graph

    def judge() -> Backtest:
        picks, header = read_picks(graph), graph.row("read/header")
        if header is None or picks.is_empty():
            raise NotFoundError(
                "No slot has been monitored since the last discovery. For a backtest, run "
                "`wvt monitor FILE` in a new workspace."
            )
        lives = read_lives(graph).with_columns(slot=SlotGrid.of(settings).slot(pl.col("start")))
        sound = None if labels is None else sound_topics(labels, read_mined_assignments(graph))
        return backtest(picks, lives, header["closed_slot"], sound)

    return graph.consistently(judge)
