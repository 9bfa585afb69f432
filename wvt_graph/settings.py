"""Typed settings: options over environment over `wvt.toml` over those of the last result."""

import re
import tomllib
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

from wvt_graph.choices import Method
from wvt_graph.errors import SettingsError
from wvt_graph.home import SETTINGS_FILE

_HOURS = {"h": 1, "d": 24, "w": 168}
_LONGEST_SLOT_HOURS = 31 * 24


class SlotLength(NamedTuple):
    """A number of wall-clock hours, or one calendar month when `hours` is None."""

    hours: int | None

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `6h`, `3d`, `2 weeks` or `1mo`."""
        text = text.strip().lower()
        if re.fullmatch(r"1? *mo(nth)?", text):
            return cls(None)
        if match := re.fullmatch(r"(\d{1,4}) *(h|hours?|d|days?|w|weeks?)", text):
            hours = int(match[1]) * _HOURS[match[2][0]]
            if 1 <= hours <= _LONGEST_SLOT_HOURS:
                return cls(hours)
        raise ValueError("use a length from an hour to a month, such as 6h, 3d, 1w or 1mo")

    def __str__(self) -> str:
        if self.hours is None:
            return "1mo"
        return f"{self.hours}h" if self.hours % 24 else f"{self.hours // 24}d"


class Settings(BaseModel):
    """Everything that shapes a result. It is stored with the result."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    method: Method = "default"
    slot: str = "3d"
    detail: float = Field(default=1.0, ge=0.25, le=4)
    gamma: float = Field(default=0.8, ge=0, le=1)
    timezone: str = "UTC"
    since: str | None = None  # `discover` mines the videos from this date on
    until: str | None = None  # and before this one
    window: int | None = Field(default=None, ge=1, le=366)  # days that monitoring links back
    alpha: float | None = Field(default=None, gt=0)  # Eq. 13; fitted unless set
    beta: float | None = Field(default=None, ge=0)
    theta: float | None = Field(default=None, gt=0, le=1)  # Algorithm 2, step 7c

    @field_validator("slot")
    @classmethod
    def _normalise_slot(cls, slot: str) -> str:
        return str(SlotLength.parse(slot))

    @field_validator("since", "until", mode="before")
    @classmethod
    def _check_date(cls, when: object) -> str | None:
        text = str(when or "").strip()
        if text.lower() in ("", "any"):
            return None
        try:
            datetime.fromisoformat(text)
        except ValueError as error:
            raise ValueError("write it as 2026-01-31 or 2026-01-31T18:00, or as any") from error
        return text

    @field_validator("timezone")
    @classmethod
    def _check_timezone(cls, name: str) -> str:
        try:
            return ZoneInfo(name).key
        except (ZoneInfoNotFoundError, ValueError, OSError) as error:
            raise ValueError("use a name such as UTC or Europe/Paris") from error


class _Environment(BaseSettings, Settings):
    model_config = SettingsConfigDict(env_prefix="WVT_", env_ignore_empty=True)


def resolve_settings(
    home: Path, options: Mapping[str, Any], stored: Mapping[str, Any] | None = None
) -> Settings:
    """Combine the four sources, naming the one that holds a wrong value."""
    layers = {
        "the graph's setting {name}": stored or {},
        "{name} in {file}": _read_toml(home / SETTINGS_FILE),
        "WVT_{upper}": EnvSettingsSource(_Environment)(),
        "--{name}": {name: value for name, value in options.items() if value is not None},
    }
    values = {name: value for layer in layers.values() for name, value in layer.items()}
    try:
        return Settings(**values)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        origin = next(origin for origin, layer in reversed(layers.items()) if name in layer)
        where = origin.format(name=name, upper=name.upper(), file=home / SETTINGS_FILE)
        remedy = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            remedy = f"the settings are {', '.join(Settings.model_fields)}"
        raise SettingsError(f"Cannot use {values[name]!r} for {where}: {remedy}.") from error


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
    except (OSError, ValueError) as error:
        raise SettingsError(f"Cannot read {path}: {error}") from error


class Connection(BaseModel):
    """Where a Neo4j server listens and how to log in."""

    model_config = ConfigDict(frozen=True)

    uri: str
    username: str = "neo4j"
    password: SecretStr = SecretStr("")
    database: str | None = None
    browser_url: str | None = None  # known for the workspace's own server only

    @property
    def address(self) -> str:
        """The URI, less any password typed into it."""
        return re.sub(r"^([\w+]+://)?.*@", r"\1", self.uri)

    @property
    def login_remedy(self) -> str:
        if self.browser_url is None:
            return "Check NEO4J_USERNAME and NEO4J_PASSWORD."
        return "If you changed it, put the new one in the file that `wvt db status` names."

    @property
    def outage_remedy(self) -> str:
        if self.browser_url is None:
            return (
                "Check that it is running and that the scheme suits it (+s for TLS, +ssc if its "
                "certificate is self-signed), or unset NEO4J_URI to use the workspace's own server."
            )
        return "Run the command again to restart it; `wvt db status` names its log."


class _ServerEnvironment(BaseSettings, Connection):
    model_config = SettingsConfigDict(env_prefix="NEO4J_", env_ignore_empty=True)


def connection_from_environment() -> Connection | None:
    """The server that `NEO4J_URI` names, if it names one."""
    values = EnvSettingsSource(_ServerEnvironment)()
    return Connection(**values) if "uri" in values else None
