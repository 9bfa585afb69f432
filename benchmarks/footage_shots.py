"""Time keyframe extraction against PySceneDetect, and count the true boundaries that each finds.

python -m benchmarks.footage_shots CLIPS WORK --peer-python PYTHON [--seed N]

CLIPS holds videos that each show a scene of their own. Stretches without a cut are joined by cuts,
fades through black and dissolves, into an H.264 file under WORK. PYTHON has `scenedetect`.
"""

import argparse
import json
import random
import subprocess
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import av
import cv2
import numpy as np

from wvt_graph.demo.clips import Picture, write_video
from wvt_graph.vision.extraction import extract
from wvt_graph.vision.workers import local_workers

RATE, SIZE, SHOT_FRAMES, BLEND_FRAMES, SHOTS = 25, (640, 360), 100, 20, 37
KINDS = ("cut", "fade", "dissolve")
TOLERANCE = {"cut": 0.2, "fade": 0.8, "dissolve": 0.8}
PEER = """
import json, sys, time
from scenedetect import ContentDetector, SceneManager, ThresholdDetector, open_video
wall, cpu, manager = time.perf_counter(), time.process_time(), SceneManager()
manager.add_detector(ContentDetector())
manager.add_detector(ThresholdDetector())
manager.detect_scenes(open_video(sys.argv[1]))
found = [start.seconds for start, _ in manager.get_scene_list()[1:]]
print(json.dumps([found, time.perf_counter() - wall, time.process_time() - cpu]))
"""


def opening_shot(clip: Path) -> list[Picture] | None:
    """A clip's frames after its first second, unless they are dark or hold a jump."""
    with av.open(clip, "r") as container:
        decoded = zip(range(RATE + SHOT_FRAMES), container.decode(video=0), strict=False)
        frames = [f.to_ndarray(width=SIZE[0], height=SIZE[1], format="rgb24") for _, f in decoded]
    shot = [np.asarray(frame, np.uint8) for frame in frames[RATE:]]
    steps = [float(cv2.absdiff(a[::8, ::8], b[::8, ::8]).mean()) for a, b in pairwise(shot)]
    usable = len(shot) == SHOT_FRAMES and max(steps) < 20 and shot[0].std() > 20
    return shot if usable else None


def blended(before: list[Picture], after: list[Picture]) -> list[Picture]:
    mixes = zip(before, after, np.linspace(0, 1, len(before)), strict=True)
    return [np.asarray(cv2.addWeighted(a, 1 - share, b, share, 0)) for a, b, share in mixes]


def edit(shots: list[list[Picture]], truth: list[tuple[str, float]]) -> Iterator[Picture]:
    """Join the shots by each kind of boundary in turn, noting its middle in `truth`."""
    count, black = 0, [np.zeros_like(shots[0][0])] * BLEND_FRAMES
    for number, (shot, following) in enumerate(pairwise(shots)):
        kind, tail, head = KINDS[number % 3], shot[-BLEND_FRAMES:], following[:BLEND_FRAMES]
        if kind == "fade":
            tail, head = blended(tail, black), blended(black, head)
        joint = blended(tail, head) if kind == "dissolve" else tail + head
        frames = shot[BLEND_FRAMES:-BLEND_FRAMES] + joint
        count += len(frames)
        truth.append((kind, (count - len(joint) / 2) / RATE))
        yield from frames
    yield from shots[-1][BLEND_FRAMES:]


def build(clips: Path, video: Path, seed: int) -> list[tuple[str, float]]:
    files = sorted(file for file in clips.iterdir() if file.suffix in (".mp4", ".webm"))
    pool, order = list(filter(None, map(opening_shot, files))), random.Random(seed)
    chosen = [0]
    while len(chosen) < SHOTS:
        chosen.append((chosen[-1] + order.randrange(1, len(pool))) % len(pool))
    truth: list[tuple[str, float]] = []
    write_video(video, edit([pool[at] for at in chosen], truth), RATE)
    return truth


def report(
    name: str, truth: list[tuple[str, float]], found: list[float], wall: float, cpu: float
) -> None:
    near = np.array([np.abs(np.array(found) - at) <= TOLERANCE[kind] for kind, at in truth])
    hits = [kind for (kind, _), seconds in zip(truth, near, strict=True) if seconds.any()]
    counts = ", ".join(f"{hits.count(kind)} of {len(truth) // 3} {kind}s" for kind in KINDS)
    print(f"{name}: {counts}, {np.sum(~near.any(axis=0))} false; {wall:.2f} s, {cpu:.2f} s of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--peer-python", required=True)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    video = arguments.work / f"shots-{arguments.seed}.mp4"
    if not (noted := video.with_suffix(".json")).exists():
        noted.write_text(json.dumps(build(arguments.clips, video, arguments.seed)))
    truth = json.loads(noted.read_text())

    peer = json.loads(subprocess.check_output([arguments.peer_python, "-c", PEER, video]))
    [(_, ours)] = local_workers().map(timed_extraction, [video])
    assert ours is not None
    report("PySceneDetect", truth, *peer)
    report("wvt", truth, *ours)
    print(f"wvt is {peer[1] / ours[1]:.1f} times as fast, {peer[2] / ours[2]:.1f} by CPU time")


def timed_extraction(video: Path) -> tuple[list[float], float, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    samples = extract(video, threads=local_workers().cores).samples
    found = samples["start"][1:][np.diff(samples["shot"]) > 0].tolist()
    return found, time.perf_counter() - wall, time.process_time() - cpu


if __name__ == "__main__":
    main()
