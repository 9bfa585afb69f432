"""Time each of Browser's saved queries on a workspace, as a plain driver sees it.

python -m benchmarks.saved_queries WORKSPACE
"""

import argparse
import statistics
import time
from pathlib import Path

from neo4j import Driver, GraphDatabase

from wvt_graph import Workspace
from wvt_graph.browser.library import saved_queries

TARGET_MS = 200


def milliseconds(driver: Driver, query: str, database: str | None) -> float:
    start = time.perf_counter()
    driver.execute_query(query, database_=database)
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--runs", type=int, default=40)
    arguments = parser.parse_args()
    with Workspace(arguments.home) as workspace:
        connection, held = workspace.connect(), workspace.status()
    print(f"{held.videos:,} videos, {held.events:,} events, {held.topics:,} topics")
    print(f"{'ms':24}{'first':>7}{'median':>8}{'p95':>6}{'rows':>6}")
    login, database = (
        (connection.username, connection.password.get_secret_value()),
        connection.database,
    )
    with GraphDatabase.driver(
        connection.uri, auth=login, notifications_min_severity="OFF"
    ) as driver:
        for query in saved_queries():
            # The first run plans the query, so it is reported apart.
            first, *times = (
                milliseconds(driver, query.text, database) for _ in range(arguments.runs + 1)
            )
            slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
            rows = len(driver.execute_query(query.text, database_=database).records)
            verdict = f"  over {TARGET_MS}" if slow > TARGET_MS else ""
            print(
                f"{query.id:24}{first:7.0f}{statistics.median(times):8.0f}{slow:6.0f}{rows:6}{verdict}"
            )


if __name__ == "__main__":
    main()
