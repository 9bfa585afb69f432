"""Where things lead: to addresses in the viewer, and to places in the file in a report."""

from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import ClassVar, Literal
from urllib.parse import quote, urlencode

from wvt_graph.errors import NotFoundError
from wvt_graph.output.wording import web_address
from wvt_graph.records.details import Cover, ListedVideo

Section = Literal["topics", "events", "videos", "stories"]


class Links(ABC):
    """Each method returns None for what cannot be reached from here."""

    served: ClassVar[bool]

    @abstractmethod
    def to(self, section: Section, key: str) -> str | None: ...

    @abstractmethod
    def picture(self, name: str) -> str | None: ...

    def overview(self, **_question: object) -> str | None:
        return None

    def poster(self, video: ListedVideo) -> str | None:
        return self.picture(video.reel) if video.reel else None

    def cover(self, cover: Cover) -> str | None:
        return self.picture(cover.keyframe.id) if cover.keyframe else self.poster(cover.video)


@dataclass(frozen=True)
class SiteLinks(Links):
    served = True
    remote_thumbnails: bool
    browser_url: str | None

    def to(self, section: Section, key: str) -> str:
        return f"/{section}/{quote(key, safe='')}"

    def picture(self, name: str) -> str:
        return f"/pictures/{quote(name, safe='')}"

    def overview(self, **question: object) -> str:
        return address("/", **question)

    def poster(self, video: ListedVideo) -> str | None:
        remote = web_address(video.thumbnail) if self.remote_thumbnails else None
        return super().poster(video) or remote

    def page(self, question: dict[str, object]) -> str:
        """Another page of the same list."""
        return address("", **question) or "?"

    def media(self, video_id: str) -> str:
        return f"/media/{quote(video_id, safe='')}"

    def browser(self, cypher: str) -> str | None:
        """Opens Neo4j Browser with the query in its editor."""
        if self.browser_url is None:
            return None
        joint = "&" if "?" in self.browser_url else "?"
        return f"{self.browser_url}{joint}cmd=edit&arg={quote(cypher, safe='')}"


@dataclass
class ReportLinks(Links):
    served = False
    included: Collection[tuple[Section, str]]
    read_picture: Callable[[str], bytes]
    picture_bytes: int  # what is left to spend

    def to(self, section: Section, key: str) -> str | None:
        return f"#{anchor(section, key)}" if (section, key) in self.included else None

    def picture(self, name: str) -> str | None:
        if self.picture_bytes <= 0:
            return None
        try:
            encoded = b64encode(self.read_picture(name)).decode()
        except NotFoundError:
            return None
        self.picture_bytes -= len(encoded)
        return f"data:image/jpeg;base64,{encoded}"


def anchor(section: Section, key: str) -> str:
    return f"{section}-{quote(key, safe='')}"


def address(path: str, /, **question: object) -> str:
    given = {name: value for name, value in question.items() if value is not None}
    return f"{path}?{urlencode(given)}" if given else path
