"""Files and frames in, videos out.

`formats` turns bytes into tables of text, with `platforms` picking the fields out of each site's
records. `columns` and `fields` turn a table into videos, and `merge` leaves one for each id.
"""

from wvt_graph.sources.changes import Changes, reconcile
from wvt_graph.sources.export import videos_for_export
from wvt_graph.sources.inputs import Input
from wvt_graph.sources.labels import read_labels
from wvt_graph.sources.options import ReadOptions
from wvt_graph.sources.reading import FileRead, Reading, read_videos
from wvt_graph.sources.table import SKIPPED

__all__ = [
    "SKIPPED",
    "Changes",
    "FileRead",
    "Input",
    "ReadOptions",
    "Reading",
    "read_labels",
    "read_videos",
    "reconcile",
    "videos_for_export",
]
