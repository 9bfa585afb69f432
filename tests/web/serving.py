"""A real server on the loopback, and the hostile records that it is tested with."""

from contextlib import contextmanager
from threading import Thread

import httpx

from tests.samples import video
from wvt_graph.web.server import WebServer

MARKUP = "</title></svg></pre>\"'><script>alert(1)</script><img src=x onerror=alert(1)>{{7*7}}"
AWKWARD_ID = 'a/../b?c=1#d %41"é\\u0022'
SECRET = "not for the web"


def hostile_records(folder):
    """A topic of their own: every text is markup, and every address or file is one to refuse."""
    for name in ("secret.txt", "secret.mp4"):
        (folder / name).write_text(SECRET)
    tags = ["zorblax", "quenmire", MARKUP, "<b>bold</b>", "\u202ereversed"]
    records = [
        video(
            f"hostile-{number}",
            day=30 + number / 3,
            title=f"Zorblax quenmire {MARKUP}",
            tags=tags,
            views=10**7 - number,
            channel=f"{MARKUP}{number % 9}",
            description=MARKUP,
            url="javascript:alert(1)",
            thumbnail="javascript:alert(1)",
        )
        for number in range(27)
    ]
    records[0] |= {"id": AWKWARD_ID}
    records[1] |= {"url": "https://videos.invalid/1", "thumbnail": "https://videos.invalid/1.jpg"}
    records[2] |= {"media": str(folder / "secret.txt")}
    records[3] |= {"media": str(folder / "secret.mp4")}
    return records


@contextmanager
def serving(workspace, **options):
    """Yields a client of a server that runs for the block."""
    server = WebServer(workspace, port=0, **options)
    thread = Thread(target=server.run)
    thread.start()
    try:
        with httpx.Client(base_url=server.origin, trust_env=False, timeout=60) as client:
            yield client
    finally:
        server.stop()
        thread.join()
