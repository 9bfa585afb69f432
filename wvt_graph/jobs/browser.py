"""Finds the Neo4j Browser of the server in use."""

from contextlib import suppress
from urllib.parse import urlencode, urlsplit

from wvt_graph.errors import GraphError
from wvt_graph.session import Session

_USUAL_SETTINGS = {"server.http.advertised_address": ":7474"}


def browser_url(session: Session) -> str:
    """An address that fills in all of the login but the password."""
    connection = session.graph.connection
    if connection.browser_url:
        return connection.browser_url
    settings = dict(_USUAL_SETTINGS)
    with suppress(GraphError):
        settings |= {row["name"]: row["value"] for row in session.graph.rows("read/http_settings")}
    bolt = urlsplit(connection.address)
    scheme = "https" if settings.get("server.https.enabled") == "true" else "http"
    port = settings[f"server.{scheme}.advertised_address"].rpartition(":")[2]
    # The host that answers on Bolt is one this machine reaches; the advertised one may not be.
    host = bolt.netloc.removesuffix(f":{bolt.port}")
    login = {"dbms": f"{bolt.scheme}://{connection.username}@{bolt.netloc}"}
    login |= {"db": connection.database} if connection.database else {}
    return f"{scheme}://{host}:{port}/browser/?{urlencode(login, safe=':/@')}"
