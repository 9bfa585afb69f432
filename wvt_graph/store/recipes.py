"""Queries for people to paste into Neo4j Browser, with their values written in."""

import json
import re
from datetime import datetime

from wvt_graph.store.queries import query_text

_PARAMETER = re.compile(r"\$(\w+)")

Value = str | int | datetime | None


def recipe(view: str, **values: Value) -> str:
    """The query of a view. A line that names a value of None is left out."""
    if text := values.get("text"):
        from wvt_graph.store.search import lucene_query

        values["words"] = lucene_query(str(text))
    return "\n".join(
        _PARAMETER.sub(lambda name: literal(values[name[1]]), line)
        for line in query_text(f"views/{view}").splitlines()
        if all(values.get(name) is not None for name in _PARAMETER.findall(line))
    )


def literal(value: Value) -> str:
    if isinstance(value, datetime):
        return f'datetime("{value.isoformat()}")'
    return json.dumps(value, ensure_ascii=False)
