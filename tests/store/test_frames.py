import random
from datetime import UTC, datetime

import polars as pl

from tests.samples import sample
from wvt_graph.model import TIME
from wvt_graph.store import frames
from wvt_graph.store.videos import stored_videos


def test_values_come_back_exactly():
    rng = random.Random(0)
    numbers = [rng.random() * 10.0 ** rng.randint(-30, 30) for _ in range(2000)]
    rows = [
        {"x": x, "n": 2**63 - 1, "text": '"\\\n日本', "at": [1001], "other": 1} for x in numbers
    ]
    schema = {"x": pl.Float64, "n": pl.Int64, "text": pl.String, "at": pl.List(TIME)}
    frame = frames._frame(iter([*rows, dict.fromkeys(schema)]), schema)
    assert frame["x"].to_list() == [*numbers, None]
    assert frame.row(0)[1:] == (2**63 - 1, '"\\\n日本', [datetime.fromtimestamp(1.001, UTC)])
    assert frame.row(-1) == (None,) * 4


def test_pages_of_any_length_give_the_same_tables(workspace, monkeypatch):
    workspace.discover(sample())

    def tables():
        return stored_videos(workspace._session.graph).sort("id"), workspace.table("videos")

    usual = tables()
    for rows in (7, len(usual[0]), len(usual[0]) - 1):
        monkeypatch.setattr(frames, "_PAGE_ROWS", rows)
        assert all(map(pl.DataFrame.equals, tables(), usual))
    assert len(usual[0]) == len(sample())
