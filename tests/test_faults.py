"""A few of the kills of `benchmarks/faults.py`."""

import os

import pytest

from benchmarks.faults import Trials
from benchmarks.timed import scratch_workspace

pytestmark = pytest.mark.skipif(os.name != "posix", reason="forks, and signals process groups")


@pytest.fixture(scope="module")
def trials():
    with scratch_workspace() as workspace:
        yield Trials(workspace)


@pytest.mark.parametrize(
    ("scenario", "fault", "seed"),
    [
        ("discover", "wvt", 0),
        ("monitor", "wvt", 5),
        ("monitor", "ctrl-c", 7),
        ("media", "wvt", 9),
        ("discover", "neo4j", 11),
    ],
)
def test_running_the_command_again_ends_as_an_undisturbed_run(trials, scenario, fault, seed):
    assert trials.run(scenario, fault, seed) == []
