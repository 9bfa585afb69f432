import numpy as np
import polars as pl
import pytest

from wvt_graph.mining.explaining import leading_terms
from wvt_graph.mining.naming import name_groups
from wvt_graph.mining.sparse import matrix, unit_rows
from wvt_graph.model import TEXTS
from wvt_graph.text.tags import tag_name
from wvt_graph.text.terms import read_terms
from wvt_graph.text.vocabulary import Vocabulary
from wvt_graph.text.words import search_tokens


def titled(*titles):
    return pl.DataFrame({"title": titles}).with_columns(tags=pl.lit([], TEXTS))


def terms(title):
    rows = read_terms(titled(title))
    return {*rows["stem"], *rows["pair"].drop_nulls()}


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("Pokémon", "POKEMON cards"),
        ("Straße", "STRASSE"),
        ("𝐁𝐨𝐥𝐝 ＷＩＤＥ", "bold wide"),
        ("flood", "Flooding"),
        ("Freddy's", "freddy"),
        ("#superbowl", "Super Bowl"),
        ("Super Bowl", "#SuperBowl"),
        ("R&B 1.4.5", "new R&B 1.4.5 mix"),
        ("spiderman", "Spider-Man"),
        ("İstanbul", "istanbul"),
        ("выборы", "на выборах"),
        ("مُحَمَّد", "محمد"),
        ("العراق", "عراق"),
        ("世界杯", "今年世界杯决赛"),
        ("ポケモン", "新しいポケモンの話"),
        ("ฟุตบอล", "ดูฟุตบอลสด"),
        ("오징어게임", "오징어게임은 끝"),
        ("चुनाव", "लोकसभा चुनाव"),
    ],
)
def test_one_word_is_one_term_however_it_is_written(short, long):
    assert terms(short)
    assert terms(short) <= terms(long)


@pytest.mark.parametrize(("first", "second"), [("काम", "कम"), ("パン", "バン"), ("ข้าว", "ขาว")])
def test_marks_that_make_another_word_are_kept(first, second):
    assert terms(first) != terms(second)


def test_links_emoji_and_entities_are_no_terms_and_punctuation_parts_pairs():
    assert terms("cats &amp; dogs 🔥 https://example.org/a") == terms("cats") | terms("dogs")


def test_a_videos_terms_do_not_depend_on_the_others():
    together = read_terms(titled("first video", "second one")).filter(video=1)
    assert together.drop("video").equals(read_terms(titled("second one")).drop("video"))


def test_a_tag_has_one_name():
    typed = pl.Series(["  Große\u00a0 ＦÊTE ", "ΟΔΟΣ"])
    assert pl.select(tag_name(pl.lit(typed))).to_series().to_list() == ["grosse fête", "οδοσ"]


def test_search_tokens_are_folded_words_and_pairs_of_characters():
    tokens = search_tokens(pl.Series(["Café don’t", None, "世界杯2026", "हिन्दी"]))
    assert tokens.to_list() == [["cafe", "dont"], [], ["世界", "界杯", "2026"], ["हिन्दी"]]


def one_group(titles):
    vocabulary = Vocabulary.of(titled(*titles))
    uses = vocabulary.uses()["term"]
    centre = unit_rows(matrix(np.zeros(len(uses)), uses, 1, (1, vocabulary.size)))
    return vocabulary, matrix([0] * len(titles), range(len(titles)), 1, (1, len(titles))), centre


@pytest.mark.parametrize(
    ("titles", "name"),
    [
        (
            ["Tin-Man: Last Days trailer", "TIN-MAN LAST DAY", "Tin-Man: Last Days"],
            "Tin-Man: Last Days",
        ),
        (["red kite one", "Red Kite two", "red kite"], "Red Kite"),
        (["【星空物語】新章", "星空物語 攻略", "今日も星空物語"], "星空物語"),
        (["Выборы мэра идут", "Выборы мэра: итоги", "о выборах мэра"], "Выборы мэра"),
    ],
)
def test_a_name_is_the_shared_phrase_as_written(titles, name):
    assert name_groups(*one_group(titles)).to_list() == [name]


def test_terms_list_a_phrase_without_its_words_or_grammar():
    vocabulary, _, centre = one_group(["Red Kites, nests, about"] * 2 + ["Red Kites"])
    assert leading_terms(vocabulary, ([centre], 3))[0].to_list() == [["Red Kites", "nests"]]
