import json
import signal
import subprocess
import sys

import httpx

from tests.samples import sample, video, write_records


def test_search_and_report(wvt, tmp_path):
    records = [
        *sample().to_dicts(),
        video("steer", title="Quillon \x1b[2J\u202e[red]", views=10**9),
    ]
    wvt("discover", write_records(tmp_path / "videos.jsonl", records))

    printed = wvt("search", "QUILLÓN", "--limit", "3")
    assert "[2J [red]" in printed.out
    assert "\x1b" not in printed.out
    found = json.loads(wvt("search", "quillon", "--limit", "0", "--json").out)
    assert found["topics"][0]["id"] in printed.out
    assert f"3 of {len(found['videos'])} videos" in printed.err
    assert "No video has" in wvt("search", "quillon", "xylophone").err
    assert "no letter or digit" in wvt("search", "*", code=2).err

    assert "Wrote 2 topics" in wvt("report", "-o", tmp_path / "r.html", "--limit", "2").err
    assert (tmp_path / "r.html").read_text("utf-8").count('id="topics-') == 2
    assert "does not exist" in wvt("report", "-o", tmp_path / "no" / "r.html", code=1).err


def test_serve_prints_its_address_and_stops_on_ctrl_c(server_environment):
    command = [sys.executable, "-m", "wvt_graph.cli", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server:
        try:
            url = server.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            assert httpx.get(f"{url}api/status", trust_env=False, timeout=30).json()["videos"] == 0
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 0
            assert "Traceback" not in server.stderr.read()
        finally:
            server.kill()
