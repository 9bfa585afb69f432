"""How one topic, and the reasons behind it, look on a terminal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .output import show, show_fields, show_table
from .render import period, show_videos, sparkline

if TYPE_CHECKING:
    from wvt_graph.records import Link, Membership, TopicDetail

_TERMS_SHOWN = 6


def show_topic(topic: "TopicDetail", timezone: str) -> None:
    show_fields(
        [
            ("Topic", f"{topic.name} ({topic.id})"),
            ("Kind", f"{topic.kind}, {topic.status}{', provisional' * topic.provisional}"),
            ("Dates", period(topic.start, topic.end, timezone)),
            ("Videos", f"{topic.size:,}  {sparkline(topic, topic.slot_starts, 48)}"),
            ("Saliency", topic.saliency),
            ("Confidence", topic.confidence),
            ("Energy", f"{topic.energy:.2f} (vitality {topic.vitality:.2f})"),
            ("Terms", ", ".join(topic.terms)),
            ("Channels", ", ".join(f"{one.name} ({one.videos})" for one in topic.channels)),
            ("Took over", ", ".join(f"{one.name} ({one.id})" for one in topic.merged)),
            ("Split from", ", ".join(f"{one.name} ({one.id})" for one in topic.split_from)),
        ]
    )
    show("")
    show_table(
        ("Event", "Dates", "Place", "Videos", "Name"),
        (
            (one.id, period(one.start, one.end, timezone), _place(one.on_path), one.size, one.name)
            for one in topic.events
        ),
        text="Name",
    )
    show("")
    show_videos(topic.top_videos, timezone)


def show_reasons(topic: "TopicDetail") -> None:
    """Each event's strongest link within the topic or, if it has none, the terms it shares."""
    strongest: dict[str, Link] = {}
    for link in sorted(topic.links, key=lambda link: (link.on_path, link.weight)):
        strongest[link.target] = link
    for link in sorted(topic.links, key=lambda link: -link.weight):
        strongest.setdefault(link.source, link)
    show("")
    chosen = {(link.source, link.target) for link in strongest.values()}
    _show_links([link for link in topic.links if (link.source, link.target) in chosen])
    for event in topic.events:
        if event.id not in strongest:
            terms = ", ".join(event.terms[:_TERMS_SHOWN])
            show(f"{event.id} has no link in the topic, and is in it by its terms: {terms}")


def show_membership(membership: "Membership") -> None:
    event, topic = membership.event, membership.topic
    reasons = [*membership.terms, *["shared footage"] * membership.by_footage]
    show("")
    show_fields(
        [
            ("Event" if membership.primary else "Also in", f"{event.name} ({event.id})"),
            ("Because of", f"{', '.join(reasons)} (score {membership.score:.2f})"),
            ("Topic", f"{topic.name} ({topic.id})" if topic else "none"),
            ("Place", topic and _place(bool(membership.on_path))),
        ]
    )
    _show_links(membership.links)


def _show_links(links: Sequence["Link"]) -> None:
    if links:
        show_table(
            ("Link from", "To", "Weight", "Because of"),
            ((link.source, link.target, link.weight, _reason(link)) for link in links),
            text="Because of",
        )


def _reason(link: "Link") -> str:
    reasons = list(link.terms)
    if link.visual:
        reasons.append("shared footage")
    if link.densified:
        reasons.append("a common earlier event")
    return ", ".join(reasons)


def _place(on_path: bool) -> str:
    return "path" if on_path else "branch"
