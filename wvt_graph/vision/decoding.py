"""Frames out of a video or picture file, as cheaply as its codec allows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import inf
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import VideoReformatter

from wvt_graph.vision.reel import Pixels

MAX_PIXELS = 8192 * 8192
_LONGEST_SIDE = 640
_GLANCE_SIZE = (32, 18)
_PLANAR = {"yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p"}
_MISSING_SECONDS = 1.0
_RESTART_SECONDS = 2.0

# Only formats that hold their own frames: a playlist would open the files or addresses it names.
_FORMATS = "mov,matroska,avi,flv,mpegts,mpeg,ogg,asf,gif,apng," + ",".join(
    f"{name}_pipe" for name in ("jpeg", "png", "webp", "bmp", "tiff")
)
_LIMITS = {"max_pixels": str(MAX_PIXELS)}
_CONTAINER_OPTIONS = {"format_whitelist": _FORMATS, "protocol_whitelist": "none"}
_RATE_WITH_FRAMES_TO_SPARE = 10
# Shrinking hides these codecs' blocks. VP8 and VP9 drift into wrong colours without deblocking.
_DEBLOCKING_OPTIONAL = {"h264", "hevc"}


@dataclass(frozen=True)
class Frame:
    """A decoded frame. Its pixels are touched only when asked for."""

    second: float
    source: av.VideoFrame
    reformatter: VideoReformatter

    @cached_property
    def _planes(self) -> list[Pixels]:
        frame = self.source
        if frame.format.name not in _PLANAR:
            frame = self.reformatter.reformat(frame, format="yuv420p")
        return [
            np.frombuffer(memoryview(plane), np.uint8).reshape(-1, plane.line_size)[
                : plane.height, : plane.width
            ]
            for plane in frame.planes
        ]

    @cached_property
    def glance(self) -> Pixels:
        """Luma and both chroma planes at a few hundred pixels: enough to see a cut."""
        luma, *chroma = self._planes
        width, height = _GLANCE_SIZE
        luma = resize(pick(luma, 2 * width, 2 * height), width, height)
        return np.array([luma, *(pick(plane, width, height) for plane in chroma)])

    def upright_planes(self, quarter_turns: int) -> list[Pixels]:
        """Copies of luma, at most 640 pixels long, and of chroma at a sixth of that."""
        luma = halve_to(self._planes[0], _LONGEST_SIDE)
        size = (luma.shape[1] // 6 + 1, luma.shape[0] // 6 + 1)
        planes = [luma, *(pick(plane, *size) for plane in self._planes[1:])]
        return [np.rot90(plane, quarter_turns).copy() for plane in planes]


def resize(image: Pixels, width: int, height: int) -> Pixels:
    """Average pixels to shrink, interpolate to enlarge."""
    method = cv2.INTER_AREA if width <= image.shape[1] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(image, (width, height), interpolation=method))


def pick(image: Pixels, width: int, height: int) -> Pixels:
    """Resize by reading only the pixels nearest to each new one: coarse, but fast."""
    return np.asarray(cv2.resize(image, (width, height)))


def halve_to(image: Pixels, longest_side: int) -> Pixels:
    """Shrink by whole halvings, which OpenCV does many times faster than other ratios."""
    while max(image.shape) > longest_side:
        height, width = (max(1, side // 2) for side in image.shape)
        image = resize(image[: 2 * height, : 2 * width], width, height)
    return image


class Decoder:
    """Reads a file's frames once, in order. Damage ends in `problem`, never in an exception."""

    def __init__(self, path: Path, threads: int) -> None:
        self._path, self._threads = path, threads
        self.problem: str | None = None
        self.seconds = 0.0  # where the frames read so far end
        self.quarter_turns = 0  # anticlockwise, to stand a frame upright

    def frames(self) -> Iterator[Frame]:
        try:
            # FFmpeg gets an open file and no name, so that content alone decides the format.
            with (
                self._path.open("rb") as named,
                open(named.fileno(), "rb", closefd=False) as file,
                av.open(file, "r", options=_LIMITS, container_options=_CONTAINER_OPTIONS) as opened,
            ):
                yield from self._timed_frames(opened)
        except av.FFmpegError:
            self.problem = "it is damaged, or neither a video nor a picture"

    def _timed_frames(self, container: InputContainer) -> Iterator[Frame]:
        tracks = [
            s for s in container.streams.video if Disposition.attached_pic not in s.disposition
        ]
        if not tracks:
            self.problem = "it has no video track"
            return
        track = max(tracks, key=_pixels)
        clock, reformatter = _Clock(1 / float(track.guessed_rate or 25)), VideoReformatter()
        for frame in self._decoded(container, track) if track.codec_context else ():
            if not self.seconds:
                self.quarter_turns = round(frame.rotation / 90)
            second = clock.advance(None if frame.pts is None else frame.time)
            self.seconds = second + clock.step
            yield Frame(second, frame, reformatter)
        if not self.seconds:
            self.problem = f"it has no frame that can be decoded, of up to {MAX_PIXELS:,} pixels"

    def _decoded(self, container: InputContainer, track: av.VideoStream) -> Iterator[av.VideoFrame]:
        _configure(track, self._threads)
        ends: dict[int, int] = {}  # of every track, in ticks: the sound may outlast the pictures
        for packet in container.demux():
            if packet.pts is not None:
                end = packet.pts + (packet.duration or 0)
                ends[packet.stream_index] = max(end, ends.get(packet.stream_index, end))
            try:
                yield from track.decode(packet) if packet.stream is track else ()
            except av.FFmpegError:
                self.problem = self.problem or f"it is damaged at {self.seconds:.0f} s"
        reached = [end * (container.streams[at].time_base or 0) for at, end in ends.items()]
        if (container.duration or 0) / av.time_base > max(reached, default=inf) + _MISSING_SECONDS:
            self.problem = f"it is cut short after {self.seconds:.0f} s"


def _pixels(track: av.VideoStream) -> int:
    codec = track.codec_context
    return codec.width * codec.height if codec else 0


def _configure(track: av.VideoStream, threads: int) -> None:
    """Leave out the work that the samples can do without."""
    codec, options = track.codec_context, dict(_LIMITS)
    if (track.guessed_rate or 0) >= _RATE_WITH_FRAMES_TO_SPARE:
        options["skip_frame"] = "noref"  # those that no other frame is predicted from
    if codec.name in _DEBLOCKING_OPTIONAL:
        options["skip_loop_filter"] = "all"
    codec.options, codec.thread_count, codec.thread_type = {**options}, threads, "AUTO"


class _Clock:
    """Seconds from the first frame, which only ever advance, whatever the time stamps do."""

    def __init__(self, step: float) -> None:
        self.step = step
        self._second = -step
        self._origin = inf

    def advance(self, stamp: float | None) -> float:
        if stamp is None:
            self._second += self.step
            return self._second
        if stamp - self._origin < self._second - _RESTART_SECONDS:  # as in joined recordings
            self._origin = stamp - self._second - self.step
        self._second = max(stamp - self._origin, self._second + self.step / 100)
        return self._second
