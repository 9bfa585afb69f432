"""The command that scores the result."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wvt_graph.output.wording import count

from . import options as opt
from .output import say, show, show_fields, show_json, show_table

if TYPE_CHECKING:
    from wvt_graph.records import Evaluation
    from wvt_graph.records.summaries import Backtest


def evaluate(
    workspace: opt.Existing,
    reading: opt.Reading,
    labels: Annotated[
        Path | None, typer.Argument(help="A table of id,label. Empty: in no topic; ?: not scored.")
    ] = None,
    monitoring: Annotated[
        bool, typer.Option("--monitoring", help="Backtest what `wvt monitor` picked instead.")
    ] = False,
    min_size: Annotated[int, typer.Option(min=1, help="Score labels of this many videos.")] = 6,
    corrected: Annotated[
        bool, typer.Option("--corrected", help="Score the topics with your corrections.")
    ] = False,
    as_json: opt.Json = False,
) -> None:
    """Score the topics against your own labels."""
    if monitoring:
        (show_json if as_json else _show_backtest)(workspace.backtest(labels, **reading))
    elif labels:
        scores = workspace.evaluate(labels, min_size=min_size, corrected=corrected, **reading)
        (show_json if as_json else _show_scores)(scores)
    else:
        raise typer.BadParameter("name a file, or use --monitoring", param_hint="LABELS")


def _show_backtest(test: "Backtest") -> None:
    rules = {
        "Recommended": test.recommended,
        "Grew in this slot": test.grew,
        "Any living": test.living,
    }
    show_table(
        ("Topics", "Picked", "Energy rose in the next slot"),
        ((name, rule.picked, rule.precision) for name, rule in rules.items()),
    )
    show("")
    show_fields(
        [
            ("Slots", test.slots),
            ("Top ten gainers found by outlook", test.top_ten_by_outlook),
            ("Top ten gainers found by growth", test.top_ten_by_growth),
            ("Precision of new topics", test.new_precision),
            ("Precision of old topics", test.old_precision),
        ]
    )


def _show_scores(scores: "Evaluation") -> None:
    show_fields(
        [
            ("F", f"{scores.f:.3f}"),
            ("Precision", f"{scores.precision:.3f}"),
            ("Recall", f"{scores.recall:.3f}"),
            ("F of the ten best", f"{scores.top10_f:.3f}"),
            ("F weighted by size", f"{scores.weighted_f:.3f}"),
            ("True topics", scores.true_topics),
            ("Found topics", scores.found_topics),
        ]
    )
    if scores.unknown_videos:
        say(f"Counted as missed: {count(scores.unknown_videos, 'labelled id')} of no stored video.")
