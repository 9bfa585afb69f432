"""What a user can say about their files where the content does not settle it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from wvt_graph.errors import SettingsError

DateOrder = Literal["dmy", "mdy"]

FIELDS = (
    "id",
    "published_at",
    "title",
    "tags",
    "views",
    "channel",
    "platform",
    "description",
    "url",
    "thumbnail",
    "media",
)


@dataclass(frozen=True)
class ReadOptions:
    """How to read input. Messages name each option as the command line spells it."""

    # --column field=name. An empty name says that the table has no such column.
    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str = "utf-8"  # --encoding
    dates: DateOrder | None = None  # --dates: the order in 01/02/2026
    timezone: str = "UTC"  # --timezone: of times that name no zone
    media: Path | None = None  # --media: a folder of `id.ext` or `Title [id].ext` files
    id_prefix: str = ""  # --id-prefix: keeps apart tables that use the same ids

    def __post_init__(self) -> None:
        for name in self.columns:
            if name not in (*FIELDS, "label"):
                raise _refusal("column", name, f"the fields are {', '.join(FIELDS)}")
        if self.dates not in (None, "dmy", "mdy"):
            raise _refusal("dates", self.dates, "use dmy for day first or mdy for month first")
        if self.media is not None and not Path(self.media).is_dir():
            raise _refusal("media", str(self.media), "there is no such folder")
        try:
            "".encode(self.encoding)
        except (LookupError, ValueError) as error:
            raise _refusal("encoding", self.encoding, "use a name such as cp1252") from error
        try:
            ZoneInfo(self.timezone)
        except (ZoneInfoNotFoundError, ValueError, OSError) as error:
            raise _refusal("timezone", self.timezone, "use a name such as Europe/Paris") from error


DEFAULT_OPTIONS = ReadOptions()


def _refusal(option: str, value: object, remedy: str) -> SettingsError:
    return SettingsError(f"Cannot use {value!r} for --{option}: {remedy}.")
