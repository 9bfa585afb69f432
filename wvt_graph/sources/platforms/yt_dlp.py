"""yt-dlp's `.info.json` files and `-j` lines."""

from wvt_graph.errors import InputError
from wvt_graph.sources.platforms.record import Platform, Record, at


def _fields(info: Record) -> Record | None:
    if info.get("_type") in ("playlist", "multi_video") or info.get("ie_key") == "YoutubeTab":
        return None
    time = at(info, "timestamp", "upload_date", "release_timestamp", "release_date")
    if time is None:
        raise InputError("it has no upload date: run yt-dlp without --flat-playlist")
    site = str(at(info, "extractor_key", "ie_key", "extractor") or "").lower().partition(":")[0]
    # For TikTok, yt-dlp shortens the caption to make a title, and lists no hashtags.
    captioned = site == "tiktok"
    fields = {
        # On sites that it does not know, yt-dlp takes a file's name as the id.
        "id": None if site == "generic" else info.get("id"),
        "published_at": time,
        "title": at(info, "description", "title") if captioned else at(info, "title", "fulltitle"),
        "views": info.get("view_count"),
        "channel": at(info, "uploader", "channel")
        if captioned
        else at(info, "channel", "uploader"),
        "platform": site,
        "description": info.get("description"),
        "url": at(info, "webpage_url", "original_url", "url"),
        "thumbnail": info.get("thumbnail"),
    }
    return fields | {"tags": info.get("tags") or (None if captioned else [])}


PLATFORM = Platform(
    "yt-dlp",
    ({"extractor"}, {"extractor_key"}, {"ie_key"}, {"_type", "id", "title"}, {"webpage_url", "id"}),
    _fields,
)
