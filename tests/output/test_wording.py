from datetime import datetime

import pytest

from wvt_graph.output.wording import Dates, clock, fresh_terms, rounded, web_address


@pytest.mark.parametrize(
    ("start", "end", "written"),
    [
        ("2026-01-03T01:00Z", "2026-01-03T09:00Z", "3 Jan 2026"),
        ("2026-01-03T01:00Z", "2026-01-03T16:00Z", "3–4 Jan 2026"),
        ("2026-01-30T01:00Z", "2026-02-02T01:00Z", "30 Jan – 2 Feb 2026"),
        ("2025-12-30T01:00Z", "2026-01-02T01:00Z", "30 Dec 2025 – 2 Jan 2026"),
    ],
)
def test_a_period_is_in_the_workspaces_zone(start, end, written):
    assert Dates("Asia/Tokyo").period(*map(datetime.fromisoformat, (start, end))) == written


def test_numbers_are_rounded_to_what_can_be_taken_in():
    numbers = [0, 999, 1000, 1250, 9_960, 999_499, 999_500, 12_345_678, 2 * 10**9]
    assert " ".join(map(rounded, numbers)) == "0 999 1K 1.2K 10K 999K 1M 12M 2B"
    assert [clock(second) for second in (0, 59.6, 3725)] == ["0:00", "1:00", "1:02:05"]


@pytest.mark.parametrize(
    "url",
    [
        "javascript:alert(1)",
        " javascript:alert(1)//https://a.invalid",
        "data:text/html,x",
        "file:///etc/hosts",
        "//a.invalid",
        "http:/api/status",
        "https://",
        "",
        None,
    ],
)
def test_other_addresses_are_no_links(url):
    assert web_address(url) is None


def test_a_web_address_is_kept_as_it_is():
    assert web_address("HTTPS://a.invalid/é?v=1&t=2") == "HTTPS://a.invalid/é?v=1&t=2"


def test_terms_say_each_word_once():
    terms = ["Storm", "rescue", "floods", "boats", "rescue boats", "boats sink", "Floods"]
    assert fresh_terms(terms, "Storm: Quillon") == ["rescue boats", "floods"]
