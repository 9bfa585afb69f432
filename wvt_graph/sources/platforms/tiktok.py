"""TikTok's own records, bare or as Zeeschuimer saves them. The Research API's are a flat table."""

from wvt_graph.errors import InputError
from wvt_graph.sources.platforms.record import Platform, Record, at


def _fields(post: Record) -> Record:
    author = at(post, "author.uniqueId", "author")
    handle = author if isinstance(author, str) else ""
    challenges = post.get("challenges")
    tags = [at(tag, "title") for tag in challenges] if isinstance(challenges, list) else None
    return {
        "id": post.get("id"),
        "published_at": post.get("createTime"),
        "title": post.get("desc"),
        "tags": tags or None,
        "views": at(post, "statsV2.playCount", "stats.playCount"),
        "channel": handle,
        "platform": "tiktok",
        "url": post.get("id") and f"https://www.tiktok.com/@{handle}/video/{post['id']}",
        "thumbnail": at(post, "video.cover"),
    }


def _captured_fields(capture: Record) -> Record | None:
    if at(capture, "data.createTime"):
        return _fields(capture["data"])
    if "tiktok" in str(capture["source_platform"]):
        return None  # a comment or a live stream
    raise InputError(f"it was captured from {capture['source_platform']}, not from TikTok")


WEB = Platform("TikTok", ({"createTime", "desc", "author"},), _fields)
ZEESCHUIMER = Platform("Zeeschuimer", ({"source_platform", "data"},), _captured_fields)
