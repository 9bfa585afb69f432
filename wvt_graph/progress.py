"""How long steps tell their caller that they are advancing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[int], None]


class Progress:
    """Reports nothing. Subclass it to draw bars or to record timings; steps may overlap."""

    @contextmanager
    def step(self, title: str, total: int | None = None) -> Iterator[Advance]:  # noqa: ARG002
        """Span one step, yielding a function that takes the units of `total` just done."""
        yield lambda _units: None


SILENT = Progress()
