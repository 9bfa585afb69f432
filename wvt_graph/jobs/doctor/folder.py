"""Checks of the workspace's folder, which need no server."""

import os
import shutil
from pathlib import Path

from wvt_graph.errors import SettingsError
from wvt_graph.home import PORTABLE_PARTS
from wvt_graph.jobs.doctor.findings import found
from wvt_graph.records.maintenance import Finding
from wvt_graph.server.files import ServerFiles
from wvt_graph.settings import resolve_settings

_LEAST_FREE_BYTES = 100_000_000


def check_folder(home: Path, server: ServerFiles) -> list[Finding]:
    parts = [home, server.root, server.data, *(home / part for part in PORTABLE_PARTS)]
    closed = [part for part in parts if os.path.lexists(part) and not _is_usable(part)]
    problem = "This user cannot use some parts of the workspace."
    remedy = "Run wvt as their owner, or change their owner."
    return found("access", problem, remedy, closed) or [*_settings(home), *_space(home, server)]


def check_leftovers(server: ServerFiles) -> list[Finding]:
    problem, remedy = "An interrupted first load left files.", "Run it again, or delete them."
    return found("unfinished_import", problem, remedy, list(server.root.glob("bulk")))


def _is_usable(part: Path) -> bool:
    return os.access(part, os.R_OK | os.W_OK if os.path.isdir(part) else os.R_OK)  # noqa: PTH112


def _settings(home: Path) -> list[Finding]:
    try:
        resolve_settings(home, {})
    except SettingsError as error:
        return [Finding(check="settings", problem=str(error), remedy="Correct it, or remove it.")]
    return []


def _space(home: Path, server: ServerFiles) -> list[Finding]:
    """A new result is written beside the old one, and logged as well."""
    graph = sum(file.stat().st_size for file in server.databases.glob("*/neostore*"))
    free, wanted = shutil.disk_usage(home).free, _LEAST_FREE_BYTES + graph // 2
    problem = f"The workspace's disk has only {free / 1e6:,.0f} MB free."
    remedy = f"Make room for at least {wanted / 1e6:,.0f} MB."
    return [Finding(check="disk", problem=problem, remedy=remedy)] if free < wanted else []
