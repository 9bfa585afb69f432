"""A brief as plain text, Markdown or HTML. In each, strangers' text stays text."""

from collections.abc import Callable, Iterator
from pathlib import Path

from wvt_graph.briefing.wording import Entry, Listed, Page, word
from wvt_graph.errors import OutputError
from wvt_graph.output import markdown
from wvt_graph.output.files import atomic_output
from wvt_graph.records.briefs import Brief


def write_page(brief: Brief, path: Path) -> None:
    render = _FORMATS.get(path.suffix.lower())
    if render is None:
        raise OutputError(
            f"Cannot tell which format {path} should have. End its name with .md or .html."
        )
    with atomic_output(path) as draft:
        draft.write_bytes(render(word(brief)).encode())


def text_lines(brief: Brief) -> Iterator[str]:
    """For a terminal or a mail. Whoever prints them takes out control characters."""
    page = word(brief)
    yield from (page.title, *page.lead, *page.warnings)
    for section in page.sections:
        yield from ("", section.news.upper())
        for entry in section.entries:
            yield from _text_entry(entry)
        if section.also:
            yield f"  {section.also}"


def _text_entry(entry: Entry) -> Iterator[str]:
    heading, said = f"  {entry.name} [{entry.id}]", " ".join(entry.sentences)
    if not entry.videos:
        yield f"{heading}: {said}"
        return
    yield from (heading, f"    {said}")
    for video in entry.videos:
        yield f"    - {_line(video, f'“{video.title}”', str)} {video.address or ''}".rstrip()


def _line(video: Listed, title: str, escape: Callable[[str], str]) -> str:
    label = f"{video.label}: " if video.label else ""
    return f"{label}{title}{escape(f' ({video.details})') if video.details else ''}"


def _markdown(page: Page) -> str:
    blocks = [
        f"# {page.title}",
        *map(markdown.text, page.lead),
        *(f"**{warning}**" for warning in page.warnings),
    ]
    for section in page.sections:
        blocks += [f"## {section.news.title()}", *map(_markdown_entry, section.entries)]
        blocks += [markdown.text(section.also)] if section.also else []
    return "\n\n".join(blocks) + "\n"


def _markdown_entry(entry: Entry) -> str:
    heading = f"**{markdown.text(entry.name)}** `{entry.id}`"
    lines = [f"{heading}: {markdown.text(' '.join(entry.sentences))}", *[""] * bool(entry.videos)]
    for video in entry.videos:
        address = video.address
        title = (
            markdown.link(video.title, address) if address else f"“{markdown.text(video.title)}”"
        )
        lines.append(f"- {_line(video, title, markdown.text)}")
    return "\n".join(lines)


def _html(page: Page) -> str:
    from jinja2 import Environment, StrictUndefined

    source = Path(__file__).with_name("page.html").read_text("utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.from_string(source).render(page=page)


_FORMATS = {".md": _markdown, ".html": _html, ".htm": _html}
