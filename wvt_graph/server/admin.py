"""Runs Neo4j's admin tool on a stopped server's folder."""

from pathlib import Path

from wvt_graph.errors import ServerError
from wvt_graph.server import java
from wvt_graph.server.class_archive import ClassArchive
from wvt_graph.server.configuration import fixed_java_options
from wvt_graph.server.jars import Jars

_MAIN_CLASS = "org.neo4j.cli.AdminTool"
_LINES_QUOTED = 3
# For a short run: a heap that need not grow, whose young part is reused, and quick compiling.
_BRIEF = (
    *("-XX:InitialRAMPercentage=25", "-XX:NewRatio=10"),
    *("-XX:MaxInlineLevel=6", "-XX:FreqInlineSize=120", "-XX:InlineSmallCode=1000"),
)


def run_admin(root: Path, *arguments: str) -> None:
    """Run a command such as `database dump` on `root/data`. The jars must have been fetched."""
    jars = Jars()
    result = java.run_java(
        f"-XX:SharedArchiveFile={ClassArchive(jars).path}",  # ignored while there is none
        *fixed_java_options(),
        *_BRIEF,
        "-cp",
        jars.class_path,
        _MAIN_CLASS,
        *arguments,
        home=root,
    )
    if result.returncode:
        lines = (result.stderr or result.stdout).decode(errors="replace").splitlines()
        words = [line for line in lines if line.strip() and "--verbose" not in line]
        raise ServerError(
            f"Neo4j's `{' '.join(arguments[:2])}` failed: {' '.join(words[-_LINES_QUOTED:])}"
        )
