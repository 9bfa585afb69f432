"""Neo4j Browser's files, unpacked so that its start page can run a script of wvt's first."""

from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from filelock import FileLock

from wvt_graph.browser.seed import seed_script
from wvt_graph.server.files import short_hash, write_private
from wvt_graph.server.jars import Jars

_START_PAGE = "browser/index.html"


def prepare_pages(jars: Jars) -> Path:
    """Return the folder from which Neo4j, with it on the class path, serves Browser."""
    folder, script = jars.home / "pages", seed_script()
    # The hash keeps a web browser from running the copy it cached of an older script.
    tag = f'<script src="wvt.js?{short_hash(script)}"></script>'
    with FileLock(jars.home / "pages.lock"), ZipFile(jars.browser) as package:
        if not folder.exists():
            with TemporaryDirectory(dir=jars.home) as scratch:
                package.extractall(Path(scratch, folder.name))
                Path(scratch, folder.name).rename(folder)
        start_page = package.read(_START_PAGE).decode().replace("</head>", f"{tag}</head>")
        write_private(folder / "browser" / "wvt.js", script)
        write_private(folder / _START_PAGE, start_page)
    return folder
