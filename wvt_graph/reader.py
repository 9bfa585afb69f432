"""The part of the public API that answers questions about the stored result."""

from typing import Unpack

from wvt_graph.choices import Kind, Order, Status
from wvt_graph.records import Explanation, Overview, Topic, TopicDetail
from wvt_graph.scope import Filters, Scope
from wvt_graph.session import Session
from wvt_graph.settings import Settings
from wvt_graph.store import views

# The order in which each kind answers its question: hot now, keeps coming back, going to be hot.
_ORDER_OF_KIND: dict[Kind | None, Order] = {"content-hot": "heat", "potential-hot": "outlook"}


class Reader:
    """Each answer is of one version of the result, even while a writer replaces it."""

    def __init__(self, session: Session) -> None:
        self.home = session.home
        self._session = session

    def settings(self) -> Settings:
        """The settings that a command which names none would use."""
        return self._session.settings()

    def topics(
        self,
        *,
        kind: Kind | None = None,
        status: Status | None = None,
        order: Order | None = None,
        limit: int | None = None,
        offset: int = 0,
        **filters: Unpack[Filters],
    ) -> list[Topic]:
        """The topics that have a video within the filters, highest in `order` first."""
        graph, scope = self._session.graph, self._scope(filters)
        by = order or _ORDER_OF_KIND.get(kind, "saliency")
        return graph.consistently(
            lambda: views.list_topics(
                graph, scope, kind=kind, status=status, order=by, limit=limit, offset=offset
            )
        )

    def topic(self, topic_id: str) -> TopicDetail:
        """One topic with its events and links. An old id leads to the topic that took over."""
        graph = self._session.graph
        return graph.consistently(lambda: views.show_topic(graph, topic_id))

    def explain(self, video_id: str) -> Explanation:
        """Which terms put a video in its events, and which links put those in their topics."""
        graph = self._session.graph
        return graph.consistently(lambda: views.explain_video(graph, video_id))

    def status(self) -> Overview:
        graph = self._session.graph
        return graph.consistently(lambda: views.overview(graph, self.home))

    def _scope(self, filters: Filters) -> Scope:
        dated = filters.get("since") or filters.get("until")
        return Scope.of(self.settings().timezone if dated else "UTC", **filters)
