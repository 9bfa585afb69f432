"""The commands that show the topics in a web browser."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from wvt_graph.choices import Kind, Order, Status
from wvt_graph.output.wording import count

from . import options as opt
from .options import open_workspace
from .output import say, show


def serve(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="[default: 8750, or any that is free]")
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but the loopback asks for a token.")
    ] = "127.0.0.1",
    remote_thumbnails: Annotated[
        bool, typer.Option("--remote-thumbnails", help="Let pages load the records' thumbnails.")
    ] = False,
    home: opt.Home = None,
) -> None:
    """Serve the topic viewer and the read-only JSON API.

    If WVT_TOKEN is set, every request must bring it.
    """
    from wvt_graph.web.server import WebServer

    with open_workspace(context, home) as workspace, suppress(KeyboardInterrupt):
        server = WebServer(workspace, host, port, remote_thumbnails=remote_thumbnails)
        show(server.url)
        say(f"Serving {workspace.home}. The API is described at /openapi.json. Ctrl+C stops it.")
        server.run()


def report(
    context: typer.Context,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The HTML file to write.")
    ] = Path("report.html"),
    title: Annotated[str, typer.Option(metavar="TEXT")] = "Web video topics",
    limit: Annotated[int, typer.Option(min=1, max=200, help="How many topics.")] = 30,
    kind: Annotated[Kind | None, typer.Option(help="Only topics of this kind.")] = None,
    status: Annotated[Status | None, typer.Option(help="Only topics at this stage.")] = None,
    sort: Annotated[Order | None, typer.Option(help="Highest first.")] = None,
    since: opt.Since = None,
    until: opt.Until = None,
    channel: opt.Channel = None,
    platform: opt.Platform = None,
    home: opt.Home = None,
) -> None:
    """Write the viewer's pages as one file to send to a colleague."""
    from wvt_graph.web.questions import TopicsQuestion
    from wvt_graph.web.report import write_report

    asked = TopicsQuestion(
        limit=limit,
        kind=kind,
        status=status,
        order=sort,
        since=since,
        until=until,
        channel=channel,
        platform=platform,
    )
    with open_workspace(context, home) as workspace:
        topics = write_report(workspace, output, asked, title)
    say(f"Wrote {count(topics, 'topic')} to {output}")
