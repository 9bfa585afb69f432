import time

import psutil
import pytest

from wvt_graph.server.class_archive import ClassArchive
from wvt_graph.server.jars import Jars
from wvt_graph.server.java import run_java

pytestmark = pytest.mark.skipif(not psutil.LINUX, reason="moves the cache by XDG_CACHE_HOME")

USED = "org/neo4j/cypher/internal/runtime/slotted/pipes/UnwindSlottedPipe"


@pytest.fixture
def jars(tmp_path, monkeypatch):
    """Without the jars, an archive holds only Java's own classes and is quick to build."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "my cache"))
    jars = Jars()
    jars.folder.mkdir(parents=True)
    return jars


def test_a_used_server_leaves_an_archive_that_java_accepts(jars, server_at):
    files, archive = server_at().files, ClassArchive(jars)
    assert "DumpLoadedClassList" in archive.java_options(files)[0]
    files.loaded_classes.write_text(f"java/lang/Object\n{USED}\n{'x' * 5000}\n@lambda-pro")
    archive.learn_from(files)
    deadline = time.monotonic() + 120
    while any(jars.home.glob("*.txt")) and time.monotonic() < deadline:
        time.sleep(0.05)

    (option,) = archive.java_options(files)
    assert option == f"-XX:SharedArchiveFile={archive.path}"
    assert run_java("-Xshare:on", option, "-cp", jars.class_path, "-version").returncode == 0


def test_a_server_that_wrote_nothing_teaches_nothing(jars, server_at):
    files = server_at().files
    files.loaded_classes.write_text("java/lang/Object\n")
    ClassArchive(jars).learn_from(files)
    assert list(jars.home.iterdir()) == [jars.folder]


def test_other_jars_need_another_archive(jars):
    before = ClassArchive(jars).path
    (jars.folder / "new.jar").touch()
    assert ClassArchive(jars).path != before
