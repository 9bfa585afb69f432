import json

from tests.jobs.corrections.study import BRIDGE, CUP, LANDER, PHONE, STRIKE, Study, videos_of
from wvt_graph.demo.corpus import SLOT, START


def test_an_analyst_corrects_lists_and_undoes(wvt, workspace, cypher, tmp_path):
    study = Study(workspace, cypher).begin()
    before, name = study.snapshot(), "Cup `run` {$x} 'n\""
    cup, phone, lander = (study.topic(subject) for subject in (CUP, PHONE, LANDER))
    first, second, third, fourth, *_ = videos_of(PHONE)
    table = tmp_path / "moves.csv"
    table.write_text(f"\ufeffID;Topic\n{second};{lander}\n{third};\n{fourth};{phone}\n", "utf-8")

    assert "No corrections" in wvt("edit", "list").err
    assert wvt("edit", "rename", cup, name).out.startswith("c1  Rename ")
    wvt("edit", "merge", study.topic(STRIKE), lander)
    wvt("edit", "hide", study.topic(BRIDGE))
    wvt("edit", "move", first, "none")
    assert len(wvt("edit", "move", table).out.splitlines()) == 2
    assert [study.placed().get(v) for v in (first, second, third, fourth)] == [
        None,
        lander,
        None,
        phone,
    ]
    assert name in wvt("topics").out
    assert "wvt discover" in wvt("edit", "ignore", "--term", "live").err
    assert "waiting for `wvt discover`" in wvt("edit", "list").out

    assert wvt("edit", "undo").out.startswith("Undid c7  Ignore the term")
    assert len(json.loads(wvt("edit", "undo", "--json").out)) == 2
    wvt("edit", "undo", "--all")
    assert study.snapshot() == before
    assert "no correction to undo" in wvt("edit", "undo", code=1).err


def test_a_lapsed_correction_is_reported_by_every_run(wvt, workspace, cypher):
    wvt("edit", "hide", Study(workspace, cypher).begin().topic(CUP))

    for run in (["discover", "--since", (START + SLOT).date()], ["monitor"]):
        assert "Correction c1 (Hide " in wvt(*run).err
    assert "lapsed: none of its topic's videos" in wvt("edit", "list").out


def test_an_incomplete_command_is_explained(wvt):
    assert "at least two" in wvt("edit", "merge", "t1", code=2).err
    assert "a video and a topic" in wvt("edit", "move", "-abc", code=2).err
    assert "name a term" in wvt("edit", "ignore", code=2).err
