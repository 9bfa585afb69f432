"""One pass over a media file, holding half a minute of it at a time: frames in, a Reel out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from wvt_graph.vision.decoding import Decoder, halve_to, pick, resize
from wvt_graph.vision.descriptors import Codebook, quantise
from wvt_graph.vision.framing import Framing, Take, frame_take
from wvt_graph.vision.keyframes import choose_keyframes, is_title_card, keyframe_spans
from wvt_graph.vision.patches import FINEST_PIXELS, find_patches
from wvt_graph.vision.reel import (
    KEYFRAME,
    MINIATURE_SIDE,
    POINT,
    SAMPLE,
    Floats,
    Pixels,
    Records,
    Reel,
)
from wvt_graph.vision.shots import sample_shots

_WINDOW_SAMPLES = 120
_SHORTEST_WINDOW_SAMPLES = 40
_COARSE_SIDE = 200
_FEWEST_PATCHES = 50
_PICTURE_SIDE = 320
_JPEG_QUALITY = 65


@dataclass(frozen=True)
class _Sample:
    second: float
    shot: int
    planes: list[Pixels]

    @cached_property
    def coarse(self) -> Pixels:
        return halve_to(self.planes[0], _COARSE_SIDE)

    def footage(self, framing: Framing, least_pixels: int) -> Pixels:
        """The framed part, from the smallest copy in which it has enough pixels."""
        if (coarse := self.coarse[framing.region]).size >= least_pixels:
            return coarse
        scale = round(max(self.planes[0].shape) / max(self.coarse.shape))
        rows, columns = (slice(side.start * scale, side.stop * scale) for side in framing.region)
        return self.planes[0][rows, columns]


def extract(path: Path, threads: int = 1) -> Reel:
    """Decode a video or picture. What a damaged file still shows is kept, with the problem."""
    decoder, builder = Decoder(path, threads), _ReelBuilder()
    samples = (
        _Sample(frame.second, shot, frame.upright_planes(decoder.quarter_turns))
        for shot, frame in sample_shots(decoder.frames())
    )
    for window in _windows(samples):
        runs = [list(run) for _, run in groupby(window, lambda s: (s.shot, s.planes[0].shape))]
        takes = [Take([sample.coarse for sample in run]) for run in runs]
        for at, (run, take) in enumerate(zip(runs, takes, strict=True)):
            neighbours = takes[max(0, at - 1) : at] + takes[at + 1 : at + 2]
            builder.add(run, frame_take(take, neighbours))
    return builder.finish(decoder.seconds, decoder.problem)


def _windows(samples: Iterable[_Sample]) -> Iterator[list[_Sample]]:
    held: list[_Sample] = []
    for sample in samples:
        held.append(sample)
        if len(held) == _WINDOW_SAMPLES + _SHORTEST_WINDOW_SAMPLES:
            yield held[:_WINDOW_SAMPLES]
            del held[:_WINDOW_SAMPLES]
    yield held


class _ReelBuilder:
    def __init__(self) -> None:
        self._samples, self._points, self._jpegs = bytearray(), bytearray(), bytearray()
        self._keyframes: list[tuple[Any, ...]] = []

    def add(self, run: Sequence[_Sample], framing: Framing) -> None:
        """Take in the samples of one shot, and describe those that make keyframes."""
        records = _sample_records(run, framing)
        for at in choose_keyframes(records):
            if not is_title_card(run[at].coarse[framing.region], records):
                self._add_keyframe(run[at], framing, at, records["box"][at])
        overlay = _miniature(framing.overlay[framing.region] * np.uint8(255)) > 64
        records["miniature"] = np.where(overlay, 0, np.maximum(records["miniature"], 1))
        self._samples += records.tobytes()

    def _add_keyframe(self, sample: _Sample, framing: Framing, at: int, box: Floats) -> None:
        codebook = Codebook.shipped()
        patches = find_patches(
            sample.footage(framing, FINEST_PIXELS), framing.overlay[framing.region]
        )
        if len(patches.places) < _FEWEST_PATCHES:
            return
        descriptors = codebook.descriptors(patches.histograms)
        points = np.empty(patches.corners.sum(), POINT)
        points["place"] = box[:2] + box[2:] * patches.places[patches.corners]
        points["descriptor"] = quantise(descriptors[patches.corners])
        self._keyframes.append(
            (
                len(self._samples) // SAMPLE.itemsize + at,
                (0, 0),
                _append(self._points, points.tobytes(), POINT.itemsize),
                _append(self._jpegs, _jpeg(sample.planes), 1),
                quantise(codebook.vector(descriptors, patches.weights)),
            )
        )

    def finish(self, seconds: float, problem: str | None) -> Reel:
        samples = np.frombuffer(self._samples, SAMPLE)
        if len(samples) > 1:
            samples["end"] = np.append(samples["start"][1:], seconds)
        keyframes = np.array(self._keyframes, KEYFRAME)
        keyframes["span"] = keyframe_spans(samples, keyframes["sample"])
        points, jpegs = np.frombuffer(self._points, POINT), np.frombuffer(self._jpegs, np.uint8)
        return Reel(samples, keyframes, points, jpegs, problem)


def _append(buffer: bytearray, addition: bytes, item_size: int) -> tuple[int, int]:
    """Extend a buffer, returning the range of the items added."""
    start = len(buffer)
    buffer += addition
    return start // item_size, len(buffer) // item_size


def _sample_records(run: Sequence[_Sample], framing: Framing) -> Records:
    rows, columns = framing.region
    box = (columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)
    records = np.zeros(len(run), SAMPLE)
    records["start"] = [sample.second for sample in run]
    records["shot"] = run[0].shot
    records["box"] = np.divide(box, run[0].coarse.shape[1])
    records["miniature"] = [_miniature(s.footage(framing, MINIATURE_SIDE**2)) for s in run]
    return records


def _miniature(footage: Pixels) -> Pixels:
    # Picking at twice the size and halving is nearly as smooth as averaging, and much faster.
    doubled = pick(footage, 2 * MINIATURE_SIDE, 2 * MINIATURE_SIDE)
    return resize(doubled, MINIATURE_SIDE, MINIATURE_SIDE)


def _jpeg(planes: Sequence[Pixels]) -> bytes:
    luma = halve_to(planes[0], _PICTURE_SIDE)
    blue, red = (cv2.resize(plane, luma.shape[::-1]) for plane in planes[1:])
    picture = cv2.cvtColor(cv2.merge([luma, red, blue]), cv2.COLOR_YCrCb2BGR)
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])[1].tobytes()
