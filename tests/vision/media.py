"""Generated media files, and shorthands for examining them."""

from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import cache

import av
import cv2
import numpy as np
import polars as pl

from wvt_graph.demo import clips
from wvt_graph.vision.findings import examine

START = datetime(2026, 1, 1, tzinfo=UTC)
film = cache(clips.film)


def part(frames, start, end):
    return frames[round(start * clips.RATE) : round(end * clips.RATE)]


def card(*lines, shade=20):
    picture = np.full((clips.HEIGHT, clips.WIDTH, 3), shade, np.uint8)
    for at, line in enumerate(lines):
        cv2.putText(picture, line, (20, 70 + 40 * at), cv2.FONT_HERSHEY_SIMPLEX, 0.9, (255,) * 3, 2)
    return picture


def jpeg(frame):
    return cv2.imencode(".jpg", frame[..., ::-1])[1].tobytes()


def encode(
    path, frames, codec="libx264", *, seconds=None, pixels="yuv420p", options=None, prepare=None
):
    """Write frames at the given seconds, or else at an even rate."""
    with av.open(
        path, "w", options={"movflags": "faststart"} if path.suffix == ".mp4" else {}
    ) as container:
        stream = container.add_stream(codec, clips.RATE, options or {})
        context = stream.codec_context
        context.height, context.width = frames[0].shape[:2]
        context.pix_fmt, context.time_base = pixels, Fraction(1, 1200)
        if prepare:
            prepare(stream)
        for number, picture in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), "rgb24")
            frame.pts = round(1200 * (seconds[number] if seconds else number / clips.RATE))
            frame.time_base = Fraction(1, 1200)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def uploads(folder, channels=None, **media):
    """A table of videos, a day apart. Each is given as a list of frames, one picture or a file."""
    rows = []
    for day, (name, content) in enumerate(media.items()):
        if isinstance(content, list):
            content = clips.write_video(folder / f"{name}.mp4", content)
        elif isinstance(content, np.ndarray):
            (folder / f"{name}.jpg").write_bytes(jpeg(content))
            content = folder / f"{name}.jpg"
        rows.append((name, START + timedelta(days=day), (channels or {}).get(name), str(content)))
    schema = {"video": str, "published_at": pl.Datetime("us", "UTC"), "channel": str, "media": str}
    return pl.DataFrame(rows, schema, orient="row")


def examined(folder, channels=None, **media):
    return examine(folder / "home", uploads(folder, channels, **media))


def pairs(findings):
    return set(findings.segments.select("video", "other").rows())
