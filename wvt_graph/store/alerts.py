"""Alert nodes, and which of them a webhook has yet to accept."""

from collections.abc import Sequence
from dataclasses import asdict

from wvt_graph.choices import AlertKind
from wvt_graph.errors import SettingsError
from wvt_graph.records import Alert
from wvt_graph.scope import Scope
from wvt_graph.store.graph import Runner
from wvt_graph.store.views import page


def list_alerts(
    runner: Runner,
    scope: Scope,
    *,
    kind: AlertKind | None,
    topic_id: str | None,
    follow: Sequence[Sequence[str]] | None,
    limit: int | None,
    offset: int,
) -> list[Alert]:
    asked = {"kind": kind, "topic_id": topic_id, "follow": follow, **asdict(scope)}
    return [
        Alert(**row["alert"]) for row in runner.rows("read/alerts", **asked, **page(limit, offset))
    ]


def read_alerts(runner: Runner, ids: Sequence[str]) -> list[Alert]:
    return [Alert(**row["alert"]) for row in runner.rows("read/alerts_by_id", ids=ids)]


def read_pending(runner: Runner) -> list[Alert]:
    """Oldest first."""
    return read_alerts(runner, runner.value("read/alerts_pending"))


def followed_words(terms: Sequence[str]) -> list[list[str]] | None:
    """The words of each term, as alerts hold them. None where no term narrows the alerts."""
    if not terms:
        return None
    import polars as pl

    from wvt_graph.text.words import search_tokens

    listed = [terms] if isinstance(terms, str) else list(terms)
    words: list[list[str]] = (
        search_tokens(pl.Series(listed)).list.filter(pl.element() != "").to_list()
    )
    if not all(words):
        raise SettingsError("Each --follow needs a letter or a digit.")
    return words
