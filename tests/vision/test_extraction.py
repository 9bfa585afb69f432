import struct
import tracemalloc
import wave
import zlib

import av
import cv2
import numpy as np
import pytest

from tests.vision.media import card, encode, film, jpeg
from wvt_graph.demo.clips import RATE, bannered, inset, mirrored, write_video
from wvt_graph.vision.descriptors import unit
from wvt_graph.vision.extraction import extract
from wvt_graph.vision.reel import Reel


def boundaries(reel):
    samples = reel.samples
    return samples["start"][1:][np.diff(samples["shot"]) > 0].tolist()


def cosine(one, other):
    return unit(one.keyframes["vector"][0]) @ unit(other.keyframes["vector"][0])


def blend(before, after):
    shares = np.linspace(0, 1, len(before))
    return [
        (a * (1 - s) + b * s).astype(np.uint8)
        for a, b, s in zip(before, after, shares, strict=True)
    ]


@pytest.mark.parametrize(
    ("name", "codec", "pixels", "options"),
    [
        ("a.mp4", "libx264", "yuv420p", {}),
        ("a.ts", "libx264", "yuv420p", {}),
        ("a.mp4", "libx265", "yuv420p10le", {"preset": "ultrafast", "x265-params": "log-level=0"}),
        ("a.webm", "libvpx-vp9", "yuv420p", {"deadline": "realtime", "cpu-used": "8"}),
        ("a.mkv", "libsvtav1", "yuv420p", {"preset": "12"}),
    ],
)
def test_each_codec_gives_the_cut_and_a_keyframe_on_either_side(
    tmp_path, name, codec, pixels, options
):
    reel = extract(
        encode(tmp_path / name, film(1, 1.5) + film(2, 1.5), codec, pixels=pixels, options=options)
    )
    assert reel.problem is None
    assert boundaries(reel) == [pytest.approx(1.5, abs=0.26)]
    assert reel.seconds == pytest.approx(3, abs=0.2)
    assert set(reel.samples["shot"][reel.keyframes["sample"]]) == {0, 1}


def test_fades_and_dissolves_end_a_shot_and_a_flash_does_not(tmp_path):
    first, second, third = film(1, 3), film(2, 1, 4 * RATE), film(3, 0.75, 4 * RATE)
    black = [first[0] * 0] * RATE
    frames = [
        *first[:-RATE], *blend(first[-RATE:], black), *blend(black, second[:RATE]),
        *second[RATE:-RATE], *blend(second[-RATE:], third[:RATE]), *third[RATE:],
    ]  # fmt: skip
    frames[13] = np.maximum(frames[13], 200)
    found = boundaries(extract(write_video(tmp_path / "a.mp4", frames)))
    assert found == [pytest.approx(3, abs=0.5), pytest.approx(6.5, abs=0.6)]


def test_times_are_presentation_times_when_the_rate_varies(tmp_path):
    seconds = [n / 24 for n in range(24)] + [1 + n / 6 for n in range(24)]
    frames = film(1, 3)[:30] + film(2, 1.5)
    reel = extract(encode(tmp_path / "a.mp4", frames, seconds=seconds, options={"bf": "0"}))
    assert boundaries(reel) == [pytest.approx(2, abs=0.01)]
    assert reel.problem is None


