"""The script that gives the local server's Browser its queries and style with no typing."""

import json
from importlib.resources import files

from wvt_graph.browser.library import saved_queries, style

_OPENING_QUERY = "hot/now"


def seed_script() -> str:
    queries = {query.id: query for query in saved_queries()}
    folders = {query.subject: query.folder for query in queries.values()}
    offer = {
        "folders": [{"id": f"wvt/{subject}", "name": name} for subject, name in folders.items()],
        "documents": [
            {"id": f"wvt/{query.id}", "folder": f"wvt/{query.subject}", "content": query.text}
            for query in queries.values()
        ],
        "style": style(),
        # With `autoComplete`, Browser adds every link between the nodes drawn, hiding the answer.
        "settings": {"initCmd": queries[_OPENING_QUERY].text, "autoComplete": False},
    }
    merger = files("wvt_graph.browser").joinpath("seed.js").read_text("utf-8")
    return f"{merger}\nseedBrowser({json.dumps(offer)});\n"
