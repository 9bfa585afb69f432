"""Time each API call and page of `wvt serve` on a workspace, then put it under load.

python -m benchmarks.serving WORKSPACE [--seconds 60]

To measure reads during writes, run `wvt monitor` on the same workspace meanwhile.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from urllib.parse import quote

import httpx

TARGET_MILLISECONDS = 200
SAMPLED_TOPICS = 20

Calls = dict[str, list[str]]


@contextmanager
def serving(home: str) -> Iterator[httpx.Client]:
    command = [sys.executable, "-m", "wvt_graph.cli", "serve", "--port", "0", "--home", home]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().strip()
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield client
        finally:
            server.terminate()


def choose_calls(client: httpx.Client) -> Calls:
    """Each call on the largest topics, which are the slowest, and on their words and channels."""
    largest = client.get(f"/api/topics?order=size&limit={SAMPLED_TOPICS}").json()["items"]
    topics = [client.get(f"/api/topics/{topic['id']}").json()["item"] for topic in largest]
    values = {
        "topic": [topic["id"] for topic in topics],
        "event": [max(topic["events"], key=lambda event: event["size"])["id"] for topic in topics],
        "video": [topic["top_videos"][0]["id"] for topic in topics],
        "term": [topic["terms"][0] for topic in topics],
        "channel": [topic["channels"][0]["name"] for topic in topics if topic["channels"]],
        "date": [topic["top_videos"][0]["published_at"][:10] for topic in topics],
        "story": [story["id"] for story in client.get("/api/stories").json()["items"]],
    }
    shared = ["/topics/{topic}", "/topics/{topic}/videos", "/events/{event}", "/videos/{video}"]
    shared += ["/stories/{story}"]
    lists = ["", "?kind=content-hot", "?since={date}", "?channel={channel}", "?q={term}"]
    api = ["/status", *(f"/topics{asked}" for asked in lists), "/search?q={term}", *shared]
    api += ["/events/{event}/videos", "/explanations/{video}", "/alerts", "/stories"]
    patterns = [*(f"/api{path}" for path in api), *(f"/{asked}" for asked in lists), *shared]
    return {pattern: paths for pattern in patterns if (paths := fill(pattern, values))}


def fill(pattern: str, values: dict[str, list[str]]) -> list[str]:
    for name, choices in values.items():
        if f"{{{name}}}" in pattern:
            return [pattern.format_map({name: quote(one, safe="")}) for one in choices]
    return [pattern]


def timed(client: httpx.Client, path: str) -> tuple[float, str]:
    """Milliseconds, and the status code or the failure."""
    start = time.perf_counter()
    try:
        outcome = str(client.get(path).status_code)
    except httpx.HTTPError as error:
        outcome = type(error).__name__
    return 1000 * (time.perf_counter() - start), outcome


def summary(results: list[tuple[float, str]]) -> str:
    times = [milliseconds for milliseconds, _ in results]
    failures = Counter(outcome for _, outcome in results if outcome != "200")
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return f"median {statistics.median(times):5.0f} ms, 95th {high:5.0f} ms, " + (
        f"errors {dict(failures)}" if failures else "no error"
    )


def load(client: httpx.Client, calls: Calls, clients: int, seconds: float) -> str:
    end = time.monotonic() + seconds

    def browse(seed: int) -> list[tuple[float, str]]:
        rng, results = random.Random(seed), []
        while time.monotonic() < end:
            results.append(timed(client, rng.choice(rng.choice(list(calls.values())))))
        return results

    with ThreadPoolExecutor(clients) as pool:
        results = [result for some in pool.map(browse, range(clients)) for result in some]
    return f"{clients} clients for {seconds:g} s: {len(results):,} requests, {summary(results)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace")
    parser.add_argument("--runs", type=int, default=40, help="of each call; 0 to skip them")
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=60, help="of load; 0 to skip it")
    arguments = parser.parse_args()
    with serving(arguments.workspace) as client:
        calls = choose_calls(client)
        print(f"Target: {TARGET_MILLISECONDS} ms at the 95th percentile for each API call.")
        for pattern, paths in calls.items():
            client.get(paths[-1])  # Neo4j plans a query when it first sees it
            if arguments.runs > 1:
                results = [timed(client, path) for path in islice(cycle(paths), arguments.runs)]
                print(f"{pattern:32} {summary(results)}", flush=True)
        if arguments.seconds:
            print(load(client, calls, arguments.clients, arguments.seconds))


if __name__ == "__main__":
    main()
