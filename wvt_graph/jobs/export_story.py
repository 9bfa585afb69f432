"""A story as a file: a figure, a JSON document, or a table of its videos."""

from pathlib import Path

import polars as pl

from wvt_graph.charts.event_map import embedded_pictures, event_map
from wvt_graph.errors import OutputError
from wvt_graph.output.files import atomic_output
from wvt_graph.output.tables import table_format, write_table
from wvt_graph.records.stories import Story

_DOCUMENTS = (".svg", ".json")


def check_story_path(path: Path) -> None:
    """Refuse an unknown extension. Call it to fail before long work."""
    try:
        if path.suffix.lower() not in _DOCUMENTS:
            table_format(path)
    except OutputError as error:
        raise OutputError(f"{error} For the figure, end it with .svg.") from error


def export_story(story: Story, path: Path, home: Path) -> None:
    check_story_path(path)
    if path.suffix.lower() == ".svg":
        text = event_map(story, picture=embedded_pictures(home))
    elif path.suffix.lower() == ".json":
        text = story.model_dump_json(indent=2)
    else:
        write_table(assignments(story), path)
        return
    with atomic_output(path) as draft:
        draft.write_text(text + "\n", "utf-8")


def assignments(story: Story) -> pl.DataFrame:
    """`id`, `event_id`: each video of the story and its primary event, null if it has none."""
    rows: list[tuple[str, str | None]] = [
        *((video, event.id) for event in story.events for video in event.videos),
        *((video, None) for video in story.other_videos),
    ]
    return pl.DataFrame(rows, {"id": pl.String, "event_id": pl.String}, orient="row")
