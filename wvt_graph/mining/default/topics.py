"""From trajectories to topics: join those on one subject, then let each video choose."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wvt_graph.mining.communities import communities
from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.default.footage import SharedFootage
from wvt_graph.mining.default.likeness import Likeness
from wvt_graph.mining.default.sifting import Posts, Stories, is_chatter, part
from wvt_graph.mining.default.words import Words
from wvt_graph.mining.sparse import (
    NONE,
    Flags,
    Floats,
    Ints,
    Matrix,
    best_columns,
    lookup,
    majority,
    pairs_of,
    renumber,
    scale_rows,
    sizes_of,
    with_values,
)

_ROUNDS, _SIFTINGS = 3, 4
_LEAST_SEED, _LEAST_TOPIC = 2, 3  # videos
_AFFINITY = 0.084  # what two groups need to join in a large corpus
_FEW_VIDEOS = 4500  # in a corpus of this size they need twice that
_BOND = 1.4  # of groups that are subjects as they stand; one word in common gives 1
_TAKEOVER = 0.1  # of all uploads
_GROUP_LOYALTY, _VIDEO_LOYALTY = 1.5, 1.05  # to the topics of an earlier run


@dataclass(frozen=True)
class TopicFinder:
    """Works on groups: one number for each video, NONE for a video in no group."""

    corpus: Corpus
    vectors: Matrix
    words: Words
    detail: float
    footage: SharedFootage | None
    earlier: Ints  # the topic in which an earlier run put each video, if any

    def gather(self, trajectories: Ints) -> tuple[Ints, Flags]:
        """Each video's topic, and whether only its footage put it there."""
        groups = _at_least(_LEAST_SEED, trajectories)
        for _ in range(_ROUNDS):
            groups, by_footage = self.assign(_at_least(_LEAST_TOPIC, self.join(self.join(groups))))
        if groups.max() != NONE and is_chatter(self.corpus):
            return self.sift(groups, by_footage)
        return groups, by_footage

    def join(self, groups: Ints) -> Ints:
        """Merge groups that say the same things at the same times."""
        if groups.max() == NONE:
            return groups
        # Groups look alike by chance more often when videos are few.
        bar = _AFFINITY * (1 + min(_FEW_VIDEOS / len(self.corpus), 2))
        return self._merge(groups, self._likeness(groups).affinity(self.footage), bar * self.detail)

    def assign(self, groups: Ints) -> tuple[Ints, Flags]:
        """Move each video to the group it fits best, or to none. Flag those that footage moved."""
        return self._choose(groups, self._likeness(groups).fits())

    def sift(self, groups: Ints, by_footage: Flags) -> tuple[Ints, Flags]:
        """Part groups that only share a word into stories, and leave out mere mentions."""
        likeness = self._likeness(groups)
        if np.median(likeness.bonds()[groups[groups != NONE]]) >= _BOND:
            return groups, by_footage
        # While a story takes over the feed, any mention of its name is about it.
        whole = (groups != NONE) & (likeness.dominance()[groups] >= _TAKEOVER)
        parts = _at_least(_LEAST_TOPIC, part(self._posts.words, np.where(whole, NONE, groups)))
        parts, moved = self._enter(parts, ~whole)
        parts = self._merge(parts, self._stories(parts).affinity(), self.detail)
        for _ in range(_SIFTINGS):
            parts, moved = self._enter(parts, ~whole)
        sifted = _at_least(_LEAST_TOPIC, np.where(whole, groups + len(groups), parts))
        return sifted, np.where(whole, by_footage, moved) & (sifted != NONE)

    def _enter(self, stories: Ints, free: Flags) -> tuple[Ints, Flags]:
        return self._choose(stories, scale_rows(self._stories(stories).fits(), free))

    def _merge(self, groups: Ints, affinity: Matrix, bar: float) -> Ints:
        first, second = (majority(groups, self.earlier)[ends] for ends in pairs_of(affinity))
        scores = affinity.data * _loyalty(first, second, _GROUP_LOYALTY)
        strong = with_values(affinity, scores * (scores > bar))
        return renumber(lookup(communities(strong, bar, sizes_of(groups).astype(float)), groups))

    def _choose(self, groups: Ints, fits: Matrix) -> tuple[Ints, Flags]:
        videos, choices = pairs_of(fits)
        origins = majority(groups, self.earlier)[choices]
        loyalty = _loyalty(self.earlier[videos], origins, _VIDEO_LOYALTY)
        prior = sizes_of(groups)[choices] ** 0.13
        by_text = best_columns(with_values(fits, fits.data * loyalty * prior))[0]
        chosen = self.footage.choose(groups, by_text, fits) if self.footage else by_text
        topics = _at_least(_LEAST_TOPIC, chosen)
        return topics, (chosen != by_text) & (topics != NONE)

    def _likeness(self, groups: Ints) -> Likeness:
        return Likeness(self.corpus, self.vectors, self.words, groups)

    def _stories(self, groups: Ints) -> Stories:
        return Stories(self.corpus, self._posts, groups)

    @cached_property
    def _posts(self) -> Posts:
        return Posts.of(self.words)


def _at_least(size: int, groups: Ints) -> Ints:
    return renumber(np.where(lookup(sizes_of(groups), groups) >= size, groups, NONE))


def _loyalty(first: Ints, second: Ints, factor: float) -> Floats:
    """A factor for keeping together what was one topic, and apart what were two."""
    known = (first != NONE) & (second != NONE)
    return np.where(known, np.where(first == second, factor, 1 / factor), 1)
