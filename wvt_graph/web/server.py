"""Runs the viewer and the API on a socket."""

import os
import socket
from urllib.parse import quote

import uvicorn

from wvt_graph.api import Workspace
from wvt_graph.errors import ServerError
from wvt_graph.web.app import create_app
from wvt_graph.web.guard import TOKEN_VARIABLE, Access

DEFAULT_PORT = 8750
_GRACE_SECONDS = 2  # a browser holds on to a paused video's response for as long as it likes


class WebServer:
    """Listens from the moment it is made, so its `url` can be given out before it runs."""

    def __init__(
        self,
        workspace: Workspace,
        host: str = "127.0.0.1",
        port: int | None = None,
        *,
        remote_thumbnails: bool = False,
    ) -> None:
        self.access = Access.on(host, os.environ.get(TOKEN_VARIABLE))
        config = uvicorn.Config(
            create_app(workspace, self.access, remote_thumbnails=remote_thumbnails),
            log_level="warning",
            lifespan="off",
            ws="none",
            server_header=False,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        self._server = uvicorn.Server(config)
        self._socket = _listen(host, port)
        name = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        self.origin = (
            f"http://{f'[{name}]' if ':' in name else name}:{self._socket.getsockname()[1]}"
        )

    @property
    def url(self) -> str:
        """The address to open first."""
        token = self.access.token
        return f"{self.origin}/?token={quote(token, safe='')}" if token else f"{self.origin}/"

    def run(self) -> None:
        """Answer requests until a signal comes, or `stop` is called."""
        with self._socket:
            self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port named: the usual one, or any other if that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, DEFAULT_PORT if port is None else port), family=family
        )
    except (OSError, TypeError) as error:  # the second for a name that cannot be encoded
        if port is None:
            return _listen(host, 0)
        raise ServerError(
            f"Cannot listen on {host}: {error}. Try another --host or --port."
        ) from error
    # Without it, a body waits 40 ms for the client to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
