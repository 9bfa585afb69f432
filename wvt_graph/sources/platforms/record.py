"""What a platform's module is given and gives back."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

Record = Mapping[str, Any]


class Platform(NamedTuple):
    name: str
    marks: tuple[set[str], ...]  # a record is this platform's if it has all the keys of any
    # wvt's fields, or None for what is not a video. InputError gives a reason to skip it.
    fields: Callable[[Record], Record | None]


def at(record: object, *paths: str) -> Any:
    """The value at the first of the dotted paths that leads to one."""
    for path in paths:
        value = record
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        if value is not None and value != "":
            return value
    return None
