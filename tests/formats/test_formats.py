"""Workspaces of every format there has been still open, and work goes on in them."""

import json

import pytest

from tests.formats.generate import DAYS, FOLDER, contents, videos_between
from wvt_graph import Workspace
from wvt_graph.store.schema import SCHEMA_VERSION


@pytest.mark.parametrize("number", range(1, SCHEMA_VERSION + 1))
def test_a_workspace_of_each_format_opens_and_goes_on(number):
    expected = json.loads((FOLDER / f"{number}.json").read_text("utf-8"))
    with Workspace() as workspace:
        workspace.restore(FOLDER / f"{number}.wvt")
        assert workspace.doctor().findings == []
        assert contents(workspace) == expected

        assert workspace.monitor(videos_between(DAYS, DAYS + 3)).slots > 0
        assert "Renamed by an analyst" in [topic.name for topic in workspace.topics()]
        assert contents(workspace)["copies"] == expected["copies"]
        assert workspace.doctor().findings == []
