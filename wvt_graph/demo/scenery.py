"""Generated pictures with the statistics of photographs: shapes of all sizes hiding each other."""

import cv2
import numpy as np
from numpy.typing import NDArray

_PIXELS_A_SHAPE = 500


def paint_scenery(seed: int, width: int, height: int) -> NDArray[np.uint8]:
    """An RGB "dead leaves" picture, in colours around one of its own."""
    random = np.random.default_rng(seed)
    tint = random.uniform(70, 190, 3)
    picture = np.full((height, width, 3), tint, np.uint8)
    sizes = 7 / random.uniform(0.002, 1, width * height // _PIXELS_A_SHAPE) ** 0.6
    for size in np.sort(sizes)[::-1]:
        angles = np.sort(random.uniform(0, 2 * np.pi, random.choice([3, 4, 5, 24])))
        outline = (
            np.column_stack([np.cos(angles), np.sin(angles)]) * size * random.uniform(0.5, 1.5, 2)
        )
        corners = outline + random.uniform(0, 1, 2) * (width, height)
        colour = np.clip(tint + random.normal(0, 45) + random.normal(0, 18, 3), 0, 255)
        cv2.fillPoly(picture, [corners.astype(np.int32)], colour.tolist(), cv2.LINE_AA)
    return picture
