"""Which column of a table holds which field of a video."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from wvt_graph.errors import InputError
from wvt_graph.sources.options import FIELDS, ReadOptions
from wvt_graph.sources.table import Table, as_text, check_width, is_blank

HEADER_ROWS = 30  # how far down a header is looked for
EXPORTED_FIELDS = (*FIELDS, "date_only")
RESULT_COLUMNS = ("event_id", "topic_id", "topic", "corrected", "sources")
OWN_PREFIX = "extra."  # marks a user's column in an export, where its name is taken

# Likeliest first. Case, spaces and punctuation do not count.
_USUAL_NAMES = {
    "id": """video_id id.videoId contentDetails.videoId youtube_id yt_id id uuid post_id item_id
        aweme_id vid""",
    "published_at": """published_at video_published_at contentDetails.videoPublishedAt
        snippet.publishedAt published_at_sql publish_date publish_time published published_date
        published_time published_on date_published publication_date pub_date video_publish_time
        video_publish_date upload_time uploaded_at upload_date uploaded date_uploaded uploaded_on
        create_time create_time_iso created_at created_time created_utc created creation_date
        posted_at posted post_date date_posted release_date unix_timestamp timestamp datetime
        date time fecha datum""",
    "title": """title video_title snippet.title video_name headline titre titel título titulo
        titolo name caption text body""",
    "tags": """tags video_tags snippet.tags tag_list keywords hashtags hashtag_names tag""",
    "views": """views view_count video_views video_view_count statistics.viewCount views_count
        num_views total_views play_count stats.playCount plays""",
    "channel": """channel_title channel_name snippet.channelTitle channel channel.name channel.title
        uploader author author_name author.name authorMeta.name username user_name creator
        account user channel_id uploader_id""",
    "platform": "platform",
    "description": "description video_description snippet.description desc",
    "url": """url video_url webpage_url web_video_url tiktok_url share_url watch_url link video_link
        permalink""",
    "thumbnail": """thumbnail thumbnail_url thumbnail_link thumbnail_maxres
        snippet.thumbnails.high.url snippet.thumbnails.default.url cover_url""",
    "media": "media media_path media_file video_path video_file",
    "label": "label labels topic_label topic topic_id class category",
}
_FILE_PATH = r"^(?:[^:]|:[^/]|:/[^/])*\.\w{2,5}\s*$"


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return re.sub(r"\((utc|gmt)\)|[\W_]", "", name.casefold()) or name


_USUAL_KEYS = {field: list(map(_key, names.split())) for field, names in _USUAL_NAMES.items()}


def find_column(field: str, table: Table, options: ReadOptions) -> str | None:
    """The column that --column names or else the likeliest, a filled one before an empty one."""
    names = _candidates(field, table.columns, options)
    if not names and options.columns.get(field):
        raise InputError(
            f"it has no column {options.columns[field]!r} for --column {field}. "
            + list_columns(table)
        )
    return min(names, key=lambda name: is_blank(table.columns[name]), default=None)


def match_columns(table: Table, options: ReadOptions) -> dict[str, str]:
    """The name of each field's column, for the fields that have one."""
    if table.from_platform or (is_export(table.columns) and not options.columns):
        return {field: field for field in EXPORTED_FIELDS if field in table.columns}
    found = {field: name for field in FIELDS if (name := find_column(field, table, options))}
    chosen = {found[field] for field in options.columns if field in found}
    found = {f: name for f, name in found.items() if f in options.columns or name not in chosen}
    if is_export(table.columns):
        found["date_only"] = "date_only"
    if "title" not in found and "title" not in options.columns and "description" in found:
        found["title"] = found.pop("description")  # a caption, on sites that have no titles
    if (
        "media" in found
        and not as_text(table.columns[found["media"]]).str.contains(_FILE_PATH).any()
    ):
        del found["media"]  # it says "video" or "Reuters", and is the user's own
    _check_needed(found, table, options)
    return found


def _check_needed(found: dict[str, str], table: Table, options: ReadOptions) -> None:
    has_content = found.keys() & {"title", "tags", "media"} or "title" in options.columns
    if "published_at" not in found:
        field, meaning = "published_at", "upload times"
    elif not has_content and len(table.columns) > len(found):
        field, meaning = "title", "titles"
    else:
        return
    raise InputError(
        f"it has no column of {meaning}: name one with --column {field}=NAME. {list_columns(table)}"
    )


def _candidates(field: str, names: Collection[str], options: ReadOptions) -> list[str]:
    if field not in options.columns:
        keys = _USUAL_KEYS[field]
    elif not (chosen := options.columns[field]) or chosen in names:
        return [chosen] if chosen else []
    else:
        keys = [_key(chosen)]
    matching = (name for name in names if _key(name) in keys)
    return sorted(matching, key=lambda name: (keys.index(_key(name)), name != field, name))


def count_fields(names: Collection[str], options: ReadOptions) -> int:
    """How much a row looks like a header."""
    return sum(bool(_candidates(field, names, options)) for field in _USUAL_KEYS)


def names_a_time(names: Collection[str], options: ReadOptions) -> bool:
    return bool(_candidates("published_at", names, options))


def is_export(names: Collection[str]) -> bool:
    """Whether wvt wrote the table, so that nothing in it needs interpreting."""
    return all(name in names for name in ("id", "published_at", "tags", "date_only"))


def name_columns(header: Iterable[str]) -> list[str]:
    """A distinct name for each cell of a header."""
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        check_width(number)
        name = cell.strip() or f"column {number}"
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return list(names)


def list_columns(table: Table) -> str:
    shown = [repr(name[:40]) for name in list(table.columns)[:40]]
    return f"Its columns are {', '.join(shown)}{', ...' if len(table.columns) > 40 else ''}"
