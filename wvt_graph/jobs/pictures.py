"""The keyframes kept in the workspace, as JPEG."""

import re
from contextlib import suppress
from pathlib import Path

from wvt_graph.errors import NotFoundError
from wvt_graph.vision.shelf import Shelf


def picture(home: Path, name: str) -> bytes:
    """An NDK cluster's picture, or a reel's keyframe nearest its middle: seldom an intro."""
    shelf = Shelf(home)
    with suppress(FileNotFoundError):
        if re.fullmatch(r"k-[0-9a-f-]{1,40}", name):
            return (shelf.pictures / f"{name}.jpg").read_bytes()
        if re.fullmatch(r"[0-9a-f]{32}", name) and len((reel := shelf.reel(name)).keyframes):
            return reel.jpeg_of(int(abs(reel.keyframe_seconds - reel.seconds / 2).argmin()))
    raise NotFoundError(f"The workspace has no picture named {name!r}.")
