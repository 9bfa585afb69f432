"""What a paper's methods section must say of a timeline."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from wvt_graph.choices import Period
from wvt_graph.output import markdown
from wvt_graph.output.wording import Dates, count
from wvt_graph.records import Record
from wvt_graph.records.corrections import Correction
from wvt_graph.scope import Scope
from wvt_graph.settings import Settings
from wvt_graph.timeline.counts import GROUPS


class InputFile(Record):
    name: str
    format: str
    rows: int
    sha256: str


class Methods(Record):
    """It names no path, so that it can be published as it is."""

    version: str
    settings: Settings | None  # None until something is mined
    outdated: bool  # videos came or changed after the topics were mined
    inputs: list[InputFile]
    corrections: list[Correction]
    corpus: int  # the stored videos, whatever the filters
    scope: Scope
    timezone: str
    period: Period
    by: str | None
    first_video: datetime | None
    last_video: datetime | None
    topics: int
    groups: dict[str, int]  # the videos counted in each

    @property
    def videos(self) -> int:
        return sum(self.groups.values())

    @property
    def dates(self) -> str:
        first, last = self.first_video, self.last_video
        return Dates(self.timezone).period(first, last) if first and last else "no date"


def methods_note(methods: Methods, caption: str | None) -> str:
    """Markdown, with sentences to paste into a paper."""
    settings = methods.settings.model_dump(exclude_none=True) if methods.settings else {}
    groups = ((GROUPS[name] or "In a topic", size) for name, size in methods.groups.items())
    files = (file.model_dump().values() for file in methods.inputs)
    corrections = (
        (one.id, one.description, f"{one.state}: {one.problem}" if one.problem else one.state)
        for one in methods.corrections
    )
    sections = {
        "Caption": caption and markdown.text(caption),
        "Videos": _table(("Counted as", "Videos"), [*groups, ("All", methods.videos)]),
        "Settings": _table(("Setting", "Value"), settings.items()),
        "Input files": _table(("File", "Format", "Rows", "SHA-256"), files),
        "Corrections": _table(("Id", "Correction", "State"), corrections),
    }
    parts = (f"## {heading}\n\n{body}" for heading, body in sections.items() if body)
    return "\n\n".join(["# Methods", markdown.text(" ".join(_summary(methods))), *parts]) + "\n"


def _summary(methods: Methods) -> Iterator[str]:
    corpus = f"a corpus of {count(methods.corpus, 'video')}"
    if settings := methods.settings:
        bounds = {"from": settings.since, "before": settings.until}
        if mined := " and ".join(f"{word} {when}" for word, when in bounds.items() if when):
            corpus = f"the uploads {mined} of {corpus}"
        yield (
            f"Topics were found with wvt {methods.version} ({settings.method} method, slots of "
            f"{settings.slot}, detail {settings.detail:g}) in {corpus}."
        )
    else:
        yield f"wvt {methods.version} has not yet looked for topics in {corpus}."
    if methods.settings and methods.outdated:
        yield "Some videos came or changed after that."
    made = sum(correction.state == "in force" for correction in methods.corrections)
    yield f"The result has {count(made, 'manual correction') if made else 'no manual correction'}."
    yield (
        f"The timeline counts {count(methods.videos, 'video')}{_filters(methods)}, uploaded "
        f"{methods.dates}, by {methods.period}{f' and {methods.by}' if methods.by else ''} "
        f"({methods.timezone}{'; weeks start on Monday' * (methods.period == 'week')})."
    )
    yield (
        f"Each is counted once, and {methods.groups.get('topic', 0):,} fall in the "
        f"{count(methods.topics, 'topic')} that it names. A share is of all the videos of one "
        f"{methods.period}{f' and {methods.by}' if methods.by else ''}, in a topic or not."
    )


def _filters(methods: Methods) -> str:
    scope, zone = methods.scope, ZoneInfo(methods.timezone)
    dates = {"from": scope.since, "before": scope.until}
    names = {"channel": scope.channel, "platform": scope.platform}
    said = [
        *(f"{word} {time.astimezone(zone):%Y-%m-%d %H:%M}" for word, time in dates.items() if time),
        *(f"{word} {name}" for word, name in names.items() if name is not None),
    ]
    return f" ({', '.join(said)})" if said else ""


def _table(headers: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    body = [[markdown.text(str(cell)) for cell in row] for row in rows]
    lines = (f"| {' | '.join(row)} |" for row in [headers, ["---"] * len(headers), *body])
    return "\n".join(lines) if body else "None."
