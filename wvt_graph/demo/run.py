"""Writes the sample's files into a workspace, and mines them."""

from wvt_graph.api import Workspace
from wvt_graph.demo.corpus import generate
from wvt_graph.demo.footage import add_footage
from wvt_graph.home import workspace_id
from wvt_graph.output.tables import write_table
from wvt_graph.records.summaries import Discovery


def run_demo(workspace: Workspace) -> Discovery:
    """Leaves `videos.jsonl` and `labels.csv` in the workspace, to try other commands on."""
    workspace_id(workspace.home)
    videos = add_footage(generate(), workspace.home)
    write_table(videos.drop("label"), workspace.home / "videos.jsonl")
    write_table(videos.select("id", "label"), workspace.home / "labels.csv")
    return workspace.discover(workspace.home / "videos.jsonl", method="default", slot="3d")
