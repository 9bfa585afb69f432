"""Generated footage, and the edits that re-uploaders make to it. Frames are RGB arrays."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from numpy.typing import NDArray

from wvt_graph.demo.scenery import paint_scenery

Picture = NDArray[np.uint8]

WIDTH, HEIGHT, RATE = 320, 180, 12
_WALKERS = 4


def film(seed: int, seconds: float, rate: int = RATE) -> list[Picture]:
    """One shot: a camera wanders over scenery while a few figures cross in front of it."""
    random = np.random.default_rng(seed)
    scenery = paint_scenery(seed, 2 * WIDTH, 2 * HEIGHT)
    phases, paces = (
        random.uniform(0, 6, (_WALKERS + 1, 2)),
        random.uniform(0.1, 0.3, (_WALKERS + 1, 2)),
    )
    colours = random.integers(0, 256, (_WALKERS, 3)).tolist()
    frames = []
    for second in np.arange(round(seconds * rate)) / rate:
        camera, *walkers = (1 + np.sin(phases + paces * second)) / 2 * (WIDTH, HEIGHT)
        frame = _moved(scenery, np.column_stack([np.eye(2), -camera]))
        for (x, y), colour in zip(walkers, colours, strict=True):
            cv2.ellipse(
                frame, (round(x), round(y)), (8, 18), 40 * second, 0, 360, colour, -1, cv2.LINE_AA
            )
        frames.append(frame)
    return frames


def cropped(frame: Picture, share: float = 0.75) -> Picture:
    return _moved(frame, cv2.getRotationMatrix2D((WIDTH * 0.4, HEIGHT * 0.6), 0, 1 / share))


def mirrored(frame: Picture) -> Picture:
    return frame[:, ::-1].copy()


def bannered(frame: Picture, text: str = "NEWS AT THIS HOUR") -> Picture:
    frame = frame.copy()
    frame[-44:-8], frame[8:32, -40:-8] = (20, 30, 120), (240, 160, 20)
    cv2.putText(frame, text, (6, HEIGHT - 18), cv2.FONT_HERSHEY_SIMPLEX, 0.7, (255, 255, 255), 2)
    return frame


def inset(frame: Picture) -> Picture:
    """Shrink the frame into the middle of a blurred copy of itself."""
    backdrop = np.asarray(cv2.blur(frame, (41, 41)), np.uint8)
    small = cv2.resize(frame, (WIDTH // 2, HEIGHT // 2), interpolation=cv2.INTER_AREA)
    backdrop[HEIGHT // 4 :, WIDTH // 4 :][: HEIGHT // 2, : WIDTH // 2] = small
    return backdrop


def write_video(path: Path, frames: Iterable[Picture], rate: int = RATE) -> Path:
    """Encode as H.264, which browsers play."""
    with av.open(path, "w") as container:
        options = {"preset": "veryfast", "crf": "26", "threads": "1"}
        stream = container.add_stream("libx264", Fraction(rate), options)
        assert isinstance(stream, av.VideoStream)
        for number, frame in enumerate(frames):
            if not number:
                stream.codec_context.height, stream.codec_context.width = frame.shape[:2]
            container.mux(stream.encode(av.VideoFrame.from_ndarray(frame, "rgb24")))
        container.mux(stream.encode())
    return path


def _moved(picture: Picture, transform: NDArray[np.generic]) -> Picture:
    return np.asarray(cv2.warpAffine(picture, np.asarray(transform, float), (WIDTH, HEIGHT)))
