"""The settings of one start: the fixed ones, those of this machine, and the user's own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from wvt_graph.errors import ServerError
from wvt_graph.server.ports import LOOPBACK

_FIXED_SETTINGS = Path(__file__).with_name("neo4j.conf")
_FIXED_FOLDERS = {
    f"server.directories.{name}" for name in ("data", "logs", "transaction.logs.root")
}
_JAVA_OPTION = "server.jvm.additional"
_INITIAL_HEAP = "server.memory.heap.initial_size"
_LARGEST_HEAP = "server.memory.heap.max_size"
_PAGE_POLICY = "dbms.security.http_static_content_security_policy_header"


@dataclass(frozen=True)
class Configuration:
    settings: dict[str, str]
    java_options: list[str]
    bolt_address: str
    http_address: str

    @classmethod
    def build(cls, custom: Path, ports: Mapping[str, int], memory: int) -> Self:
        """Combine the three sources for a machine of `memory` bytes; the user's entries win."""
        entries = [*_read(_FIXED_SETTINGS), *(_read(custom) if custom.exists() else ())]
        settings = _memory_settings(memory)
        settings |= {name: value for name, value in entries if name != _JAVA_OPTION}
        try:
            bolt = _place_connector(settings, "bolt", ports["bolt"])
            http = _place_connector(settings, "http", ports["http"])
        except ValueError as error:
            raise ServerError(f"Cannot use a listen_address in {custom}: {error}.") from error
        settings.setdefault(_PAGE_POLICY, _page_policy(settings["server.bolt.advertised_address"]))
        # Neo4j leaves these three settings to whatever launches it.
        options = [f"-Xms{settings[_INITIAL_HEAP]}", f"-Xmx{settings[_LARGEST_HEAP]}"]
        options += [value for name, value in entries if name == _JAVA_OPTION]
        return cls(settings, options, bolt, http)

    def text(self) -> str:
        lines = [f"{name}={value}\n" for name, value in self.settings.items()]
        return "".join(
            ["# Rewritten at each start. Put your settings in ../custom.conf.\n", *lines]
        )


def fixed_java_options() -> list[str]:
    return [value for name, value in _read(_FIXED_SETTINGS) if name == _JAVA_OPTION]


def _read(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), start=1):
        name, equals, value = (part.strip() for part in line.partition("="))
        if name.startswith("#") or not line.strip():
            continue
        if not (name and equals):
            raise ServerError(f"Cannot read line {number} of {path}: write it as name=value.")
        if name in _FIXED_FOLDERS:
            raise ServerError(f"Remove {name} from {path}: that folder is part of the workspace.")
        yield name, value


def _memory_settings(memory: int) -> dict[str, str]:
    """Ceilings that leave most of the machine to mining. Both areas grow only with use."""
    megabytes = memory >> 20
    return {
        _INITIAL_HEAP: "256m",
        _LARGEST_HEAP: f"{min(max(megabytes // 6, 512), 16_384)}m",
        "server.memory.pagecache.size": f"{min(max(megabytes // 8, 64), 16_384)}m",
    }


def _place_connector(settings: dict[str, str], connector: str, free_port: int) -> str:
    """Fill in the connector's addresses, and return the one at which this machine reaches it."""
    listen = f"server.{connector}.listen_address"
    wanted = urlsplit(f"//{settings.get(listen, '')}")
    port = wanted.port or free_port
    host = wanted.netloc.removesuffix(f":{port}") or settings["server.default_listen_address"]
    settings[listen] = f"{host}:{port}"
    reached = LOOPBACK if host in ("0.0.0.0", "[::]") else host
    advertised = settings.get("server.default_advertised_address", reached)
    settings.setdefault(f"server.{connector}.advertised_address", f"{advertised}:{port}")
    return f"{reached}:{port}"


def _page_policy(bolt_address: str) -> str:
    """Confine Browser to this server: it calls other hosts even with telemetry off."""
    addresses = dict.fromkeys([bolt_address, bolt_address.replace(LOOPBACK, "localhost")])
    bolt = " ".join(f"{scheme}://{address}" for address in addresses for scheme in ("ws", "http"))
    return (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
        f"font-src 'self' data:; frame-ancestors 'none'; connect-src 'self' {bolt}"
    )
