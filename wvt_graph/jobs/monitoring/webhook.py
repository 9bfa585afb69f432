"""Posts alerts to the user's address, each at least once."""

from http.client import HTTPException
from threading import Event
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from wvt_graph.errors import SettingsError
from wvt_graph.records import Alert
from wvt_graph.store.alerts import read_pending
from wvt_graph.store.writer import Writer

TIMEOUT_SECONDS = 10.0
PAUSES_SECONDS = (0.0, 0.5, 2.0)  # before each attempt
_REFUSALS_OF_ONE_ALERT = (400, 413, 422)


class _NoRedirects(HTTPRedirectHandler):
    """A redirected POST would arrive without its alert, and look like a success."""

    def redirect_request(self, *_arguments: object) -> None:
        return None


class Webhook:
    """Its address may hold a secret, so no message quotes it."""

    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable or parts.username or not (url.isascii() and url.isprintable()) or " " in url:
            raise SettingsError("--webhook needs an http or https address, with no login in it.")
        self._url = url

    def deliver(self, writer: Writer, stop: Event) -> tuple[int, str | None]:
        """Send the pending alerts in order. Returns how many are left for a later run, and why."""
        pending = read_pending(writer)
        left, problem = len(pending), None
        for alert in pending:
            error = self._send(alert, stop)
            if error is None:
                writer.run("write/alert_sent", id=alert.id)
                left -= 1
                continue
            problem = _explain(error)
            if not (isinstance(error, HTTPError) and error.code in _REFUSALS_OF_ONE_ALERT):
                break
        return left, problem

    def _send(self, alert: Alert, stop: Event) -> Exception | None:
        headers = {"Content-Type": "application/json", "Idempotency-Key": alert.id}
        request = Request(self._url, alert.model_dump_json().encode(), headers)
        error: Exception = InterruptedError("the run was stopped")
        for pause in PAUSES_SECONDS:
            if stop.wait(pause):
                break
            try:
                build_opener(_NoRedirects).open(request, timeout=TIMEOUT_SECONDS).close()
            except (OSError, HTTPException) as failure:
                error = failure
            else:
                return None
        return error


def _explain(error: Exception) -> str:
    if isinstance(error, HTTPError):
        return f"it answered with status {error.code}"
    return str(getattr(error, "reason", error)) or type(error).__name__
