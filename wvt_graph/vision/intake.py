"""Get every media file's reel onto the shelf, decoding only content that was never seen."""

from collections.abc import Iterable
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

import polars as pl

from wvt_graph.progress import Progress
from wvt_graph.vision.reel import Reel
from wvt_graph.vision.shelf import FILES, FORMAT, Shelf, digest_of, names_in
from wvt_graph.vision.tasks import cannot_open, extract_file
from wvt_graph.vision.workers import open_workers

_MOST_THREADS = 4
_DIGESTS = pl.Schema({"media": pl.String, "digest": pl.String, "failure": pl.String})


class _File(NamedTuple):
    media: str
    stamp: str | None = None  # changes when the content may have
    digest: str | None = None
    failure: str | None = None
    size: int = 0


def take_in(
    shelf: Shelf, paths: Iterable[str], scheduler: str | None, progress: Progress
) -> pl.DataFrame:
    """For each path, the digest of its reel or else the failure that left it without one."""
    shelved = names_in(shelf.reels)
    known = {row[0]: _File(*row) for row in shelf.read_table("files", FILES).rows()}
    # Unlike an executor, this pool hands out many files at a time: most only need a `stat`.
    with progress.step("Looking at media"), ThreadPool(_MOST_THREADS) as threads:
        files = threads.map(lambda path: _identify(known.get(path, _File(path)), shelved), paths)
    shelf.write_table("files", pl.DataFrame([file[:3] for file in files], FILES, orient="row"))

    # Largest first, so that no core is left with a long video when the others have finished.
    files.sort(key=lambda file: -file.size)
    unread = {
        file.digest: file.media for file in files if file.digest and file.digest not in shelved
    }
    failures = _extract_all(shelf, unread, scheduler, progress) if unread else {}
    rows = [
        (file.media, None, failures[file.digest])
        if file.digest in failures
        else (file.media, file.digest, file.failure)
        for file in files
    ]
    return pl.DataFrame(rows, _DIGESTS, orient="row")


def _identify(known: _File, shelved: set[str]) -> _File:
    try:
        status = Path(known.media).stat()
        if not S_ISREG(status.st_mode):
            return _File(known.media, failure="it is not a file")
        stamp = f"{FORMAT} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
        digest = known.digest if stamp == known.stamp else digest_of(Path(known.media))
    except OSError as error:
        # People delete or unplug videos once they are read. What was learnt from them stays.
        return known if known.digest in shelved else _File(known.media, failure=cannot_open(error))
    return _File(known.media, stamp, digest, size=status.st_size)


def _extract_all(
    shelf: Shelf, unread: dict[str, str], scheduler: str | None, progress: Progress
) -> dict[str, str]:
    """Shelve each reel as it comes. Returns the failures that another run may not meet."""
    digests, failures = {path: digest for digest, path in unread.items()}, {}
    with progress.step("Reading media", len(unread)) as advance, open_workers(scheduler) as workers:
        # Files side by side use cores best. Only cores left over go to the decoders' threads.
        extract = partial(
            extract_file, threads=min(_MOST_THREADS, max(1, workers.cores // len(unread)))
        )
        for path, outcome in workers.map(extract, digests):
            if isinstance(outcome, Reel):
                shelf.store(digests[path], outcome)
            else:
                failures[digests[path]] = outcome or "the decoder crashed on it"
            advance(1)
    return failures
