import pytest

from wvt_graph.errors import ServerError
from wvt_graph.server.configuration import Configuration

GIB = 2**30


@pytest.fixture
def configure(tmp_path):
    def build(text="", memory=24 * GIB):
        custom = tmp_path / "custom.conf"
        custom.write_text(text, "utf-8", newline="")
        return Configuration.build(custom, {"bolt": 7700, "http": 7500}, memory)

    return build


@pytest.mark.parametrize(
    ("memory", "heap", "page_cache"),
    [(1, "512m", "128m"), (24, "4096m", "3072m"), (512, "16384m", "16384m")],
)
def test_memory_follows_the_machine(configure, memory, heap, page_cache):
    configuration = configure(memory=memory * GIB)
    assert f"-Xmx{heap}" in configuration.java_options
    assert configuration.settings["server.memory.pagecache.size"] == page_cache


def test_own_settings_win_as_notepad_saves_them(configure):
    configuration = configure(
        "\ufeffserver.memory.heap.max_size = 9g\r\n\r\n# why\r\n"
        "db.tx_log.preallocate=true\r\nserver.jvm.additional=-Da=b\r\n"
    )
    assert "-Xmx9g" in configuration.java_options
    assert configuration.java_options[-1] == "-Da=b"
    assert configuration.text().count("db.tx_log.preallocate") == 1
    assert configuration.settings["db.tx_log.preallocate"] == "true"


@pytest.mark.parametrize(
    ("line", "listens", "reached"),
    [
        ("", "127.0.0.1:7700", "127.0.0.1:7700"),
        ("server.bolt.listen_address=:9000", "127.0.0.1:9000", "127.0.0.1:9000"),
        ("server.bolt.listen_address=[::1]:9000", "[::1]:9000", "[::1]:9000"),
        ("server.bolt.listen_address=localhost", "localhost:7700", "localhost:7700"),
        ("server.default_listen_address=0.0.0.0", "0.0.0.0:7700", "127.0.0.1:7700"),
    ],
)
def test_addresses_follow_own_settings(configure, line, listens, reached):
    configuration = configure(line)
    assert configuration.settings["server.bolt.listen_address"] == listens
    assert configuration.bolt_address == reached
    assert f"ws://{reached}" in configuration.text()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nheap 4g", "line 2 of .*custom.conf"),
        ("server.http.listen_address=:x", "custom.conf"),
        ("server.directories.data=/big", "Remove server.directories.data"),
    ],
)
def test_a_wrong_entry_is_named(configure, text, message):
    with pytest.raises(ServerError, match=message):
        configure(text)
