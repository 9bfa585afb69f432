import pytest

from wvt_graph.errors import SettingsError
from wvt_graph.settings import Connection, connection_from_environment, resolve_settings


def test_options_beat_environment_beats_file_beats_last_result(tmp_path, monkeypatch):
    (tmp_path / "wvt.toml").write_text('slot = "2d"\ndetail = 2\ngamma = 0.2\n')
    monkeypatch.setenv("WVT_SLOT", "4d")
    monkeypatch.setenv("WVT_DETAIL", "3")
    stored = {"slot": "1d", "detail": 0.5, "gamma": 0.1, "method": "paper"}

    settings = resolve_settings(tmp_path, {"slot": "1 Week", "detail": None}, stored)

    assert (settings.slot, settings.detail, settings.gamma) == ("7d", 3, 0.2)
    assert (settings.method, settings.timezone) == ("paper", "UTC")


@pytest.mark.parametrize(
    ("toml", "environment", "options", "message"),
    [
        ("", {}, {"slot": "5min"}, "'5min' for --slot: use a length from an hour to a month"),
        ("", {}, {"slot": "32d"}, "--slot"),
        ("", {}, {"gamma": float("nan")}, "--gamma"),
        ("", {"WVT_TIMEZONE": "Mars/Base"}, {}, "for WVT_TIMEZONE: use a name such as"),
        ("detial = 2", {}, {}, r"detial in .*wvt\.toml: the settings are method, slot"),
        ("slot = ", {}, {}, r"Cannot read .*wvt\.toml"),
    ],
)
def test_a_wrong_value_names_its_origin(tmp_path, monkeypatch, toml, environment, options, message):
    (tmp_path / "wvt.toml").write_text(toml)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SettingsError, match=message):
        resolve_settings(tmp_path, options)


def test_only_a_uri_names_another_server(monkeypatch):
    monkeypatch.setenv("NEO4J_PASSWORD", "12345678")
    assert connection_from_environment() is None

    monkeypatch.setenv("NEO4J_URI", "bolt://localhost:1")
    connection = connection_from_environment()
    assert connection.password.get_secret_value() == "12345678"
    assert "12345678" not in repr(connection)


@pytest.mark.parametrize("login", ["", "neo4j:secret@", "neo4j:se/c@ret@", "secret@"])
def test_an_address_never_shows_a_password(login):
    assert Connection(uri=f"neo4j+s://{login}localhost:1").address == "neo4j+s://localhost:1"
