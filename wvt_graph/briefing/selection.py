"""What goes on the page: which news is told in full, and which videos and words stand for it."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_low

from wvt_graph.briefing.courses import DAY, Course, Stretch, Upload
from wvt_graph.briefing.news import Finding
from wvt_graph.briefing.titles import Titles
from wvt_graph.briefing.turns import usual
from wvt_graph.output.wording import fresh_terms
from wvt_graph.records import Channel
from wvt_graph.records.briefs import Mention, Running

_VIDEOS, _CHANNELS, _FADING, _ANCHORS = 3, 3, 3, 30
_ANGLES, _TRIED_BURSTS = 2, 6
_LEAST_ANGLE, _LEAST_ANGLE_SHARE = 10, 0.4  # surprise, and its share of the leading burst's
_STRAY = 0.5  # of the median score


def split_findings(findings: Sequence[Finding], limit: int) -> tuple[list[Finding], list[Finding]]:
    """The weightiest, with the best of each kind among them; and the rest."""
    ups = [place for place, one in enumerate(findings) if one.news != "fading"]
    downs = [place for place, one in enumerate(findings) if one.news == "fading"]
    leaders = sorted({findings[place].news: place for place in reversed(ups)}.values())
    chosen = {*list(dict.fromkeys([*leaders, *ups]))[:limit], *downs[: min(_FADING, limit)]}
    return (
        [one for place, one in enumerate(findings) if place in chosen],
        [one for place, one in enumerate(findings) if place not in chosen],
    )


def mention(found: Finding, titles: Titles) -> Mention:
    course, uploads = found.course, found.uploads
    views = [upload.views for upload in uploads if upload.views is not None]
    anchors = sorted(typical(found, titles), key=lambda upload: -upload.score)[:_ANCHORS]
    return Mention(
        news=found.news,
        topic_id=course.id,
        topic=course.name,
        phrase=course.phrase,
        days=found.stretch.length / DAY,
        videos=len(uploads),
        channels=len({upload.channel for upload in uploads if upload.channel}),
        views=sum(views) if views else None,
        usual=usual(found.earlier),
        peak=max(found.earlier, default=0),
        total=course.size_before(found.stretch.end),
        anchors=[upload.id for upload in anchors],
    )


def running(course: Course, period: Stretch) -> Running:
    return Running(topic_id=course.id, topic=course.name, videos=course.count(period))


def typical(found: Finding, titles: Titles) -> list[Upload]:
    """Its videos that have its leading burst, or else the better fitting half."""
    if found.bursts:
        carriers = set(titles.with_term(found.bursts[0].term))
        return [upload for upload in found.told_of if upload in carriers]
    middle = median_low(upload.score for upload in found.told_of)
    return [upload for upload in found.told_of if upload.score >= middle]


def top_videos(uploads: Sequence[Upload]) -> list[str]:
    """The most viewed, a channel once."""
    by_voice: dict[str, str] = {}
    for upload in _by_views(uploads):
        by_voice.setdefault(upload.voice, upload.id)
    return list(by_voice.values())[:_VIDEOS]


def first_video(found: Finding) -> str:
    """One that fits badly, or came long before the rest, is likelier a stray than the origin."""
    least = _STRAY * median_low(upload.score for upload in found.uploads)
    fitting = (upload for upload in found.lead_up if found.course.phrase or upload.score >= least)
    return next(fitting).id


def top_channels(uploads: Sequence[Upload]) -> list[Channel]:
    """Those that posted most; among equals, that with the most viewed video."""
    counts = Counter(upload.channel for upload in _by_views(uploads) if upload.channel)
    return [Channel(name=name, videos=videos) for name, videos in counts.most_common(_CHANNELS)]


def angles(found: Finding, titles: Titles) -> list[str]:
    """The phrases of its strong bursts that say more than its name, and than each other."""
    if found.course.phrase or not found.bursts:
        return []
    least = max(_LEAST_ANGLE, _LEAST_ANGLE_SHARE * found.bursts[0].surprise)
    terms = [burst.term for burst in found.bursts if burst.surprise >= least and not burst.in_name]
    phrases = (titles.phrase(term, found.uploads) for term in terms[:_TRIED_BURSTS])
    return fresh_terms(phrases, "")[:_ANGLES]


def _by_views(uploads: Sequence[Upload]) -> list[Upload]:
    return sorted(uploads, key=lambda upload: -(upload.views or 0))
