"""What goes on the page: which topics are told in full, and which videos stand for them."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median_low

from wvt_graph.briefing.courses import DAY, Course, Stretch, Upload
from wvt_graph.briefing.news import Finding, strength, told_of
from wvt_graph.records import Channel
from wvt_graph.records.briefs import Mention, Running

_VIDEOS, _CHANNELS, _TERMS, _ANCHORS = 3, 3, 4, 3
_FILLER = re.compile(r"[A-Za-z]{1,2}|\d+")  # means nothing on its own
_FADING = _FEW = 3
_STRONG = 4  # about five videos from nothing, on a clear subject


def split_findings(findings: Sequence[Finding], limit: int) -> tuple[list[Finding], list[Finding]]:
    """The weightiest, with the best of each kind among them; and the rest.

    Beyond the first few, weak news does not pad the page.
    """
    ups = [place for place, one in enumerate(findings) if one.news != "fading"]
    ups[_FEW:] = [place for place in ups[_FEW:] if strength(findings[place]) >= _STRONG]
    downs = [place for place, one in enumerate(findings) if one.news == "fading"]
    leaders = sorted({findings[place].news: place for place in reversed(ups)}.values())
    chosen = {*list(dict.fromkeys([*leaders, *ups]))[:limit], *downs[: min(_FADING, limit)]}
    return (
        [one for place, one in enumerate(findings) if place in chosen],
        [one for place, one in enumerate(findings) if place not in chosen],
    )


def mention(found: Finding) -> Mention:
    course, uploads = found.course, found.course.within(found.stretch)
    views = [upload.views for upload in uploads if upload.views is not None]
    typical = sorted(told_of(found), key=lambda upload: -upload.score)
    return Mention(
        news=found.news,
        topic_id=course.id,
        topic=course.name,
        days=found.stretch.length / DAY,
        videos=len(uploads),
        channels=len({upload.channel for upload in uploads if upload.channel}),
        views=sum(views) if views else None,
        usual=found.usual,
        peak=found.peak,
        total=course.size_before(found.stretch.end),
        anchors=[upload.id for upload in typical[:_ANCHORS]],
    )


def running(course: Course, period: Stretch) -> Running:
    return Running(topic_id=course.id, topic=course.name, videos=course.count(period))


def top_videos(uploads: Sequence[Upload]) -> list[str]:
    """The most viewed of the better fitting half, a channel once: a viral stray would mislead."""
    middle = median_low([upload.score for upload in uploads] or [0])
    ranked = sorted(uploads, key=lambda upload: (upload.score < middle, -(upload.views or 0)))
    by_channel: dict[str, str] = {}
    for upload in ranked:
        by_channel.setdefault(upload.channel or upload.id, upload.id)
    return list(by_channel.values())[:_VIDEOS]


def top_channels(uploads: Sequence[Upload]) -> list[Channel]:
    """Those that posted most; among equals, that with the most viewed video."""
    by_views = sorted(uploads, key=lambda upload: -(upload.views or 0))
    counts = Counter(upload.channel for upload in by_views if upload.channel)
    return [Channel(name=name, videos=videos) for name, videos in counts.most_common(_CHANNELS)]


def further_terms(name: str, terms: Sequence[str]) -> list[str]:
    """The terms that say something which neither the name nor an earlier term does."""
    said, kept = name.casefold(), []
    for term in terms:
        if _FILLER.fullmatch(term):
            continue
        if any(word not in said.replace(" ", "") for word in term.casefold().split()):
            kept.append(term)
            said += term.casefold()
    return kept[:_TERMS]
