"""The stages in which the two methods differ. All others are shared."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import polars as pl

from wvt_graph.mining.corpus import Corpus, EventGraph, Events
from wvt_graph.mining.linking import LinkRule
from wvt_graph.mining.sparse import Flags, Floats, Ints, Matrix
from wvt_graph.model import Footage
from wvt_graph.progress import Advance
from wvt_graph.settings import Settings
from wvt_graph.text.vocabulary import Vocabulary


@dataclass(frozen=True)
class Scope:
    """What a run may change. Discovery may change everything."""

    fresh: Flags  # the videos of the slots being taken
    settle: bool = True  # whether stored events may change topic, and older slots gain events
    ongoing: bool = False  # whether later runs will build on these events


class Method(ABC):
    """One way to mine one corpus."""

    rule: LinkRule
    vocabulary: Vocabulary
    terms: Matrix  # videos by terms: what each video itself says

    def __init__(self, corpus: Corpus, settings: Settings, footage: Footage | None) -> None:
        self.corpus, self.settings, self.footage = corpus, settings, footage

    @abstractmethod
    def find_events(self, free: Flags, scope: Scope, advance: Advance) -> Events:
        """Steps 1 to 3 of both algorithms, among the videos that are `free` of an event."""

    @abstractmethod
    def recall_events(self, members: Matrix, slots: Ints) -> Events:
        """Stored events, with terms worked out from their videos."""

    @abstractmethod
    def form_topics(
        self, graph: EventGraph, trajectories: Ints, scope: Scope
    ) -> tuple[EventGraph, Flags]:
        """The graph with its topics, and for each video whether footage alone placed it."""

    @abstractmethod
    def focus(self, video_topics: Ints, topics: pl.DataFrame) -> Floats:
        """How much of a subject each `topic` is, from 0 to 1, given its `name` and `confidence`."""
