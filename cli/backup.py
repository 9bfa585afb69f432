"""The commands that carry a workspace to a file and back."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wvt_graph.output.wording import count

from . import options as opt
from .output import say

if TYPE_CHECKING:
    from wvt_graph.server.backup_file import Backup

File = Annotated[Path, typer.Argument(metavar="FILE")]


def backup(workspace: opt.Existing, file: File) -> None:
    """Write the whole workspace to one file. The server stops for a few seconds."""
    say(f"Wrote {_contents(workspace.backup(file))} to {file}")


def restore(
    workspace: opt.Opened,
    file: File,
    yes: Annotated[bool, typer.Option("--yes", help="Replace data without asking.")] = False,
) -> None:
    """Make the workspace that of a backup. If that fails, it stays as it was."""

    def ask(held: str) -> bool:
        question = f"{workspace.home} holds {held}. Replace what it holds?"
        return sys.stdin.isatty() and typer.confirm(question, abort=True, err=True)

    restored = workspace.restore(file, replace=yes or ask)
    made = f"{restored.made:%Y-%m-%d %H:%M} UTC"
    say(f"Restored {_contents(restored)}, as of {made}, to {workspace.home}")


def _contents(backup: "Backup") -> str:
    return f"{count(backup.videos, 'video')} and {count(backup.topics, 'topic')}"
