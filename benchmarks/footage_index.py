"""The keyframe index at scale: recall, the time of a `similar` lookup, memory and disk.

python -m benchmarks.footage_index WORK [--keyframes 800000] [--batches 8]

Vectors are generated as scenes of 16 keyframes whose cosines run from 0.35 to 0.9, as those of
edited copies do. The lookup is of a real picture: it finds a real video, and has to turn down
300 decoys. An index already under WORK is used again.
"""

import argparse
import resource
import time
from pathlib import Path

import cv2
import numpy as np

from wvt_graph.demo.clips import cropped, film, write_video
from wvt_graph.vision.descriptors import quantise, unit
from wvt_graph.vision.extraction import extract
from wvt_graph.vision.index import KeyframeIndex, Vectors
from wvt_graph.vision.lookup import look_up, reel_of_file
from wvt_graph.vision.reel import VECTOR_DIMENSIONS, Floats
from wvt_graph.vision.shelf import Shelf

SCENE, REEL, QUERIES, DECOYS, TOP = 16, 1600, 200, 300, 10


def near(centres: Floats, cosines: Floats, random: np.random.Generator) -> Vectors:
    noise = unit(random.standard_normal((len(cosines), VECTOR_DIMENSIONS), np.float32))
    return quantise(cosines[:, None] * unit(centres) + np.sqrt(1 - cosines[:, None] ** 2) * noise)


def generated(reel: int) -> Vectors:
    random = np.random.default_rng(reel)
    centres = random.normal(size=(REEL // SCENE, VECTOR_DIMENSIONS)).repeat(SCENE, axis=0)
    return near(centres, random.uniform(0.6, 0.95, REEL), random)


def real_vectors(shelf: Shelf, picture: Path) -> dict[str, Vectors]:
    """Shelve a video and the decoys, and save a cropped frame of the video as `picture`."""
    work, frames = shelf.folder.parent, film(1, 8)
    cv2.imwrite(picture, cropped(frames[40])[..., ::-1])
    shelf.store("video", extract(write_video(work / "video.mp4", frames)))
    unrelated, random = (
        extract(write_video(work / "decoy.mp4", film(2, 8))),
        np.random.default_rng(0),
    )
    vectors, query = {"video": shelf.vectors("video")}, unit(extract(picture).keyframes["vector"])
    for number in range(DECOYS):
        shelf.store(f"decoy{number}", unrelated)
        vectors[f"decoy{number}"] = near(query, random.uniform(0.3, 0.45, 1), random)
    return vectors


def recall(index: KeyframeIndex, reels: int) -> tuple[float, float]:
    """The share of each query's ten nearest other keyframes that is found, and a query's time."""
    queries = np.array([generated(number * reels // QUERIES)[number] for number in range(QUERIES)])
    start = time.perf_counter()
    hits = index.search(queries)
    seconds = (time.perf_counter() - start) / QUERIES
    best = np.empty((QUERIES, 0), np.float32)
    for reel in range(reels):
        cosines = np.hstack([best, unit(queries) @ unit(generated(reel)).T])
        best = -np.partition(-cosines, TOP, axis=1)[:, : TOP + 1]
    floor = best.min(axis=1)[hits["keyframe"]] - 1e-4
    others = (hits["cosine"].to_numpy() >= floor) & (hits["cosine"].to_numpy() < 0.999)
    found = np.bincount(hits["keyframe"].to_numpy()[others], minlength=QUERIES)
    return float(found.clip(max=TOP).mean() / TOP), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--keyframes", type=int, default=800_000)
    parser.add_argument("--batches", type=int, default=8)
    arguments = parser.parse_args()
    shelf, picture, reels = (
        Shelf(arguments.work),
        arguments.work / "query.jpg",
        arguments.keyframes // REEL,
    )
    shelf.create()
    real, index, start = (
        real_vectors(shelf, picture),
        KeyframeIndex(shelf.index),
        time.process_time(),
    )
    for batch in range(arguments.batches if not index.shards else 0):
        held = {*real, *map(str, range((batch + 1) * reels // arguments.batches))}
        index.update(held, lambda name: real[name] if name in real else generated(int(name)))
    sizes = [shard.rows.height for shard in index.shards]
    print(f"built in {time.process_time() - start:.0f} s of CPU, in shards of {sizes}")

    share, seconds = recall(index, reels)
    print(f"recall@{TOP} {share:.3f}, {1000 * seconds:.1f} ms a keyframe")
    start = time.perf_counter()
    index = KeyframeIndex(shelf.index)
    query = reel_of_file(shelf, picture)
    found = look_up(shelf, index, query, lambda names: sorted(real.keys() & names), 50)
    print(
        f"lookup, opening the index too: {time.perf_counter() - start:.2f} s, found {list(found)}"
    )
    size = sum(file.stat().st_size for file in shelf.index.iterdir())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6  # Linux counts kilobytes
    print(f"{size / arguments.keyframes:.0f} bytes of index a keyframe; peak memory {peak:.1f} GB")


if __name__ == "__main__":
    main()
