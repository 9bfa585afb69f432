"""Scores the stored topics against the user's labels."""

from pathlib import Path

from wvt_graph.jobs.ingest import understand
from wvt_graph.mining.evaluation import score
from wvt_graph.options import ReadArguments
from wvt_graph.records import Evaluation
from wvt_graph.session import Session
from wvt_graph.sources import read_labels
from wvt_graph.store.videos import read_assignments


def evaluate(session: Session, path: Path, min_size: int, arguments: ReadArguments) -> Evaluation:
    labels = read_labels(path, understand(session, arguments)[1])
    found = session.graph.consistently(lambda: read_assignments(session.graph))
    return score(labels, found.select("id", "topic_id"), min_size)
