import json

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wvt_graph.model import TEXTS
from wvt_graph.sources.fields.tags import hashtags, parse_tags, tidy


def parse(*cells):
    return tidy(parse_tags(pl.Series(cells, dtype=pl.String))).to_list()


SPELLINGS = [
    "flood|new york",
    "flood, new york",
    "flood;new york;",
    '"flood"|"new york"',
    'flood|"new york"',
    "'flood', 'new york'",
    "['flood', 'new york']",
    "['flood' 'new york']",
    '["flood", "new york", null]',
    '[{"name": "flood"}, {"name": "new york"}]',
    "[flood, new york]",
    "flood||new york|flood",
]


@pytest.mark.parametrize("cell", SPELLINGS)
def test_spellings_of_a_list(cell):
    assert parse(cell) == [["flood", "new york"]]


def test_a_column_with_no_prevailing_mark_is_read_cell_by_cell():
    assert parse("a|b", "a, b", "a;b", "['a', 'b']") == [["a", "b"]] * 4


def test_no_tags():
    assert parse("[none]", "[None]", "[]", "N/A", None) == [[]] * 5


def test_other_marks_than_the_columns_belong_to_the_tag():
    assert parse("a|b", "c|d, e", "Hello, world") == [["a", "b"], ["c", "d, e"], ["Hello, world"]]
    assert parse("a,b", "c,d", "e|f,g")[2] == ["e|f", "g"]


def test_brackets_quotes_and_signs_that_belong_to_the_tag():
    cells = "[MV]", "[4K]|x|[HD]", "'90s|rock 'n' roll", '12" mix|b', "c#|#1"
    assert parse(*cells) == [cell.split("|") for cell in cells]


def test_a_cell_of_hashtags():
    assert parse("#flood #rain#nyc") == [["flood", "rain", "nyc"]]


@pytest.mark.parametrize(
    ("title", "tags"),
    [
        ("Flood #rain #NYC2026!", ["rain", "NYC2026"]),
        ("#a#b 洪水#大雨 #हिन्दी", ["a", "b", "大雨", "हिन्दी"]),
        ("Episode #1, in C#m", []),
        ("https://example.org/a#part example.org/#top &#x27;", []),
    ],
)
def test_hashtags(title, tags):
    assert hashtags(pl.Series([title])).to_list() == [tags]


def test_tidying():
    lists = pl.Series([["a"], [" b", "b", None, "", "e\u0301\0"], None, [""], []], dtype=TEXTS)
    assert tidy(lists).to_list() == [["a"], ["b", "é"], [], [], []]


@given(st.lists(st.text("ab|,;'\"\\[]#é😀", min_size=1), unique=True))
def test_a_written_list_keeps_exactly_its_tags(tags):
    assert parse(json.dumps(tags), repr(tags)) == [tags, tags]


@given(st.lists(st.text("bc語é", min_size=1), min_size=1, unique=True), st.sampled_from("|,;"))
def test_joined_tags(tags, mark):
    assert parse(mark.join(tags), f"{mark} ".join(f'"{tag}"' for tag in tags)) == [tags, tags]


@given(st.text("a |,;'\"\\[]{}#"))
def test_any_text_gives_trimmed_tags(cell):
    assert all(tag and tag == tag.strip() for tag in parse(cell)[0])
