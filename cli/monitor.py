"""The commands that follow topics as videos arrive."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated

import typer

from wvt_graph.choices import AlertKind
from wvt_graph.errors import WvtError
from wvt_graph.output.wording import count

from . import options as opt
from .messages import say_footage, say_ingested, say_troubled
from .output import say, show, show_json, show_table
from .render import day

if TYPE_CHECKING:
    from wvt_graph.records.summaries import IngestSummary, Monitoring, SlotReport

Follow = Annotated[
    list[str] | None,
    typer.Option(metavar="TERM", help="Only topics with this in their name or terms. Repeatable."),
]


def monitor(
    workspace: opt.Opened,
    mining: opt.Mining,
    paths: opt.Paths = None,
    watch: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keep running, and take its files as they come."),
    ] = None,
    until: Annotated[
        str | None,
        typer.Option(metavar="DATE", help="Stop there. [default: the newest video]"),
    ] = None,
    webhook: Annotated[
        str | None, typer.Option(metavar="URL", envvar="WVT_WEBHOOK", help="POST each alert here.")
    ] = None,
    follow: Follow = None,
    window: Annotated[
        int | None,
        typer.Option(metavar="DAYS", help="How far back events link. [default: 30 to 90]"),
    ] = None,
    theta: Annotated[
        float | None, typer.Option(help="Recommend by the paper's rule: this rise in vitality.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON an alert.")] = False,
) -> None:
    """Ingest any PATH, then take the new slots and print alerts."""
    if watch and (paths or until):
        raise typer.BadParameter("it goes with neither PATH nor --until", param_hint="--watch")
    from wvt_graph import Listener

    mining["window"], mining["theta"] = window, theta
    printer = _Printer(mining["timezone"] or workspace.settings().timezone, as_json)
    listener = Listener(webhook, follow or (), printer.slot)
    if watch is None:
        printer.news(workspace.monitor(*paths or (), until=until, listener=listener, **mining))
        return
    with _stopped_by_signals() as stop:
        say(f"Watching {watch}. Ctrl-C stops.")
        workspace.watch(watch, stop, on_news=printer.news, listener=listener, **mining)


def alerts(
    workspace: opt.Existing,
    filters: opt.Filters,
    kind: Annotated[AlertKind | None, typer.Option(help="Only this kind.")] = None,
    topic: Annotated[str | None, typer.Option(metavar="ID", help="Only this topic's.")] = None,
    follow: Follow = None,
    limit: opt.Limit = None,
    as_json: opt.Json = False,
) -> None:
    """List the stored alerts, newest first."""
    found = workspace.alerts(
        kind=kind,
        topic_id=topic,
        follow=follow or (),
        limit=opt.rows_wanted(limit, as_json),
        **filters,
    )
    timezone = workspace.settings().timezone
    if as_json:
        show_json(found)
    elif not found:
        say("No alerts. `wvt monitor` raises them as slots close.")
    else:
        show_table(
            ("Slot", "Kind", "Id", "Topic", "Why"),
            ((day(a.slot_start, timezone), a.kind, a.topic_id, a.topic, a.reason) for a in found),
            text="Topic,Why",
        )


class _Printer:
    def __init__(self, timezone: str, as_json: bool) -> None:
        self._timezone = timezone
        self._as_json = as_json

    def slot(self, report: "SlotReport") -> None:
        date = day(report.start, self._timezone)
        if report.thin:
            say(
                f"The slot of {date} has only {count(report.videos, 'video')}: no topic aged in it."
            )
        if not report.closed:
            say(
                f"The slot of {date} is still open: its {count(report.events, 'event')} may change."
            )
        for alert in report.alerts:
            if self._as_json:
                show_json(alert, indent=None)
                continue
            show(f"{date}  {alert.kind:11}  {alert.topic_id}  {alert.topic}: {alert.reason}")
            show(*(f"{'':25}{video.title} ({video.id})" for video in alert.top_videos))

    def news(self, news: "IngestSummary | Monitoring | WvtError") -> None:
        from wvt_graph.records.summaries import Monitoring

        if isinstance(news, WvtError):
            say(f"{news} Still watching.")
            return
        if isinstance(news, Monitoring):
            self._run(news)
        else:
            say_ingested(news)

    def _run(self, run: "Monitoring") -> None:
        say_ingested(run.ingested)
        say_footage(run.footage)
        taken = f"Took {count(run.slots, 'slot')}, with {count(run.alerts, 'alert')}."
        closed = run.closed_until and f" Closed up to {day(run.closed_until, self._timezone)}."
        say(f"{taken if run.slots else 'Nothing new to monitor.'}{closed or ''}")
        if run.too_late:
            late = count(run.too_late, "video")
            say(f"{late} came too late for the window. `wvt discover` takes them in.")
        if run.undelivered:
            waiting = count(run.undelivered, "alert")
            say(f"The webhook failed ({run.delivery_problem}). Kept {waiting} to send again.")
        say_troubled(run.troubled_corrections)


@contextmanager
def _stopped_by_signals() -> Iterator[Event]:
    """The first signal lets the slot in hand finish. A second one ends the process."""
    stop = Event()
    usual = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def restore() -> None:
        for number, handler in usual.items():
            signal.signal(number, handler)

    def handle(*_signal: object) -> None:
        restore()
        stop.set()

    for number in usual:
        signal.signal(number, handle)
    try:
        yield stop
    finally:
        restore()
