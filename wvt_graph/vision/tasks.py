"""What a worker is asked to do. This module loads no codec, so the process that asks need not."""

from pathlib import Path

from wvt_graph.vision.reel import Reel


def extract_file(path: str, threads: int) -> Reel | str:
    """A file's reel, or why this worker could make none."""
    from wvt_graph.vision.extraction import extract

    try:
        return extract(Path(path), threads)
    except OSError as error:
        return cannot_open(error)
    except Exception as error:  # noqa: BLE001 (one strange file must not stop the rest)
        return f"it cannot be decoded ({error})"


def cannot_open(error: OSError) -> str:
    return f"it cannot be opened ({error.strerror})"
