"""Frames out of a video or picture file, as cheaply as its codec allows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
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

# Only formats that hold their own frames: a playlist would open the files or addresses it names.
_FORMATS = "mov,matroska,avi,flv,mpegts,mpeg,ogg,asf,gif,apng," + ",".join(
    f"{name}_pipe" for name in ("jpeg", "png", "webp", "bmp", "tiff")
)
_LIMITS = {"max_pixels": str(MAX_PIXELS)}
_CONTAINER_OPTIONS = {"format_whitelist": _FORMATS, "protocol_whitelist": "none"}
_DECODER_OPTIONS = {"skip_frame": "noref", **_LIMITS}  # skip frames that no other frame needs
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
        luma = resize(pick(luma, 4 * width, 4 * height), width, height)
        return np.array([luma, *(pick(plane, width, height) for plane in chroma)])

    def upright_planes(self, quarter_turns: int) -> list[Pixels]:
        """Copies of luma, at most 640 pixels long, and of chroma at a quarter of that."""
        luma = halve_to(self._planes[0], _LONGEST_SIDE)
        size = (luma.shape[1] // 4 + 1, luma.shape[0] // 4 + 1)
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

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None
        self.seconds = 0.0  # where the frames read so far end
        self.quarter_turns = 0  # anticlockwise, to stand a frame upright

    def frames(self) -> Iterator[Frame]:
        try:
            # FFmpeg gets an open file and no name, so that content alone decides the format.
            with (
                self.path.open("rb") as named,
                open(named.fileno(), "rb", closefd=False) as file,
                av.open(
                    file,
                    "r",
                    options=_LIMITS,
                    container_options=_CONTAINER_OPTIONS,
                    metadata_errors="replace",
                ) as container,
            ):
                yield from self._timed_frames(container)
        except av.FFmpegError:
            self.problem = "it is damaged, or neither a video nor a picture"

    def _timed_frames(self, container: InputContainer) -> Iterator[Frame]:
        streams = [
            s for s in container.streams.video if Disposition.attached_pic not in s.disposition
        ]
        if not streams:
            self.problem = "it has no video track"
            return
        stream = max(streams, key=lambda s: s.width * s.height if s.codec_context else 0)
        step = 1 / float(stream.guessed_rate or 25)
        reformatter, origin, second = VideoReformatter(), None, -step
        for frame in self._decoded(container, stream):
            stamp = second + step + (origin or 0) if frame.pts is None else frame.time
            if origin is None:
                origin, self.quarter_turns = stamp, round(frame.rotation / 90)
            if stamp - origin <= second:  # joined recordings start their clocks again
                origin = stamp - second - step
            second = stamp - origin
            self.seconds = second + step
            yield Frame(second, frame, reformatter)
        if origin is None:
            self.problem = f"it has no frame that can be decoded, of up to {MAX_PIXELS:,} pixels"
        elif _declared_seconds(container, stream) > self.seconds + _MISSING_SECONDS:
            self.problem = f"it is cut short after {self.seconds:.0f} s"

    def _decoded(
        self, container: InputContainer, stream: av.VideoStream
    ) -> Iterator[av.VideoFrame]:
        if not stream.codec_context:
            return
        stream.codec_context.options = dict(_DECODER_OPTIONS)
        if stream.codec_context.name in _DEBLOCKING_OPTIONAL:
            stream.codec_context.options["skip_loop_filter"] = "all"
        stream.codec_context.thread_count = 1  # files are decoded side by side instead
        for packet in container.demux(stream):
            try:
                yield from packet.decode()
            except av.FFmpegError:
                self.problem = self.problem or f"it is damaged at {self.seconds:.0f} s"


def _declared_seconds(container: InputContainer, stream: av.VideoStream) -> float:
    """How long the headers say the video track is; 0 where they do not say."""
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0
