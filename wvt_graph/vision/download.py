"""Download a picture from an address that a stranger wrote, without reaching anything private."""

import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse
from ipaddress import IPv6Address, ip_address, ip_network
from string import punctuation
from threading import Timer
from time import monotonic
from urllib.parse import SplitResult, quote, urljoin, urlsplit

from wvt_graph.errors import InputError

MAX_BYTES = 10_000_000
MAX_SECONDS = 20.0
MAX_REDIRECTS = 5
_PORTS = {"http": 80, "https": 443}
_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")


def is_public(address: str) -> bool:
    """Whether an IP address is one host on the internet, also when it wraps an IPv4 address."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        translated = ip_address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 else None
        if wrapped := ip.ipv4_mapped or ip.sixtofour or translated:
            return is_public(str(wrapped))
        return ip in _GLOBAL_UNICAST and ip.is_global
    return ip.is_global and not ip.is_multicast


def download(
    url: str, allowed: Callable[[str], bool] | None = None, seconds: float = MAX_SECONDS
) -> bytes:
    """The picture at an http or https address. Each redirect is checked as the first address is."""
    deadline = monotonic() + seconds
    try:
        for _ in range(MAX_REDIRECTS + 1):
            with _get(urlsplit(url), allowed or is_public, deadline) as response:
                location = response.getheader("Location")
                if not (location and 300 <= response.status < 400):
                    return _picture(response)
            url = urljoin(url, location)
    except (OSError, HTTPException, ValueError) as error:
        reason = f"no whole answer in {seconds:g} s" if monotonic() >= deadline else error
        raise InputError(f"it cannot be fetched ({reason})") from error
    raise InputError(f"it redirects more than {MAX_REDIRECTS} times")


def _picture(response: HTTPResponse) -> bytes:
    if response.status != HTTPStatus.OK:
        raise InputError(f"its server answers with status {response.status}")
    if response.getheader("Content-Type", "").startswith("text/"):
        raise InputError("it is a page, not a picture")
    content = response.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise InputError(f"it is larger than {MAX_BYTES:,} bytes")
    if response.length:
        raise InputError("its server sent only part of it")
    return content


@contextmanager
def _get(
    url: SplitResult, allowed: Callable[[str], bool], deadline: float
) -> Iterator[HTTPResponse]:
    if url.scheme not in _PORTS or not url.hostname:
        raise InputError("it is not an http or https address")
    port = url.port or _PORTS[url.scheme]
    with _connect(url.hostname, port, allowed, deadline) as plain, _ending_at(deadline, plain):
        connection = HTTPConnection(url.hostname, port)
        connection.default_port = _PORTS[url.scheme]
        connection.sock = (
            _tls().wrap_socket(plain, server_hostname=url.hostname)
            if url.scheme == "https"
            else plain
        )
        try:
            target = quote(url._replace(scheme="", netloc="", fragment="").geturl(), punctuation)
            connection.request(
                "GET", target or "/", headers={"User-Agent": "wvt", "Accept": "image/*"}
            )
            with connection.getresponse() as response:
                yield response
        finally:
            connection.close()


def _connect(
    host: str, port: int, allowed: Callable[[str], bool], deadline: float
) -> socket.socket:
    """Connect to an address that was checked, so that a second look-up cannot give another."""
    addresses = [
        str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    ]
    if not all(map(allowed, addresses)):
        raise InputError("it is not a public address")
    for address in addresses[:-1]:
        with suppress(OSError):
            return socket.create_connection((address, port), max(deadline - monotonic(), 0) / 2)
    return socket.create_connection((addresses[-1], port), max(deadline - monotonic(), 0))


@contextmanager
def _ending_at(deadline: float, connected: socket.socket) -> Iterator[None]:
    """Cut the line in time: a socket's own time-out restarts with every byte that drips in."""

    def cut() -> None:
        with suppress(OSError):
            line.shutdown(socket.SHUT_RDWR)

    connected.settimeout(None)
    with connected.dup() as line:
        timer = Timer(deadline - monotonic(), cut)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            if monotonic() >= deadline:
                raise TimeoutError


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