def test_a_rotated_video_and_a_rotated_photograph_are_stood_upright(tmp_path):
    frames = film(1, 1.5)
    upright = extract(write_video(tmp_path / "a.mp4", frames))
    lying = [np.rot90(frame) for frame in frames]
    video = encode(
        tmp_path / "b.mp4", lying, prepare=lambda stream: stream.set_display_rotation(-90)
    )
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    plain = jpeg(lying[6])
    (tmp_path / "c.jpg").write_bytes(
        plain[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + plain[2:]
    )
    assert cosine(upright, extract(video)) > 0.8
    assert cosine(upright, extract(tmp_path / "c.jpg")) > 0.8


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".bmp"])
def test_a_picture_is_one_keyframe_whatever_its_name(tmp_path, suffix):
    path = tmp_path / "100%d real: [x].mp4"
    path.write_bytes(cv2.imencode(suffix, film(1, 1.5)[0][:179, :319])[1].tobytes())
    reel = extract(path)
    assert (len(reel.samples), len(reel.keyframes), reel.seconds, reel.problem) == (1, 1, 0, None)
    assert reel.jpeg_of(0).startswith(b"\xff\xd8")


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 3), (13, 13), (1500, 701)])
def test_pictures_of_odd_shapes_are_read(tmp_path, shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    (tmp_path / "a.jpg").write_bytes(jpeg(noise))
    assert len(extract(tmp_path / "a.jpg").samples) == 1


def test_a_mirror_leaves_the_vector_alone(tmp_path):
    frame = film(1, 1.5)[0]
    for name, picture in {"a": frame, "b": mirrored(frame), "c": film(2, 1.5)[0]}.items():
        (tmp_path / name).write_bytes(jpeg(picture))
    straight, mirror, other = (extract(tmp_path / name) for name in "abc")
    assert cosine(straight, mirror) > 0.9
    assert cosine(straight, other) < 0.4


def test_flat_frames_and_title_cards_make_no_keyframe(tmp_path):
    frames = (
        [card()] * RATE + [card("BREAKING NEWS", "Part one")] * 2 * RATE + [card(shade=255)] * RATE
    )
    reel = extract(write_video(tmp_path / "a.mp4", frames))
    assert (len(reel.keyframes), reel.problem) == (0, None)


def test_a_backdrop_is_cut_off_and_a_banner_is_hidden(tmp_path):
    frames = film(1, 1.5) + film(2, 1.5)
    framed = extract(write_video(tmp_path / "a.mp4", map(inset, frames))).samples
    assert framed["box"][0] * 320 == pytest.approx([80, 45, 160, 90], abs=5)
    reel = extract(write_video(tmp_path / "b.mp4", map(bannered, frames)))
    rows = reel.points["place"][:, 1].astype(float) * 320
    assert len(rows) > 100
    assert not ((rows > 140) & (rows < 168)).any()


def test_truncated_and_damaged_files_keep_what_can_be_read(tmp_path):
    whole = encode(
        tmp_path / "a.mp4", film(1, 6) + film(2, 4), options={"g": "12", "preset": "veryfast"}
    ).read_bytes()
    half = len(whole) // 2
    (tmp_path / "short.mp4").write_bytes(whole[:half])
    (tmp_path / "holed.mp4").write_bytes(whole[:half] + b"\xff" * 9000 + whole[half + 9000 :])
    short, holed = extract(tmp_path / "short.mp4"), extract(tmp_path / "holed.mp4")
    assert "cut short" in short.problem
    assert 2 < short.seconds < 8
    assert len(short.keyframes)
    assert "damaged at" in holed.problem
    assert holed.seconds == pytest.approx(10, abs=0.2)


def test_a_truncated_webm_is_reported_and_a_slow_slide_show_is_not(tmp_path):
    whole = encode(
        tmp_path / "a.webm", film(1, 6), "libvpx", options={"deadline": "realtime"}
    ).read_bytes()
    (tmp_path / "a.webm").write_bytes(whole[: len(whole) // 2])
    assert "cut short" in extract(tmp_path / "a.webm").problem
    slides = extract(
        write_video(tmp_path / "b.mp4", [film(seed, 1.5)[0] for seed in (1, 2, 3, 4)], rate=1)
    )
    assert (slides.problem, boundaries(slides), len(slides.keyframes)) == (None, [1, 2, 3], 4)


def test_time_runs_on_through_joined_recordings(tmp_path):
    parts = [encode(tmp_path / f"{seed}.ts", film(seed, 3)).read_bytes() for seed in (1, 2)]
    (tmp_path / "joined.ts").write_bytes(b"".join(parts))
    reel = extract(tmp_path / "joined.ts")
    assert (boundaries(reel), reel.seconds) == (
        [pytest.approx(3, abs=0.2)],
        pytest.approx(6, abs=0.3),
    )


def test_a_title_that_is_not_utf8_is_no_damage(tmp_path):
    path = encode(
        tmp_path / "a.mp4", film(1, 1), prepare=lambda s: s.container.metadata.update(title="caf??")
    )
    path.write_bytes(path.read_bytes().replace(b"caf??", b"caf\xe9\xff"))
    assert b"caf\xe9" in path.read_bytes()
    assert extract(path).problem is None


def test_files_without_frames_say_why(tmp_path):
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "page.mp4").write_text("<html>Not found</html>")
    with av.open(tmp_path / "sound.mp4", "w") as container:
        stream = container.add_stream("aac", 8000, layout="mono")
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 8000), np.float32), "fltp", "mono")
        silence.sample_rate = 8000
        container.mux([*stream.encode(silence), *stream.encode()])
    with wave.open(str(tmp_path / "sound.wav"), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(800))
    problems = {path.name: extract(path).problem for path in tmp_path.iterdir()}
    assert problems.pop("sound.mp4") == "it has no video track"
    assert set(problems.values()) == {"it is damaged, or neither a video nor a picture"}


def test_a_picture_of_too_many_pixels_is_refused(tmp_path):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 12_000, 12_000, 1, 0, 0, 0, 0))
    rows = chunk(b"IDAT", zlib.compress(bytes(1501 * 12_000)))
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + rows + chunk(b"IEND", b""))
    assert "67,108,864 pixels" in extract(tmp_path / "a.png").problem


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nreal.ts\n#EXT-X-ENDLIST\n"),
        ("list.mp4", "ffconcat version 1.0\nfile real.ts\n"),
    ],
)
def test_a_playlist_opens_nothing_else(tmp_path, monkeypatch, name, text):
    monkeypatch.chdir(tmp_path)
    encode(tmp_path / "real.ts", film(1, 1.5))
    (tmp_path / name).write_text(text)
    with av.open(name) as unguarded:
        assert next(unguarded.decode(video=0)).width == 320
    reel = extract(tmp_path / name)
    assert len(reel.samples) == 0
    assert "neither a video nor a picture" in reel.problem


def test_frames_of_a_long_video_are_not_held(tmp_path):
    frames = film(1, 6)[::3] * 22
    path = write_video(tmp_path / "a.mp4", frames, rate=4)
    tracemalloc.start()
    reel = extract(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(reel.samples) == len(frames)
    assert peak < len(frames) * frames[0][..., 0].nbytes


def test_a_reel_comes_back_from_disk_as_it_was(tmp_path):
    reel = extract(write_video(tmp_path / "a.mp4", film(1, 3)))
    reel.save(tmp_path / "reel")
    loaded = Reel.load(tmp_path / "reel")
    for name in ("samples", "keyframes", "points", "jpegs"):
        assert getattr(loaded, name).tobytes() == getattr(reel, name).tobytes()
