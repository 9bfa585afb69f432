"""The JSON records of video sites and downloaders, told apart by their keys."""

from collections.abc import Mapping

from wvt_graph.sources.platforms import peertube, tiktok, youtube_api, yt_dlp
from wvt_graph.sources.platforms.record import Platform

_PLATFORMS = (
    yt_dlp.PLATFORM,
    youtube_api.PLATFORM,
    tiktok.ZEESCHUIMER,
    tiktok.WEB,
    peertube.PLATFORM,
)
_MARKS = [(mark, platform) for platform in _PLATFORMS for mark in platform.marks]


def platform_of(record: Mapping[str, object]) -> Platform | None:
    keys = record.keys()
    if "published_at" in keys:  # a plain record, whatever other columns its owner keeps
        return None
    return next((platform for mark, platform in _MARKS if keys >= mark), None)
