"""Thumbnails as media for videos that have none. They are downloaded only on request."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.output.files import atomic_output
from wvt_graph.progress import Progress
from wvt_graph.records.footage import MediaProblem

THUMBNAILS = Path("footage", "thumbnails")
_DOWNLOADS_AT_ONCE = 8


def fetch_thumbnails(home: Path, videos: pl.DataFrame, progress: Progress) -> list[MediaProblem]:
    """Download each `thumbnail` that is not here yet, and report those that cannot be had."""
    from wvt_graph.vision.download import download

    def fetch(url: str) -> str | None:
        try:
            content = download(url)
        except InputError as error:
            return str(error)
        with atomic_output(_file(home, url)) as draft:
            draft.write_bytes(content)
        return None

    (home / THUMBNAILS).mkdir(parents=True, exist_ok=True)
    urls = [url for url in videos["thumbnail"].unique().sort() if not _file(home, url).exists()]
    problems = {}
    with (
        progress.step("Fetching thumbnails", len(urls)) as advance,
        ThreadPoolExecutor(_DOWNLOADS_AT_ONCE) as threads,
    ):
        for url, problem in zip(urls, threads.map(fetch, urls), strict=True):
            problems[url] = problem
            advance(1)
    return [
        MediaProblem(video=video, source=url, problem=problem)
        for video, url in videos.select("video", "thumbnail").sort("video").iter_rows()
        if (problem := problems.get(url))
    ]


def fetched_thumbnails(home: Path, urls: Iterable[str]) -> dict[str, str]:
    """The file of each address that has been fetched. Files of any other address are deleted."""
    wanted = {_file(home, url): url for url in urls}
    present = set((home / THUMBNAILS).glob("*"))
    for file in present - wanted.keys():
        file.unlink()
    return {url: str(file) for file, url in wanted.items() if file in present}


def _file(home: Path, url: str) -> Path:
    return home / THUMBNAILS / sha256(url.encode()).hexdigest()[:32]
