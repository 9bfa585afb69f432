"""Videos of PeerTube's REST API and of Sepia Search."""

from wvt_graph.sources.platforms.record import Platform, Record, at


def _fields(video: Record) -> Record | None:
    if "videosLength" in video:  # a playlist
        return None
    host, path = at(video, "channel.host", "account.host"), video.get("thumbnailPath")
    return {
        "id": video["uuid"],  # `id` is only a row number on one server
        "published_at": video.get("publishedAt"),
        "title": video.get("name"),
        "tags": video.get("tags") or [],
        "views": video.get("views"),
        "channel": at(video, "channel.displayName", "account.displayName", "channel.name"),
        "platform": "peertube",
        "description": at(video, "description", "truncatedDescription"),
        "url": video.get("url"),
        "thumbnail": video.get("thumbnailUrl") or (host and path and f"https://{host}{path}"),
    }


PLATFORM = Platform(
    "PeerTube", ({"uuid", "publishedAt", "name"}, {"uuid", "videosLength"}), _fields
)
