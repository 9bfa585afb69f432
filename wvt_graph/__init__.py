"""Turn a stream of web videos into topics, kept in Neo4j.

>>> with Workspace("corpus") as workspace:
...     workspace.discover("videos.jsonl")
...     names = [topic.name for topic in workspace.topics(limit=10)]
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wvt_graph.errors import WvtError
from wvt_graph.progress import Progress

__version__ = "0.1.0"

if TYPE_CHECKING:
    from wvt_graph.api import Workspace
    from wvt_graph.options import Listener
    from wvt_graph.settings import Connection, Settings
else:
    # Imported at first use, so that `wvt --help` and worker processes load no driver.
    _LAZY = {
        "Workspace": "api",
        "Listener": "options",
        "Connection": "settings",
        "Settings": "settings",
    }

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


__all__ = ["Connection", "Listener", "Progress", "Settings", "Workspace", "WvtError"]
