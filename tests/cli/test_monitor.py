import json

from tests.samples import sample, write_records


def test_monitor_prints_alerts_that_alerts_lists_and_evaluate_judges(wvt, tmp_path):
    videos = write_records(tmp_path / "videos.jsonl", sample().head(260))
    assert "wvt monitor FILE" in wvt("evaluate", "--monitoring", code=1).err

    first = wvt("monitor", videos, "--until", "2026-01-10", "--follow", "lumen")
    assert all("Lumen" in line for line in first.out.splitlines())
    assert "Closed up to 2026-01-10" in first.err

    lines = [json.loads(line) for line in wvt("monitor", "--json").out.splitlines()]
    listed = json.loads(wvt("alerts", "--json", "--since", "2026-01-10").out)
    assert sorted(lines, key=str) == sorted(listed, key=str) != []
    assert "Ellery" in wvt("alerts", "--kind", "new").out
    assert "Recommended" in wvt("evaluate", "--monitoring").out
    assert "Nothing new" in wvt("monitor").err


def test_monitoring_an_empty_workspace_says_so(wvt):
    assert "Nothing new" in wvt("monitor").err
    assert "No alerts" in wvt("alerts").err


def test_discover_mines_a_period_and_monitor_goes_on_from_it(wvt, tmp_path):
    videos = write_records(tmp_path / "videos.jsonl", sample().head(330))
    printed = wvt("discover", videos, "--since", "2026-01-07", "--until", "2026-01-16")
    assert "--since 2026-01-07 --until 2026-01-16" in printed.err

    wvt("monitor")
    topics = json.loads(wvt("topics", "--json").out)
    assert min(topic["start"] for topic in topics) >= "2026-01-07"
    assert max(topic["end"] for topic in topics) > "2026-01-16"
    assert "--since" not in wvt("discover", "--since", "any").err
