"""The commands that look after the database."""

import shlex
import sys
from dataclasses import asdict
from typing import Annotated

import typer

from wvt_graph.output.wording import count

from . import options as opt
from .options import open_workspace
from .output import say, show, show_fields, show_json
from .render import say_where

app = typer.Typer(no_args_is_help=True, help="Start, stop and reach the workspace's own Neo4j.")


@app.command()
def start(context: typer.Context, home: opt.Home = None) -> None:
    """Start the server, fetching it the first time."""
    with open_workspace(context, home) as workspace:
        say(f"Neo4j is running at {workspace.connect().address}")
        if workspace.external:
            say("NEO4J_URI names that server, so the workspace's own was not started.")
        else:
            say_where(workspace)


@app.command()
def stop(context: typer.Context, home: opt.Home = None) -> None:
    """Stop the server. Its data stays."""
    with open_workspace(context, home) as workspace:
        stopped = workspace.server.stop()
    say(f"The Neo4j of {workspace.home} {'has stopped' if stopped else 'was not running'}.")


@app.command()
def status(context: typer.Context, as_json: opt.Json = False, home: opt.Home = None) -> None:
    """Say whether the server runs, and where. This starts nothing."""
    with open_workspace(context, home) as workspace:
        if workspace.external:
            state = {"running": True, "uri": workspace.connect().address, "browser_url": None}
        else:
            state = asdict(workspace.server.status())
    if as_json:
        show_json({**state, "own_server": not workspace.external})
        return
    show_fields(
        [
            ("Workspace", workspace.home),
            ("Neo4j", state["uri"] or "stopped"),
            ("Named by", workspace.external and "NEO4J_URI"),
            ("Browser", state["browser_url"]),
            ("Process", str(state.get("pid") or "")),
            ("Log", state.get("log")),
            ("Password in", state.get("password_file")),
        ]
    )


@app.command()
def env(context: typer.Context, as_json: opt.Json = False, home: opt.Home = None) -> None:
    """Print the address, user name and password, for other programs."""
    with open_workspace(context, home) as workspace:
        connection = workspace.connect()
    variables = {
        "NEO4J_URI": connection.uri,
        "NEO4J_USERNAME": connection.username,
        "NEO4J_PASSWORD": connection.password.get_secret_value(),
        "NEO4J_DATABASE": connection.database or "",
    }
    if as_json:
        show_json({**variables})
    else:
        show(*(f"{name}={shlex.quote(value)}" for name, value in variables.items() if value))


def reset(
    context: typer.Context,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    home: opt.Home = None,
) -> None:
    """Delete every video and all that was derived from them."""
    if not yes and not sys.stdin.isatty():
        raise typer.BadParameter("needed where there is no terminal to ask at", param_hint="--yes")
    with open_workspace(context, home) as workspace:
        if not yes:
            videos = count(workspace.status().videos, "video")
            typer.confirm(f"Delete {videos} from {workspace.home}?", abort=True, err=True)
        workspace.reset()
    say(f"The workspace {workspace.home} is empty.")
