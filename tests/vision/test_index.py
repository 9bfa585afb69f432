import shutil

import numpy as np
import pytest

from wvt_graph.vision import index as index_module
from wvt_graph.vision.descriptors import quantise
from wvt_graph.vision.index import KeyframeIndex


def vectors_of(digest):
    return quantise(np.random.default_rng(int(digest)).normal(size=(5, 256)))


def names(*ranges):
    return {str(number) for each in ranges for number in each}


def nearest(index, digest):
    hits = index.search(vectors_of(digest))
    return sorted(hits.select("keyframe", "other", "other_keyframe").rows())


def itself(digest):
    return [(keyframe, digest, keyframe) for keyframe in range(5)]


def test_a_batch_leaves_earlier_shards_alone_and_small_ones_merge(tmp_path):
    KeyframeIndex(tmp_path).update(names(range(100)), vectors_of)
    large = {file: file.stat().st_mtime_ns for file in tmp_path.iterdir()}
    sizes = []
    for total in range(101, 105):
        index = KeyframeIndex(tmp_path)
        index.update(names(range(total)), vectors_of)
        sizes.append(sorted(shard.rows.height for shard in index.shards))
    assert sizes == [[5, 500], [5, 5, 500], [5, 5, 5, 500], [20, 500]]
    assert {file: file.stat().st_mtime_ns for file in large} == large
    assert all(
        nearest(KeyframeIndex(tmp_path), digest) == itself(digest) for digest in ("7", "102")
    )


def test_removed_reels_leave_once_they_are_a_fair_part_of_a_shard(tmp_path):
    index = KeyframeIndex(tmp_path)
    index.update(names(range(10)), vectors_of)
    index.update(names(range(5)), vectors_of)
    assert (nearest(index, "7"), nearest(index, "2")) == ([], itself("2"))
    index.update(set(), vectors_of)
    assert list(tmp_path.iterdir()) == []


def test_what_a_killed_merge_left_is_cleared(tmp_path):
    for folder, held in (("parts", range(2)), ("merged", range(8))):
        (tmp_path / folder).mkdir()
        KeyframeIndex(tmp_path / folder).update(names(held), vectors_of)
    folder = shutil.copytree(tmp_path / "parts", tmp_path / "merged", dirs_exist_ok=True)
    (folder / "half-written.ann").touch()
    KeyframeIndex(folder).update(names(range(8)), vectors_of)
    assert len(list(folder.iterdir())) == 2
    assert nearest(KeyframeIndex(folder), "1") == itself("1")


@pytest.mark.parametrize("noise", [0, 0.1])
def test_a_crowd_of_copies_does_not_hide_the_original(tmp_path, noise):
    random = np.random.default_rng(0)
    original, edit = random.normal(size=(2, 1, 256))
    vectors = {
        f"copy {n}": quantise(original + edit + noise * random.normal(size=256)) for n in range(600)
    }
    vectors["original"] = quantise(original)
    index = KeyframeIndex(tmp_path)
    index.update(vectors, vectors.get)
    assert set(index.search(vectors["copy 0"])["other"]) == set(vectors)


def test_a_shard_too_large_to_search_whole_still_finds_copies(tmp_path, monkeypatch):
    monkeypatch.setattr(index_module, "EXACT_ITEMS", 100)
    monkeypatch.setattr(index_module, "_SEARCH_K", 1000)
    index = KeyframeIndex(tmp_path)
    index.update(names(range(600)), vectors_of)
    assert set(nearest(index, "77")) >= set(itself("77"))
