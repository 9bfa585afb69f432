"""What must hold in every graph. Each rule is a file in `cypher/check/`.

Its first line states the problem, its second the remedy, and its query names each offender. Those
named `unfinished_*` find what an interrupted command may leave; no other may ever find anything.
"""

import re
from typing import NamedTuple

from wvt_graph.store.graph import Runner
from wvt_graph.store.queries import query_names, query_text
from wvt_graph.store.schema import MIGRATIONS
from wvt_graph.store.writer import has_died


class Check(NamedTuple):
    query: str
    problem: str
    remedy: str

    @property
    def name(self) -> str:
        return self.query.removeprefix("check/")

    def offenders(self, runner: Runner) -> list[str]:
        return [str(record[0]) for record in runner.stream(self.query)]


def _check(query: str) -> Check:
    problem, remedy = (line.removeprefix("// ") for line in query_text(query).splitlines()[:2])
    return Check(query, problem, remedy)


CHECKS = [_check(query) for query in query_names("check")]


def index_repairs(runner: Runner) -> list[str]:
    """The statements that would bring back each index or constraint that is gone or has failed."""
    states = {row["name"]: row["state"] for row in runner.rows("read/doctor_indexes")}
    script = "".join(map(query_text, [*MIGRATIONS, "write/search_index"])).rstrip() + ";"
    return [
        f"DROP {made[1]} {made[2]} IF EXISTS; {' '.join(made[0].split())}"
        for made in re.finditer(r"^CREATE (?:\w+ )?(INDEX|CONSTRAINT) (\w+) [^;]+;", script, re.M)
        if states.get(made[2], "FAILED") == "FAILED"
    ]


def writer_at_work(runner: Runner) -> str | None:
    holder = runner.row("read/doctor_lease")
    if holder is None or has_died(holder):
        return None
    return f"`wvt {holder['purpose']}` (process {holder['pid']} on {holder['host']})"


def footage_files(runner: Runner) -> tuple[set[str], set[str]]:
    """The reels that videos name, and the paths of the clusters' pictures."""
    (named,) = runner.rows("read/doctor_footage")
    return set(named["reels"]), set(named["pictures"])
