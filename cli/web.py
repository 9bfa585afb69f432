"""The commands that show the topics in a web browser."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from wvt_graph.output.wording import count

from . import options as opt
from .output import say, show


def serve(
    workspace: opt.Opened,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="[default: 8750, or any that is free]")
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but the loopback asks for a token.")
    ] = "127.0.0.1",
    remote_thumbnails: Annotated[
        bool, typer.Option("--remote-thumbnails", help="Let pages load the records' thumbnails.")
    ] = False,
) -> None:
    """Serve the topic viewer and the read-only JSON API.

    If WVT_TOKEN is set, every request must bring it.
    """
    from wvt_graph.web.server import WebServer

    with suppress(KeyboardInterrupt):
        server = WebServer(workspace, host, port, remote_thumbnails=remote_thumbnails)
        show(server.url)
        say(f"Serving {workspace.home}. The API is described at /openapi.json. Ctrl+C stops it.")
        server.run()


def report(
    workspace: opt.Existing,
    filters: opt.Filters,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The HTML file to write.")
    ] = Path("report.html"),
    title: Annotated[str, typer.Option(metavar="TEXT")] = "Web video topics",
    limit: Annotated[int, typer.Option(min=1, max=200, help="How many topics.")] = 30,
    kind: opt.Kind = None,
    status: opt.Status = None,
    sort: opt.Sort = None,
) -> None:
    """Write the viewer's pages as one file to send to a colleague."""
    from wvt_graph.web.questions import TopicsQuestion
    from wvt_graph.web.report import write_report

    asked = TopicsQuestion.model_validate(
        {"limit": limit, "kind": kind, "status": status, "order": sort, **filters}
    )
    topics = write_report(workspace, output, asked, title)
    say(f"Wrote {count(topics, 'topic')} to {output}")
