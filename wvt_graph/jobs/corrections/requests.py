"""Checks what an analyst asks for against the graph, and words it as Correction nodes."""

import unicodedata
from collections.abc import Mapping, Sequence

from wvt_graph.errors import NotFoundError, SettingsError
from wvt_graph.store.corrections import (
    Place,
    find_channel,
    find_topic,
    read_corrections,
    read_places,
)
from wvt_graph.store.graph import Row, Runner

LONGEST_TEXT = 200
_SHOWN_IDS = 5


def rename(runner: Runner, topic: str, name: str) -> list[Row]:
    new_name, found = _one_line(name, "name"), find_topic(runner, topic)
    description = f"Rename “{found.name}” to “{new_name}”"
    return [{"kind": "rename", "name": description, "topic_id": found.id, "new_name": new_name}]


def merge(runner: Runner, topics: Sequence[str], into: str) -> list[Row]:
    kept = find_topic(runner, into)
    parts = dict.fromkeys(find_topic(runner, topic) for topic in topics)
    if kept in parts:
        raise SettingsError(f"Cannot merge {kept.id} ({kept.name}) with itself.")
    both = {"kind": "merge", "topic_id": kept.id}
    return [
        {**both, "name": f"Merge “{part.name}” into “{kept.name}”", "other_id": part.id}
        for part in parts
    ]


def hide(runner: Runner, topics: Sequence[str]) -> list[Row]:
    found = dict.fromkeys(find_topic(runner, topic) for topic in topics)
    return [{"kind": "hide", "name": f"Hide “{each.name}”", "topic_id": each.id} for each in found]


def move(runner: Runner, wanted: Mapping[str, str | None], *, only_changes: bool) -> list[Row]:
    """One correction for each topic. Moving a video to where it is holds it there."""
    places = read_places(runner, wanted)
    if unknown := [repr(video) for video in wanted if video not in places]:
        more = f" and {len(unknown) - _SHOWN_IDS:,} more" if len(unknown) > _SHOWN_IDS else ""
        listed = ", ".join(unknown[:_SHOWN_IDS])
        raise NotFoundError(f"No video has the id {listed}{more}. Nothing was moved.")
    by_topic: dict[str | None, list[str]] = {}
    for video, topic in sorted(wanted.items()):
        if not (only_changes and _is_in(places[video], topic)):
            by_topic.setdefault(topic, []).append(video)
    return [_move_to(runner, topic, videos) for topic, videos in by_topic.items()]


def ignore(runner: Runner, terms: Sequence[str], channels: Sequence[str]) -> list[Row]:
    """What is ignored already needs no second correction."""
    asked = [("term", _term(term)) for term in terms]
    asked += [("channel", find_channel(runner, channel)) for channel in channels]
    new = {(field, text.lower()): text for field, text in reversed(asked)}
    for each in read_corrections(runner):
        for field, text in (("term", each.term), ("channel", each.channel)):
            new.pop((field, (text or "").lower()), None)
    return [
        {"kind": "ignore", "name": f"Ignore the {field} “{text}”", field: text}
        for (field, _), text in reversed(new.items())
    ]


def _is_in(place: Place, topic: str | None) -> bool:
    return topic is None if place.hidden else topic in (place.topic_id, place.topic)


def _move_to(runner: Runner, topic: str | None, videos: list[str]) -> Row:
    what = f"video {videos[0]}" if len(videos) == 1 else f"{len(videos):,} videos"
    if topic is None:
        return {"kind": "remove", "name": f"Move {what} to no topic", "videos": videos}
    found = find_topic(runner, topic)
    description = f"Move {what} to “{found.name}”"
    return {"kind": "move", "name": description, "topic_id": found.id, "videos": videos}


def _term(text: str) -> str:
    from wvt_graph.jobs.corrections.ignoring import term_words

    term = _one_line(text, "term")
    if not term_words(term):
        raise SettingsError(f"Cannot ignore {term!r}: a term needs a letter or a digit.")
    return term


def _one_line(text: str, noun: str) -> str:
    line = " ".join(text.split())
    if not 0 < len(line) <= LONGEST_TEXT:
        raise SettingsError(f"A {noun} has from 1 to {LONGEST_TEXT} characters.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in line):
        raise SettingsError(f"Cannot use {line!r} as a {noun}: it is not plain text.")
    return line
