"""Items of the YouTube Data API's videos.list, search.list and playlistItems.list."""

import html

from wvt_graph.errors import InputError
from wvt_graph.sources.platforms.record import Platform, Record, at

_THUMBNAILS = [
    f"snippet.thumbnails.{size}.url" for size in ("maxres", "standard", "high", "medium", "default")
]


def _fields(item: Record) -> Record | None:
    kind = at(item, "id.kind", "snippet.resourceId.kind", "kind")
    if kind not in (None, "youtube#video", "youtube#playlistItem"):
        return None
    listed_id = at(item, "contentDetails.videoId", "snippet.resourceId.videoId")
    fields = {
        "id": listed_id or at(item, "id.videoId", "id"),
        "published_at": at(item, "snippet.publishedAt"),
        "title": at(item, "snippet.title"),
        "tags": at(item, "snippet.tags") or [],
        "views": at(item, "statistics.viewCount"),
        "channel": at(item, "snippet.channelTitle"),
        "platform": "youtube",
        "description": at(item, "snippet.description"),
        "thumbnail": at(item, *_THUMBNAILS),
    }
    if listed_id:
        return {**fields, **_upload_of_listed(item)}
    if at(item, "id.videoId"):  # search.list alone escapes its texts for HTML
        texts = ("title", "channel", "description")
        return fields | {name: html.unescape(str(fields[name] or "")) for name in texts}
    return fields


def _upload_of_listed(item: Record) -> Record:
    """A playlist item's own time and channel say when and by whom the video was listed."""
    times, channels = ["contentDetails.videoPublishedAt"], ["snippet.videoOwnerChannelTitle"]
    is_upload_list = str(at(item, "snippet.playlistId")).startswith("UU")
    if is_upload_list:
        times.append("snippet.publishedAt")
        channels.append("snippet.channelTitle")
    if at(item, *times) is None:
        raise InputError(
            "it has no upload time: the video is private or deleted, "
            "or the request lacked part=contentDetails"
        )
    return {"published_at": at(item, *times), "channel": at(item, *channels)}


PLATFORM = Platform("YouTube Data API", ({"kind", "etag"}, {"snippet", "id"}), _fields)
