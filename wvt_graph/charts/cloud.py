"""Fig. 10(b) of Cao et al.: an event's tags, sized by frequency and coloured by relevance."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from wvt_graph.records.details import TagUse

_SIZES, _SHADES = 6, 4
_MOST_TAGS, _MOST_LONE_TAGS = 40, 20


class Word(NamedTuple):
    use: TagUse
    size: int  # from 1
    shade: int  # from 1


def weigh(tags: Sequence[TagUse]) -> list[Word]:
    """Takes the tags most used first. Those of a single video only fill up a thin cloud."""
    kept = [tag for at, tag in enumerate(tags) if tag.videos > 1 or at < _MOST_LONE_TAGS]
    kept = kept[:_MOST_TAGS]
    least, most = math.sqrt(kept[-1].videos), math.sqrt(kept[0].videos)
    worst, best = (pick(tag.relevance for tag in kept) for pick in (min, max))
    return [
        Word(
            tag,
            1 + round((_SIZES - 1) * (math.sqrt(tag.videos) - least) / max(most - least, 1)),
            _SHADES - round((_SHADES - 1) * (best - tag.relevance) / (best - worst or 1)),
        )
        for tag in sorted(kept, key=lambda tag: tag.name)
    ]
