"""Small corpora, and a way to compare whole graphs."""

import json
from datetime import timedelta

import polars as pl

from wvt_graph.demo.corpus import START, generate
from wvt_graph.store.checks import CHECKS
from wvt_graph.store.queries import query_text

_UNCOMPARED = ("Wvt", "Source")


def sample(seed=1):
    """The demo's videos, as a user's table."""
    return generate(seed).drop("label")


def video(id, day=0.0, title="", tags=(), **fields):
    published = (START + timedelta(days=day)).isoformat()
    return {"id": id, "published_at": published, "title": title, "tags": list(tags), **fields}


def write_records(path, records):
    if isinstance(records, pl.DataFrame):
        records = records.to_dicts()
    path.write_text("".join(json.dumps(record, default=str) + "\n" for record in records), "utf-8")
    return path


def broken_rules(cypher):
    """What every result must satisfy, and this one does not."""
    return {check.name: rows for check in CHECKS if (rows := cypher(query_text(check.query)))}


def snapshot(cypher, without=("sources",)):
    """Every node and relationship with its properties, whatever order they were written in."""

    def described(properties):
        kept = {key: value for key, value in properties.items() if key not in without}
        return json.dumps(kept, default=str, sort_keys=True)

    nodes = {
        element: f"{label} {described(properties)}"
        for element, label, properties in cypher(
            "MATCH (n) RETURN elementId(n), labels(n)[0], properties(n)"
        )
        if label not in _UNCOMPARED
    }
    relationships = cypher(
        "MATCH (a)-[r]->(b) RETURN elementId(a), type(r), properties(r), elementId(b)"
    )
    return sorted(nodes.values()) + sorted(
        f"{kind} {described(properties)} {nodes[a]} -> {nodes[b]}"
        for a, kind, properties, b in relationships
    )
