"""What the script in Browser's start page does to the storage that Browser then reads."""

import copy
import json

import pytest

from wvt_graph.browser.seed import seed_script

MERGER, _, CALL = seed_script().rpartition("\nseedBrowser(")
OFFER = json.loads(CALL.removesuffix(");\n"))
NOW, ENERGY, DAY = "wvt/hot/now", "wvt/topic/energy", "wvt/find/day"
KEYS = ("documents", "folders", "grass", "settings")


@pytest.fixture
def visit(page):
    """Store what an analyst changed, open the page, and return what Browser would find."""
    page.route("**", lambda route: route.fulfill(body="", content_type="text/html"))

    def opened(offer=OFFER, query="", **stored):
        page.goto(f"http://localhost/browser/{query}")
        for key, value in stored.items():
            page.evaluate(
                "([k, v]) => localStorage.setItem(k, v)", [f"neo4j.{key}", json.dumps(value)]
            )
        page.add_script_tag(content=f"{MERGER}\nseedBrowser({json.dumps(offer)});")
        return {key: json.loads(page.evaluate(f"localStorage['neo4j.{key}']")) for key in KEYS}

    return opened


def contents(state):
    return {document["id"]: document["content"] for document in state["documents"]}


def newer_offer():
    offer = copy.deepcopy(OFFER)
    for document in offer["documents"]:
        document["content"] += "// newer"
    offer["documents"].append({"id": "wvt/hot/new", "folder": "wvt/hot", "content": "RETURN 1"})
    for rule in offer["style"].values():
        rule["color"] = "#000001"
    offer["settings"]["initCmd"] = "RETURN 2"
    return offer


def changed_by_an_analyst(state):
    state["documents"] = [each for each in state["documents"] if each["id"] != DAY]
    next(each for each in state["documents"] if each["id"] == ENERGY)["content"] = "// Edited"
    state["documents"].append({"id": "mine", "content": "// Mine"})
    state["grass"]["node.Topic"]["color"] = "#ABCDEF"
    state["settings"] |= {"autoComplete": True, "theme": "dark"}
    return state


def test_a_first_visit_adds_to_what_is_there(visit):
    mine = {"id": "mine", "content": "// Mine"}
    state = visit(
        documents=[mine],
        grass={"node.Topic": {"color": "#ABCDEF"}},
        settings={"initCmd": ":play start", "autoComplete": True, "maxRows": 5},
    )
    assert state["documents"] == [mine, *OFFER["documents"]]
    assert state["folders"] == OFFER["folders"]
    assert state["grass"] == OFFER["style"] | {"node.Topic": {"color": "#ABCDEF"}}
    assert state["settings"] == OFFER["settings"] | {"maxRows": 5}


def test_changes_outlast_visits_and_upgrades(visit):
    changed = changed_by_an_analyst(visit())
    assert visit(**changed) == changed

    state = visit(newer_offer())
    found = contents(state)
    assert (found[ENERGY], found["mine"], DAY in found) == ("// Edited", "// Mine", False)
    assert found[NOW].endswith("// newer")
    assert "wvt/hot/new" in found
    colours = [state["grass"][f"node.{label}"]["color"] for label in ("Topic", "Event")]
    assert colours == ["#ABCDEF", "#000001"]
    assert state["settings"] == {"initCmd": "RETURN 2", "autoComplete": True, "theme": "dark"}


def test_what_wvt_withdraws_goes_unless_it_was_edited(visit):
    changed = changed_by_an_analyst(visit())
    state = visit(OFFER | {"documents": [], "folders": []}, **changed)
    assert set(contents(state)) == {ENERGY, "mine"}
    assert [folder["id"] for folder in state["folders"]] == ["wvt/topic"]


def test_a_reset_undoes_changes_to_wvts_items_once(visit, page):
    first = visit()
    changed = changed_by_an_analyst(copy.deepcopy(first))
    state = visit(query="?db=neo4j&wvt-reset", **changed)
    assert contents(state) == contents(first) | {"mine": "// Mine"}
    assert (state["grass"], state["settings"]["theme"]) == (first["grass"], "dark")
    assert page.url.endswith("?db=neo4j")
