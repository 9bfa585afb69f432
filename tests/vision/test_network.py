import numpy as np
import pytest

from wvt_graph.vision.network import heaviest_path
from wvt_graph.vision.segments import Segment, join_segments


def path_through(*nodes):
    likeness = np.zeros((16, 16))
    for row, column, value in nodes:
        likeness[row, column] = value
    return list(zip(*(side.tolist() for side in heaviest_path(likeness)), strict=True))


def test_a_long_path_outweighs_one_better_pair():
    assert path_through((0, 9, 1), (2, 1, 0.6), (3, 2, 0.6), (4, 4, 0.6)) == [
        (2, 1),
        (3, 2),
        (4, 4),
    ]


def test_a_path_bridges_a_short_gap_and_not_a_long_one():
    assert path_through((0, 0, 0.9), (1, 1, 0.9), (5, 5, 0.9), (10, 10, 0.9)) == [
        (0, 0),
        (1, 1),
        (5, 5),
    ]


def test_both_videos_must_advance():
    assert len(path_through((0, 3, 0.9), (1, 2, 0.9), (2, 2, 0.9), (3, 0, 0.9))) == 1


def test_unlike_videos_have_no_path():
    assert path_through((0, 0, 0.3), (1, 1, 0.3)) == []


def test_a_still_scene_is_followed_at_its_own_pace():
    rows, columns = heaviest_path(np.full((5, 30), 0.9))
    assert rows.tolist() == [0, 1, 2, 3, 4]
    assert np.diff(columns).tolist() == [1, 1, 1, 1]


def test_segments_join_only_where_both_videos_go_on():
    first, second, jump = (
        Segment(0, 10, 50, 60, 0.9),
        Segment(8, 20, 58, 70, 0.7),
        Segment(20, 25, 0, 5, 0.8),
    )
    assert join_segments([jump, second, first]) == [pytest.approx((0, 20, 50, 70, 0.8)), jump]


def test_a_repeat_in_the_other_video_does_not_break_a_segment():
    pieces = [Segment(0, 10, 50, 60, 1), Segment(7, 11, 2, 6, 1), Segment(9, 20, 59, 70, 1)]
    assert join_segments(pieces) == [(0, 20, 50, 70, 1)]
