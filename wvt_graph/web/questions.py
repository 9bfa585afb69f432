"""What a page or an API call is given: the workspace, and what its query string may say."""

from typing import Annotated, Any

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict, Field, model_validator

from wvt_graph.api import Workspace
from wvt_graph.choices import AlertKind, Kind, Order, Status
from wvt_graph.scope import Filters

MOST_ITEMS = 500


async def _workspace_of(request: Request) -> Workspace:
    workspace: Workspace = request.app.state.workspace
    return workspace


Served = Annotated[Workspace, Depends(_workspace_of)]


class Paging(BaseModel):
    # A misspelt filter must not pass for no filter.
    model_config = ConfigDict(extra="forbid")

    limit: int = Field(default=50, ge=1, le=MOST_ITEMS)
    offset: int = Field(default=0, ge=0, le=10**9)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, values: dict[str, Any]) -> dict[str, Any]:
        """A form sends its empty fields too."""
        stripped = {k: v.strip() if isinstance(v, str) else v for k, v in values.items()}
        return {name: value for name, value in stripped.items() if value != ""}


class Scoped(Paging):
    since: str | None = Field(default=None, description="Only videos from this date or time on.")
    until: str | None = Field(default=None, description="Only videos before this date or time.")
    channel: str | None = Field(default=None, description="Only this channel's videos.")
    platform: str | None = Field(default=None, description="Only this platform's videos.")

    @property
    def filters(self) -> Filters:
        return Filters(
            since=self.since, until=self.until, channel=self.channel, platform=self.platform
        )


class TopicsQuestion(Scoped):
    q: str | None = Field(default=None, description="Words to find. The best match comes first.")
    kind: Kind | None = None
    status: Status | None = None
    order: Order | None = Field(default=None, description="Highest first. Ignored with `q`.")


class VideosQuestion(Scoped):
    q: str = Field(description="Words that must all be in a video's title or tags.")


class AlertsQuestion(Scoped):
    kind: AlertKind | None = None
    topic_id: str | None = None
