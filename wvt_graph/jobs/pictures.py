"""The keyframes kept in the workspace, as JPEG."""

import re
from pathlib import Path

from wvt_graph.errors import NotFoundError
from wvt_graph.vision.shelf import Shelf


def picture(home: Path, digest: str, second: float | None) -> bytes:
    """The keyframe of a reel nearest to a second, or to its middle, which is seldom an intro."""
    shelf = Shelf(home)
    if re.fullmatch("[0-9a-f]{32}", digest) and (shelf.reels / digest).exists():
        reel = shelf.reel(digest)
        if len(reel.keyframes):
            distances = abs(
                reel.keyframe_seconds - (reel.seconds / 2 if second is None else second)
            )
            return reel.jpeg_of(int(distances.argmin()))
    raise NotFoundError(f"The workspace has no keyframes of {digest!r}.")
