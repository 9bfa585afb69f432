"""Takes each slot not yet monitored, in order."""

from collections.abc import Sequence
from threading import Event

from wvt_graph.errors import SettingsError
from wvt_graph.jobs.ingest import Ingestion, ingest_footage, understand
from wvt_graph.jobs.monitoring.alerts import Audience
from wvt_graph.jobs.monitoring.schedule import Schedule
from wvt_graph.jobs.monitoring.webhook import Webhook
from wvt_graph.options import Listener, MiningArguments
from wvt_graph.records.summaries import Monitoring
from wvt_graph.scope import When, instant
from wvt_graph.session import Session
from wvt_graph.settings import Settings
from wvt_graph.sources import Input, read_videos
from wvt_graph.store.alerts import followed_words
from wvt_graph.store.corrections import read_troubled
from wvt_graph.store.schema import stored_settings
from wvt_graph.store.window import read_slots
from wvt_graph.store.writer import Writer

_FIXED_SETTINGS = ("method", "slot", "timezone")


def monitor(
    session: Session,
    inputs: Sequence[Input],
    arguments: MiningArguments,
    listener: Listener,
    *,
    until: When | None = None,
    stop: Event | None = None,
) -> Monitoring:
    stop = stop or Event()
    settings, read_options = understand(session, arguments)
    was_bounded = settings.until is not None
    settings = settings.model_copy(update={"until": None})  # it goes on from there
    end = instant(until, settings.timezone, "--until")
    webhook, follow = (
        Webhook(listener.webhook) if listener.webhook else None,
        followed_words(listener.follow),
    )
    reading = read_videos(inputs, read_options, session.progress) if inputs else None
    with session.writing("monitor") as writer:
        _check_continues(writer, settings)
        if was_bounded:  # the bound goes with the first slot, though its later videos still wait
            writer.run("write/outdated", outdated=True)
        ingestion = Ingestion(session, writer, reading) if reading else None
        if ingestion:
            ingestion.load()
        footage = ingest_footage(session, writer, arguments)
        run = Schedule(writer, settings, end, Audience(follow, bool(webhook)), session.home)
        slots = alerts = 0
        with session.progress.step("Monitoring", run.length) as advance:
            for report in run.reports(stop):
                slots, alerts = slots + 1, alerts + len(report.alerts)
                advance(1)
                if listener.on_slot:
                    listener.on_slot(report)
        too_late = 0 if stop.is_set() else run.count_too_late()
        if until is None and not stop.is_set():
            writer.run("write/outdated", outdated=too_late > 0)
        undelivered, problem = webhook.deliver(writer, stop) if webhook else (0, None)
    return Monitoring(
        workspace=session.home,
        ingested=ingestion.summary if ingestion else None,
        footage=footage,
        slots=slots,
        alerts=alerts,
        closed_until=run.closed_until,
        too_late=too_late,
        undelivered=undelivered,
        delivery_problem=problem,
        troubled_corrections=read_troubled(session.graph),
    )


def _check_continues(writer: Writer, settings: Settings) -> None:
    stored = stored_settings(writer)
    for name in _FIXED_SETTINGS:
        if (
            stored
            and (wanted := getattr(settings, name)) != stored[name]
            and read_slots(writer).height
        ):
            raise SettingsError(
                f"The stored topics were mined with --{name} {stored[name]}, and monitoring "
                f"goes on from them. To change it, run `wvt discover --{name} {wanted}` first."
            )
