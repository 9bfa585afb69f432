"""What is kept of one media file once it has been decoded, and its form on disk."""

import json
from dataclasses import dataclass
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
Records = NDArray[np.void]

MINIATURE_SIDE = 40
POINT_DIMENSIONS = 32
VECTOR_DIMENSIONS = 256

# A few samples a second stand for the footage between keyframes.
SAMPLE = np.dtype(
    [
        ("start", "f4"),
        ("end", "f4"),
        ("shot", "i4"),
        ("box", "f4", 4),  # left, top, width and height of the footage, in frame widths
        ("miniature", "u1", (MINIATURE_SIDE, MINIATURE_SIDE)),  # the box, in grey; 0 under overlays
    ]
)
KEYFRAME = np.dtype(
    [
        ("sample", "i4"),
        ("span", "f4", 2),  # the seconds of its shot that are nearer to it than to another
        ("points", "i4", 2),  # its range in `Reel.points`
        ("jpeg", "i8", 2),  # its range in `Reel.jpegs`
        ("vector", "i1", VECTOR_DIMENSIONS),
    ]
)
POINT = np.dtype([("place", "f2", 2), ("descriptor", "i1", POINT_DIMENSIONS)])

_ARRAYS = {"samples": SAMPLE, "keyframes": KEYFRAME, "points": POINT, "jpegs": np.dtype("u1")}


@dataclass(frozen=True)
class Reel:
    """The samples and keyframes of a video. A picture has one of each, and lasts no time."""

    samples: Records
    keyframes: Records
    points: Records
    jpegs: Pixels
    problem: str | None = None  # why some or all of the file could not be read

    @property
    def seconds(self) -> float:
        return float(self.samples["end"][-1]) if len(self.samples) else 0.0

    @property
    def keyframe_seconds(self) -> Floats:
        return np.asarray(self.samples["start"][self.keyframes["sample"]])

    def points_of(self, keyframe: int) -> Records:
        return self.points[slice(*self.keyframes["points"][keyframe])]

    def jpeg_of(self, keyframe: int) -> bytes:
        return self.jpegs[slice(*self.keyframes["jpeg"][keyframe])].tobytes()

    def save(self, path: Path) -> None:
        """Write one line of JSON, then the arrays back to back."""
        header = {"problem": self.problem} | {name: len(getattr(self, name)) for name in _ARRAYS}
        with path.open("wb") as file:
            file.write(json.dumps(header).encode() + b"\n")
            for name in _ARRAYS:
                file.write(getattr(self, name).tobytes())

    @classmethod
    def load(cls, path: Path) -> Self:
        """Map the file, so that one keyframe of a long video costs no more than one of a short."""
        with path.open("rb") as file:
            header, offset = json.loads(file.readline()), file.tell()
            mapped = mmap(file.fileno(), 0, access=ACCESS_READ)
        arrays: dict[str, Any] = {}
        for name, kind in _ARRAYS.items():
            arrays[name] = np.frombuffer(mapped, kind, header[name], offset)
            offset += arrays[name].nbytes
        return cls(**arrays, problem=header["problem"])
