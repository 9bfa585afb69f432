"""The note a started server leaves for later commands."""

import json
from contextlib import suppress
from typing import NamedTuple, Self

from wvt_graph.server.files import ServerFiles, write_private
from wvt_graph.server.password import USERNAME
from wvt_graph.server.process import serves


class ServerRecord(NamedTuple):
    pid: int
    bolt_address: str
    http_address: str

    @classmethod
    def of_running_server(cls, files: ServerFiles) -> Self | None:
        """The record, unless it is missing, damaged, or outlived by its process id."""
        with suppress(FileNotFoundError, NotADirectoryError, ValueError, TypeError):
            record = cls(**json.loads(files.record.read_bytes()))
            if serves(record.pid, files.root):
                return record
        return None

    def write(self, files: ServerFiles) -> None:
        write_private(files.record, json.dumps(self._asdict()))

    @property
    def uri(self) -> str:
        return f"bolt://{self.bolt_address}"

    @property
    def browser_url(self) -> str:
        """Opens Browser with all of the login filled in but the password."""
        return f"http://{self.http_address}/browser/?dbms=bolt://{USERNAME}@{self.bolt_address}"
