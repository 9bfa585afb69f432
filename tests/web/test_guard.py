import pytest

from tests.web.serving import serving
from wvt_graph.errors import ServerError, SettingsError
from wvt_graph.web.guard import Access
from wvt_graph.web.server import WebServer

TOKEN = "a-token-of-enough-length"
PATHS = ["/", "/api/status", "/openapi.json", "/static/style.css", "/media/stray-1", "/none"]


def test_the_server_listens_on_the_loopback(client):
    assert client.base_url.host == "127.0.0.1"


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:9", "127.0.0.1:8750", "[::1]:80"])
def test_the_loopbacks_names_are_answered(client, host):
    assert client.get("/api/status", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host",
    ["site.invalid", "localhost.site.invalid", "127.0.0.1.site.invalid", "localhost:1@a.invalid"],
)
def test_any_other_name_is_refused(client, host):
    assert {client.get(path, headers={"Host": host}).status_code for path in PATHS} == {400}


def test_every_answer_forbids_scripts_frames_and_other_sites(client):
    for path in PATHS:
        headers = client.get(path, headers={"Origin": "https://site.invalid"}).headers
        assert headers["content-security-policy"].startswith("default-src 'none';")
        assert "frame-ancestors 'none'" in headers["content-security-policy"]
        assert headers["x-content-type-options"] == "nosniff"
        assert headers["cross-origin-resource-policy"] == "same-origin"
        assert "access-control-allow-origin" not in headers


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "desk.invalid"])
def test_any_address_but_the_loopback_gets_a_token_of_its_own(host):
    first, second = Access.on(host, None).token, Access.on(host, "").token
    assert len(first) >= 32
    assert first != second


def test_a_guessable_token_is_refused():
    with pytest.raises(SettingsError, match="WVT_TOKEN"):
        Access.on("0.0.0.0", "secret")


def test_with_a_token_nothing_is_answered_without_it(mined, monkeypatch):
    monkeypatch.setenv("WVT_TOKEN", TOKEN)
    with serving(mined) as client:
        assert {client.get(path).status_code for path in PATHS} == {401}
        for wrong in ("", "é", TOKEN[:-1]):
            assert client.get("/", params={"token": wrong}).status_code == 401
        assert client.get("/", headers={"Authorization": "Bearer wrong"}).status_code == 401
        bearer = {"Authorization": f"Bearer {TOKEN}", "Host": "desk.invalid"}
        assert client.get("/api/status", headers=bearer).status_code == 200

        opened = client.get(f"/api/topics?limit=1&token={TOKEN}", follow_redirects=True)
        assert opened.url.raw_path == b"/api/topics?limit=1"
        assert "httponly" in opened.history[0].headers["set-cookie"].lower()
        assert client.get("/").status_code == 200


def test_a_port_in_use_is_explained(client, mined):
    with pytest.raises(ServerError, match="--port"):
        WebServer(mined, port=client.base_url.port)
