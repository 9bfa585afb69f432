"""What several commands tell their user, on standard error."""

import shlex
from collections.abc import Sequence
from typing import TYPE_CHECKING

from wvt_graph.output.wording import count

from .output import say

if TYPE_CHECKING:
    from wvt_graph import Workspace
    from wvt_graph.records.corrections import Correction
    from wvt_graph.records.footage import FootageSummary
    from wvt_graph.records.summaries import IngestSummary

_PROBLEMS_SHOWN = 20


def say_ingested(summary: "IngestSummary | None") -> None:
    if summary is None:
        return
    say(
        f"{count(summary.added, 'video')} added, {summary.updated:,} updated, "
        f"{summary.unchanged:,} unchanged, {summary.skipped:,} skipped, "
        f"in the workspace {summary.workspace}"
    )
    if summary.not_videos:
        say(f"Left out {count(summary.not_videos, 'record')} of channels or playlists.")
    if summary.skipped_file:
        say(f"The skipped rows, each with its line and the reason, are in {summary.skipped_file}")
    say_footage(summary.footage)


def say_footage(summary: "FootageSummary | None") -> None:
    if summary is None:
        return
    say(
        f"Footage: {count(summary.keyframes, 'keyframe')} of {count(summary.videos, 'video')}, "
        f"{summary.copies:,} with footage of an earlier one, {count(summary.clusters, 'cluster')}."
    )
    for each in summary.problems[:_PROBLEMS_SHOWN]:
        say(f"Video {each.video}, {each.source}: {each.problem}.")
    if (more := len(summary.problems) - _PROBLEMS_SHOWN) > 0:
        say(f"{count(more, 'more problem')} with media: --json lists them all.")


def say_troubled(corrections: Sequence["Correction"]) -> None:
    """Report corrections that no longer apply, or not in full."""
    for each in corrections:
        verdict = "no longer applies" if each.state == "lapsed" else "applies in part"
        say(f"Correction {each.id} ({each.description}) {verdict}: {each.problem}.")
    if corrections:
        say("Each is kept, and tried again in every run. `wvt edit undo ID` drops one.")


def say_where(workspace: "Workspace") -> None:
    connection = workspace.connect()
    if connection.browser_url:
        say(f"Neo4j Browser: {connection.browser_url}")
        say_login(workspace)
    else:
        say(f"The graph is at {connection.address}; open it in that server's Neo4j Browser.")


def say_login(workspace: "Workspace") -> None:
    username = workspace.connect().username
    if workspace.external:
        say(f"Log in as {username}, with the password in NEO4J_PASSWORD.")
    else:
        say(f"Log in as {username}; `wvt db env{home_option(workspace)}` prints the password.")


def home_option(workspace: "Workspace") -> str:
    """What a suggested command needs to reach this workspace, and not the default one."""
    from wvt_graph.home import find_home

    is_default = workspace.home == find_home(None)
    return "" if is_default else f" --home {shlex.quote(str(workspace.home))}"
