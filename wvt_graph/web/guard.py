"""Who may ask, and what a browser may do with the answers."""

import re
import secrets
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import ip_address
from typing import Self
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wvt_graph.errors import SettingsError

TOKEN_VARIABLE = "WVT_TOKEN"
_TOKEN = re.compile(r"[\w.~+/=-]{16,200}", re.ASCII)
_HOST_HEADER = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^:]+))(?::\d+)?")
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-DNS-Prefetch-Control": "off",
}


@dataclass(frozen=True)
class Access:
    """Without a token, only requests that name the loopback are answered."""

    token: str | None

    @classmethod
    def on(cls, host: str, token: str | None) -> Self:
        """For a server on `host`. Beyond the loopback there is always a token."""
        if token and not _TOKEN.fullmatch(token):
            raise SettingsError(f"{TOKEN_VARIABLE} must be 16 to 200 letters, digits, - or _.")
        return cls(token or (None if is_loopback(host) else secrets.token_urlsafe(24)))

    def refusal(self, request: Request) -> Response | None:
        """What to answer in place of the page, if anything."""
        if self.token is None:
            return _refuse_other_hosts(request)
        # Browsers share cookies between ports, so two servers must not use one name.
        cookie = f"wvt-{sha256(self.token.encode()).hexdigest()[:8]}"
        if self._is_token(request.query_params.get("token")):
            return _swap_for_cookie(request, cookie, self.token)
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        if self._is_token(bearer if scheme.lower() == "bearer" else request.cookies.get(cookie)):
            return None
        return PlainTextResponse(
            "Open the address that `wvt serve` printed, or send `Authorization: Bearer TOKEN`.",
            401,
            {"WWW-Authenticate": "Bearer"},
        )

    def _is_token(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(), (self.token or "").encode())


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _refuse_other_hosts(request: Request) -> Response | None:
    """A page of another site can point its own name at the loopback, but must then send it."""
    named = _HOST_HEADER.fullmatch(request.headers.get("host", "").lower())
    if named and is_loopback(named[1] or named[2]):
        return None
    return PlainTextResponse(
        f"This server answers to localhost only. Set {TOKEN_VARIABLE} to use another name.", 400
    )


def _swap_for_cookie(request: Request, cookie: str, token: str) -> Response:
    """Takes the token out of the address, so that it is not copied along with a link."""
    rest = [pair for pair in request.query_params.multi_items() if pair[0] != "token"]
    response = RedirectResponse(f"?{urlencode(rest)}", 303)
    response.set_cookie(cookie, token, httponly=True, secure=request.url.scheme == "https")
    return response


def content_policy(*, styles: str, pictures: str, rest: str = "") -> str:
    """No script runs, and nothing loads but what is named."""
    return f"default-src 'none'; base-uri 'none'; style-src {styles}; img-src {pictures}; {rest}"


class Guard:
    """Middleware that checks each request, and puts the security headers on each response."""

    def __init__(self, app: ASGIApp, access: Access, remote_thumbnails: bool) -> None:
        self._app, self._access = app, access
        policy = content_policy(
            styles="'self'",
            pictures="'self' http: https:" if remote_thumbnails else "'self'",
            rest="media-src 'self'; form-action 'self'; frame-ancestors 'none'",
        )
        self._headers = _HEADERS | {"Content-Security-Policy": policy}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._headers)
            await send(message)

        answer = self._access.refusal(Request(scope)) or self._app
        await answer(scope, receive, send_guarded)
