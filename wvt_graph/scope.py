"""Which videos a question is about."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Self, TypedDict, Unpack
from zoneinfo import ZoneInfo

from wvt_graph.errors import SettingsError

When = str | date | datetime


class Filters(TypedDict, total=False):
    since: When | None  # at or after
    until: When | None  # before
    channel: str | None  # in any letter case
    platform: str | None


@dataclass(frozen=True)
class Scope:
    since: datetime | None = None
    until: datetime | None = None
    channel: str | None = None
    platform: str | None = None

    @classmethod
    def of(cls, timezone: str, **filters: Unpack[Filters]) -> Self:
        since = instant(filters.get("since"), timezone, "--since")
        until = instant(filters.get("until"), timezone, "--until")
        if since and until and until <= since:
            raise SettingsError(
                "--until must be later than --since: it names the first time left out."
            )
        return cls(since, until, filters.get("channel"), filters.get("platform"))


def instant(when: When | None, timezone: str, option: str) -> datetime | None:
    """A date means its first instant. Without a zone of its own, it is in the workspace's."""
    if when is None:
        return None
    try:
        time = datetime.fromisoformat(str(when).strip())
        return time.replace(tzinfo=time.tzinfo or ZoneInfo(timezone)).astimezone(UTC)
    except (ValueError, OverflowError) as error:
        raise SettingsError(
            f"Cannot use {when!r} for {option}: write it as 2026-01-31 or 2026-01-31T18:00."
        ) from error
