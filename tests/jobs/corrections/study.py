"""A small workspace whose topics are known by their subjects."""

import polars as pl

from tests.samples import broken_rules, snapshot
from wvt_graph.demo.corpus import SLOT, START, generate

BRIDGE, PHONE, STRIKE, LANDER, CUP = SUBJECTS = (
    "Port Ellery bridge collapse",
    "Lumen X2 phone",
    "Northgate rail strike",
    "Kestrel lunar lander",
    "Copperfield Rovers",
)
VIDEOS = generate()
FIRST_SLOTS = 5

RULES = {
    "a topic's dates are its videos'": """
        MATCH (t:Topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT]-(v)
        WITH t, min(v.published_at) AS first, max(v.published_at) AS last
        WHERE t.start <> first OR t.end <> last RETURN t.id""",
    "a topic's series counts its videos": """
        MATCH (t:Topic) UNWIND range(0, size(t.slot_starts) - 1) AS i
        WITH t, i WHERE t.slot_sizes[i] <> COUNT {
          (t)-[:HAS_EVENT]->(:Event {slot_start: t.slot_starts[i]})<-[:IN_EVENT {primary: true}]-()
        } RETURN t.id""",
}


def videos_of(subject):
    """Of the first slots. None stands for the videos of no subject."""
    early = pl.col("published_at") < START + FIRST_SLOTS * SLOT
    uploaded = VIDEOS.filter(early, pl.col("label").eq_missing(subject))
    return uploaded["id"].to_list()


class Study:
    def __init__(self, workspace, cypher):
        self.workspace, self.edit, self.cypher = workspace, workspace.edit, cypher
        self.slots = 0

    def begin(self):
        self.workspace.discover(self.arrivals(FIRST_SLOTS))
        return self

    def arrivals(self, slots):
        """The videos of the next slots."""
        start, self.slots = START + self.slots * SLOT, self.slots + slots
        period = pl.col("published_at").is_between(start, START + self.slots * SLOT, "left")
        return VIDEOS.filter(period).drop("label")

    def placed(self):
        """Each video's topic, as an analyst's own query finds it."""
        path = "(t:Topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(v:Video)"
        return dict(self.cypher(f"MATCH {path} RETURN v.id, t.id"))

    def topic(self, subject, placed=None):
        """The topic of most of the subject's videos, or None."""
        topics = list(map((placed or self.placed()).get, videos_of(subject)))
        return max(topics, key=topics.count)

    def snapshot(self):
        return snapshot(self.cypher)

    def broken_rules(self):
        own = {rule: rows for rule, query in RULES.items() if (rows := self.cypher(query))}
        return broken_rules(self.cypher) | own
