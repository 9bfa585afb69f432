"""Monitoring without a database: takes slots in order and keeps the graph in frames."""

import numpy as np
import polars as pl

from tests.mining import reference
from wvt_graph import model
from wvt_graph.jobs.advance import advance
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid

WINDOW = 10
ENDS = ["source", "target"]


def _lasting(local, stored, used):
    """The window's first numbers are those `stored`; its later ones come after all `used`."""
    shift = (used.max() or 0) + 1 - len(stored)
    return (local + shift).replace(np.arange(len(stored)) + shift, stored)


class Replay:
    def __init__(self, videos, settings=None):
        self.videos, self.settings, self.cache = videos, settings or Settings(), {}
        self.events = pl.DataFrame(schema=model.EVENTS)["event", "slot", "topic", "popularity"]
        self.memberships = pl.DataFrame(schema=model.MEMBERSHIPS)["video", "event", "primary"]
        self.links = pl.DataFrame(schema=model.LINKS)[*ENDS, "weight", "densified"]
        self.merges = 0
        self.moves = 0  # how often a stored event changed topic
        slot = SlotGrid.of(self.settings).slot(pl.col("published_at"))
        self.slots = self.videos.select(slot).to_series().to_numpy()

    def run(self):
        for slot in np.unique(self.slots):
            self.take(int(slot))
        return self

    def topics(self):
        """Each video's topic, or -1."""
        rows = self.memberships.filter("primary").join(self.events, on="event")
        topics = np.full(len(self.videos), -1)
        topics[rows["video"].to_numpy()] = rows["topic"].fill_null(-1).to_numpy()
        return topics

    def peek(self, slot, settle=True):
        """What `advance` makes of a slot, the stored events it saw, and the first video's row."""
        start, stop = np.searchsorted(self.slots, [slot - WINDOW, slot + 1])
        events = self.events.filter(pl.col("slot") >= slot - WINDOW).sort("slot", "event")
        ids = events["event"].implode()
        local = pl.col("^(event|source|target)$").replace(events["event"], range(len(events)))
        history = model.History(
            events.with_columns(local, pl.col("topic").rank("dense").cast(int) - 1),
            self.memberships.filter(pl.col("event").is_in(ids)).with_columns(
                local, pl.col("video") - start
            ),
            self.links.filter(pl.col("source").is_in(ids)).with_columns(local),
        )

        def analyse(new_events, new_links, strong):
            every = pl.concat([history.events.select(new_events.columns), new_events])
            links = pl.concat([history.links.select(new_links.columns), new_links])
            return reference.touched(reference.analyse(every, links, strong), new_events)

        videos = self.videos[int(start) : int(stop)]
        found = advance(
            videos, history, {slot}, self.settings, analyse, settle=settle, terms_cache=self.cache
        )
        return found, events, start

    def take(self, slot):
        found, stored, start = self.peek(slot)
        lasting = _lasting(pl.col("^(event|source|target)$"), stored["event"], self.events["event"])
        topic, topics = pl.col("topic"), stored["topic"].drop_nulls().unique().sort()
        events = found.events.select(self.events.columns).with_columns(
            lasting, _lasting(topic, topics, self.events["topic"])
        )
        gone = stored.join(events, on="topic", how="anti").join(events, on="event").drop_nulls()
        heirs = dict(gone.select("topic", "topic_right").iter_rows())
        self.moves += stored.join(events, on=["event", "topic"], how="anti").height
        self.merges += len(heirs)
        older = self.events.join(events, on="event", how="anti").with_columns(topic.replace(heirs))
        self.events = pl.concat([older, events])
        added = found.memberships.select(self.memberships.columns)
        self.memberships = pl.concat(
            [self.memberships, added.with_columns(lasting, pl.col("video") + start)]
        )
        links = found.links.select(self.links.columns).with_columns(lasting)
        self.links = pl.concat([self.links.join(links, on=ENDS, how="anti"), links])
