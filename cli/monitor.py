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
from .edit import say_troubled
from .options import open_workspace, read_arguments
from .output import say, show, show_json, show_table
from .render import day, say_ingested
from .similar import say_footage

if TYPE_CHECKING:
    from wvt_graph.options import MiningArguments
    from wvt_graph.records.summaries import IngestSummary, Monitoring, SlotReport

Follow = Annotated[
    list[str] | None,
    typer.Option(metavar="TERM", help="Only topics with this in their name or terms. Repeatable."),
]


def monitor(
    context: typer.Context,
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
    method: opt.MethodOption = None,
    slot: opt.Slot = None,
    detail: opt.Detail = None,
    window: Annotated[
        int | None,
        typer.Option(metavar="DAYS", help="How far back events link. [default: 30 to 90]"),
    ] = None,
    theta: Annotated[
        float | None, typer.Option(help="Recommend by the paper's rule: this rise in vitality.")
    ] = None,
    gamma: opt.Gamma = None,
    alpha: opt.Alpha = None,
    beta: opt.Beta = None,
    column: opt.Columns = None,
    encoding: opt.Encoding = None,
    dates: opt.Dates = None,
    timezone: opt.Timezone = None,
    media: opt.Media = None,
    id_prefix: opt.IdPrefix = None,
    scheduler: opt.Scheduler = None,
    fetch_thumbnails: opt.FetchThumbnails = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON an alert.")] = False,
    home: opt.Home = None,
) -> None:
    """Ingest any PATH, then take the new slots and print alerts."""
    if watch and (paths or until):
        raise typer.BadParameter("it goes with neither PATH nor --until", param_hint="--watch")
    arguments: MiningArguments = {
        **read_arguments(column, encoding, dates, timezone, media, id_prefix),
        "scheduler": scheduler,
        "fetch_thumbnails": fetch_thumbnails,
        "method": method,
        "slot": slot,
        "detail": detail,
        "window": window,
        "theta": theta,
        "gamma": gamma,
        "alpha": alpha,
        "beta": beta,
    }
    with open_workspace(context, home) as workspace:
        from wvt_graph import Listener

        printer = _Printer(timezone or workspace.settings().timezone, as_json)
        listener = Listener(webhook, follow or (), printer.slot)
        if watch is None:
            printer.news(
                workspace.monitor(*paths or (), until=until, listener=listener, **arguments)
            )
            return
        with _stopped_by_signals() as stop:
            say(f"Watching {watch}. Ctrl-C stops.")
            workspace.watch(watch, stop, on_news=printer.news, listener=listener, **arguments)


def alerts(
    context: typer.Context,
    kind: Annotated[AlertKind | None, typer.Option(help="Only this kind.")] = None,
    topic: Annotated[str | None, typer.Option(metavar="ID", help="Only this topic's.")] = None,
    follow: Follow = None,
    limit: opt.Limit = None,
    since: opt.Since = None,
    until: opt.Until = None,
    channel: opt.Channel = None,
    platform: opt.Platform = None,
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """List the stored alerts, newest first."""
    with open_workspace(context, home) as workspace:
        found = workspace.alerts(
            kind=kind,
            topic_id=topic,
            follow=follow or (),
            limit=opt.rows_wanted(limit, as_json),
            since=since,
            until=until,
            channel=channel,
            platform=platform,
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
        if run.ingested:
            say_ingested(run.ingested)
        if run.footage:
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
