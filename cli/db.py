"""The commands that look after the database."""

import shlex
import sys
from dataclasses import asdict
from typing import Annotated

import typer

from wvt_graph.output.wording import count

from . import options as opt
from .messages import say_where
from .output import say, show, show_fields, show_json


def start(workspace: opt.Opened) -> None:
    """Start the server, fetching it the first time."""
    say(f"Neo4j is running at {workspace.connect().address}")
    if workspace.external:
        say("NEO4J_URI names that server, so the workspace's own was not started.")
    else:
        say_where(workspace)


def stop(workspace: opt.Opened) -> None:
    """Stop the server. Its data stays."""
    stopped = workspace.server.stop()
    say(f"The Neo4j of {workspace.home} {'has stopped' if stopped else 'was not running'}.")


def status(workspace: opt.Opened, as_json: opt.Json = False) -> None:
    """Say whether the server runs, and where. This starts nothing."""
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


def env(workspace: opt.Existing, as_json: opt.Json = False) -> None:
    """Print the address, user name and password, for other programs."""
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
    workspace: opt.Existing,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete every video and all that was derived from them."""
    if not yes and not sys.stdin.isatty():
        raise typer.BadParameter("needed where there is no terminal to ask at", param_hint="--yes")
    if not yes:
        videos = count(workspace.status().videos, "video")
        typer.confirm(f"Delete {videos} from {workspace.home}?", abort=True, err=True)
    workspace.reset()
    say(f"The workspace {workspace.home} is empty.")
