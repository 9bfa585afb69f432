"""Kills wvt, or its Neo4j, at seeded points of each command that writes, and checks what is left.

python -m benchmarks.faults [--kills 100] [--only SCENARIO|NUMBER] [--fault ctrl-c]

After a kill, `wvt doctor` may find only unfinished work, and no video stored before may be lost.
The command is then run again: the doctor must find nothing, and the graph and the footage files
must be those of an undisturbed run. A command that survives the fault must end in plain words.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import timedelta
from typing import get_args

import neo4j
import polars as pl

from benchmarks.fault_injection import Blow, Command, Ending, Fault
from benchmarks.timed import scratch_workspace
from tests.samples import snapshot
from wvt_graph import Workspace
from wvt_graph.demo.corpus import START, generate
from wvt_graph.demo.footage import add_footage
from wvt_graph.output.tables import write_table

_DAYS = (9, 18)  # the first file holds the videos up to one, the second those up to the other
_LONGEST_DELAY = 0.03
_FAULTS: tuple[Fault, ...] = ("wvt", "wvt", "neo4j")
_NOT_PLAIN = ("Traceback", "Warning", "Exception", "Failed to")
# Each server lives for seconds, and most of its work is planning queries.
_SERVER_SETTINGS = """
dbms.cypher.min_replan_interval=1h
server.jvm.additional=-XX:TieredStopAtLevel=1
server.jvm.additional=-XX:ActiveProcessorCount=1
"""


@dataclass(frozen=True)
class Scenario:
    before: tuple[str, ...]  # the command that sets the stage, if any
    command: tuple[str, ...]
    imports: bool = False


SCENARIOS = {
    "ingest": Scenario(("ingest", "first.jsonl"), ("ingest", "first.jsonl", "second.jsonl")),
    "discover": Scenario(("discover", "first.jsonl"), ("discover", "second.jsonl")),
    "monitor": Scenario(("discover", "first.jsonl"), ("monitor", "second.jsonl")),
    "structure": Scenario(("ingest", "first.jsonl"), ("structure", "second.jsonl")),
    "media": Scenario((), ("ingest", "media.jsonl")),
    "forget": Scenario(
        ("discover", "first.jsonl", "second.jsonl"), ("forget", "--source", "second.jsonl")
    ),
    "import": Scenario((), ("discover", "first.jsonl"), imports=True),
}
# A round of kills. Its length is prime to that of the faults, so each scenario meets each fault.
_ROUND = [*SCENARIOS, "ingest", "discover", "monitor", "structure", "monitor", "discover"]


class Trials:
    """Kills in one workspace, which must have a server of its own and is emptied for each."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._inputs = workspace.home / "inputs"
        self._undisturbed: dict[str, tuple[int, list[str]]] = {}
        self._write_inputs()
        workspace.server.files.create()
        workspace.server.files.custom_settings.write_text(_SERVER_SETTINGS, "utf-8")

    def run(self, name: str, fault: Fault, seed: int) -> list[str]:
        """Strike once, and return what was wrong afterwards."""
        with ExitStack() as orphans:

            def run(command: Command, blow: Blow | None = None) -> Ending:
                self._workspace.close()  # a connected client would keep the importer from use
                return command.run(blow, orphans)

            if name not in self._undisturbed:
                ending = run(self._stage(name, run))
                assert ending.code == 0, ending.errors
                self._undisturbed[name] = ending.steps, self._state()
            steps, expected = self._undisturbed[name]
            rng, command = random.Random(seed), self._stage(name, run)
            stored = self._workspace.status().videos
            blow = Blow(fault, rng.randint(1, steps), rng.uniform(0, _LONGEST_DELAY))
            wrong = _judge_ending(run(command, blow)) + self._damage(unfinished_too=False)
            if name != "forget" and self._workspace.status().videos < stored:
                wrong.append("stored videos were lost")
            again = run(command)
            if again.code and "none was forgotten" not in again.errors:
                wrong.append(f"the second run failed: {again.errors}")
            wrong += self._damage(unfinished_too=True)
            if different := sorted(set(self._state()).symmetric_difference(expected)):
                wrong.append(f"{len(different)} differences, such as {different[0]}")
            return [f"step {blow.step} of {steps}: {each}" for each in wrong]

    def _stage(self, name: str, run: Callable[[Command], Ending]) -> Command:
        scenario = SCENARIOS[name]
        self._workspace.reset()
        if scenario.before:
            ending = run(self._command(scenario.before))
            assert ending.code == 0, ending.errors
        return self._command(scenario.command, scenario.imports)

    def _command(self, words: tuple[str, ...], imports: bool = False) -> Command:
        arguments = (self._inputs / word if "." in word else word for word in words)
        return Command(self._workspace.home, tuple(arguments), imports)

    def _damage(self, *, unfinished_too: bool) -> list[str]:
        findings = self._workspace.doctor().findings
        return [str(each) for each in findings if unfinished_too or not each.unfinished]

    def _state(self) -> list[str]:
        """Equal lines are numbered, so that one too many is a difference."""
        connection, home = self._workspace.connect(), self._workspace.home
        login = (connection.username, connection.password.get_secret_value())
        with neo4j.GraphDatabase.driver(connection.uri, auth=login) as driver:
            lines = snapshot(lambda query: driver.execute_query(query).records, without=())
        lines += [str(file.relative_to(home)) for file in home.glob("footage/*/*")]
        lines.append(f"outdated: {self._workspace.status().outdated}")
        return [f"{times} x {line}" for line, times in Counter(lines).items()]

    def _write_inputs(self) -> None:
        self._inputs.mkdir(parents=True)
        videos, time = add_footage(generate(), self._inputs).drop("label"), pl.col("published_at")
        middle, end = (START + timedelta(days=days) for days in _DAYS)
        plain = videos.drop("media").filter(time < end)
        write_table(plain.filter(time < middle), self._inputs / "first.jsonl")
        write_table(plain.filter(time >= middle), self._inputs / "second.jsonl")
        write_table(videos.drop_nulls("media").head(3), self._inputs / "media.jsonl")


def _judge_ending(ending: Ending) -> list[str]:
    if ending.code is None:
        return ["it hung"]
    is_plain = not any(word in ending.errors for word in _NOT_PLAIN)
    was_killed = ending.code < 0
    return [] if was_killed or (is_plain and ending.errors) else [f"it said: {ending.errors!r}"]


def plan(kills: int, faults: Sequence[Fault]) -> list[tuple[str, Fault, int]]:
    """Each trial's scenario, fault and seed. Like ones follow each other, and reuse query plans."""
    trials = [(_ROUND[n % len(_ROUND)], faults[n % len(faults)], n) for n in range(kills)]
    return sorted(trials, key=lambda trial: (_ROUND.index(trial[0]), trial[1] == "neo4j"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--only", action="append", help=f"a seed, or one of {', '.join(SCENARIOS)}")
    parser.add_argument("--fault", choices=get_args(Fault), action="append")
    asked, failed = parser.parse_args(), 0
    chosen = [
        (name, fault, seed)
        for name, fault, seed in plan(asked.kills, asked.fault or _FAULTS)
        if not asked.only or name in asked.only or str(seed) in asked.only
    ]
    with scratch_workspace() as workspace:
        trials = Trials(workspace)
        for name, fault, seed in chosen:
            wrong = trials.run(name, fault, seed)
            failed += bool(wrong)
            print(f"{seed:3} {name:9} {fault:6}", "\n    ".join(wrong) or "ok", flush=True)
    raise SystemExit(f"{failed} of {len(chosen)} failed." if failed else 0)


if __name__ == "__main__":
    main()
