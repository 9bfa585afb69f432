"""Gives each workspace ports of its own, and the same ones on every start."""

import json
import os
import socket
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from filelock import FileLock

from wvt_graph.errors import ServerError
from wvt_graph.server.files import ServerFiles, cache_folder, write_private

LOOPBACK = "127.0.0.1"
USUAL_PORTS = {"bolt": 7687, "http": 7474}
_PORTS_TRIED = 10_000


def claim_ports(files: ServerFiles) -> dict[str, int]:
    """A free port for each connector: one this workspace had before, else one nobody has had.

    The user's workspaces are listed in the cache, so that none takes the ports of another that
    is stopped or still starting.
    """
    register = cache_folder() / "workspaces.json"
    with FileLock(register.with_suffix(".lock")):
        listed = {Path(name) for name in _read_lists(register).get("ports", [])}
        others = {path: ports for path in listed - {files.ports} if (ports := _read_lists(path))}
        taken = {port for ports in others.values() for port in chain(*ports.values())}
        history = _read_lists(files.ports)
        chosen = {}
        for connector, usual in USUAL_PORTS.items():
            earlier = [port for port in history.get(connector, []) if port not in taken]
            used = taken.union(*history.values())
            unused = (port for port in range(usual, usual + _PORTS_TRIED) if port not in used)
            chosen[connector] = _first_free(chain(earlier, unused))
            history[connector] = list(dict.fromkeys([*earlier, chosen[connector]]))
        write_private(files.ports, json.dumps(history))
        write_private(register, json.dumps({"ports": sorted(map(str, [*others, files.ports]))}))
    return chosen


def _read_lists(path: Path) -> dict[str, list[Any]]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads(path.read_bytes()))
    return {}


def _first_free(candidates: Iterable[int]) -> int:
    for port in candidates:
        # macOS lets a loopback socket shadow another program's wildcard one, so try both.
        if _can_bind(LOOPBACK, port) and _can_bind("", port):
            return port
    raise ServerError(f"Neo4j cannot listen on any port of {LOOPBACK}.")


def _can_bind(host: str, port: int) -> bool:
    with socket.socket() as probe, suppress(OSError):
        # Connections that linger from the last run do not count. Windows ignores them anyway.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        probe.bind((host, port))
        return True
    return False
