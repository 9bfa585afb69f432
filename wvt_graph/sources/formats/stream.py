"""The bytes of a file, handed out within the limits."""

import codecs
import io
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import IO, Self

from wvt_graph.errors import InputError
from wvt_graph.sources import limits
from wvt_graph.sources.table import UNDECODABLE

_BLOCK_BYTES = 4 * 2**20


@dataclass(frozen=True)
class Stream:
    """Each method reads from the start."""

    file: IO[bytes]
    size: int  # as stored, which may be packed

    def head(self, length: int = 2**16) -> bytes:
        self.file.seek(0)
        return self.file.read(length)

    def whole(self) -> bytes:
        self.file.seek(0)
        content = io.BytesIO()
        while block := self.file.read(_BLOCK_BYTES):
            content.write(block)
            self.check_unpacked(content.tell())
            if content.tell() > limits.WHOLE_FILE_BYTES:
                raise InputError(
                    f"it is over {limits.WHOLE_FILE_BYTES >> 20:,} MB: "
                    "split it, or save it as JSON Lines or CSV in UTF-8"
                )
        return content.getvalue()

    def blocks(self) -> Iterator[bytes]:
        """Runs of whole lines of UTF-8. The next is unpacked while the caller parses this one."""
        self.file.seek(0)
        block = self._next_block().removeprefix(codecs.BOM_UTF8)
        with ThreadPoolExecutor(1) as ahead:
            while len(block) >= _BLOCK_BYTES - len(codecs.BOM_UTF8):
                coming = ahead.submit(self._next_block)
                yield block
                block = coming.result()
        if block:
            yield block

    def _next_block(self) -> bytes:
        block = self.file.read(_BLOCK_BYTES)
        rest_of_line = self.file.readline(limits.LINE_BYTES)
        if len(rest_of_line) == limits.LINE_BYTES:
            raise InputError(f"it has a line of over {limits.LINE_BYTES >> 20} MB")
        self.check_unpacked(self.file.tell())
        return block + rest_of_line

    def as_utf8(self, encoding: str) -> Self:
        """The same text in UTF-8, in which a byte that did not decode still does not."""
        if codecs.lookup(encoding).name.startswith("utf-8"):
            return self
        try:
            text = self.whole().decode(encoding, "surrogateescape")
        except UnicodeError as error:
            raise InputError(UNDECODABLE) from error
        content = text.encode(errors="surrogatepass")
        return type(self)(io.BytesIO(content), len(content))

    def check_unpacked(self, unpacked: int) -> None:
        if unpacked > max(limits.UNPACKED_BYTES, limits.UNPACKED_RATIO * self.size):
            raise InputError(
                f"it unpacks to over {limits.UNPACKED_BYTES >> 20} MB "
                f"and over {limits.UNPACKED_RATIO} times its size"
            )


def decode(content: bytes) -> str:
    """UTF-8 as text, marking bytes that do not decode so that only their rows are lost."""
    return content.decode("utf-8-sig", "surrogateescape")
