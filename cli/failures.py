"""Ends a command that cannot go on with a sentence and an exit code, in place of a traceback."""

import errno
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from wvt_graph.errors import SettingsError, WvtError

from .output import say

_INTERRUPTED = 130
_MAKE_ROOM = "\nMake room, then run the command again. What was saved is kept."


@contextmanager
def explained() -> Iterator[None]:
    # The driver logs each failure that it also raises.
    logging.getLogger("neo4j").addHandler(logging.NullHandler())
    try:
        yield
    except WvtError as error:
        advice = _MAKE_ROOM if _is_full(error.__cause__) else ""
        _end(f"Error: {error}{advice}", 2 if isinstance(error, SettingsError) else 1)
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        advice = _MAKE_ROOM if _is_full(error) else ""
        _end(f"Error: {error.strerror or error}{where}.{advice}", 1)
    except (KeyboardInterrupt, SystemExit) as ending:
        if isinstance(ending, SystemExit) and ending.code != _INTERRUPTED:  # Typer's, for Ctrl-C
            raise
        _end("Interrupted. What was saved is kept.", _INTERRUPTED)


def _is_full(error: BaseException | None) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def _end(message: str, code: int) -> NoReturn:
    with suppress(OSError):  # standard error may be a file on that same disk
        say(message)
    sys.exit(code)
