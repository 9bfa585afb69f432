"""The errors wvt raises. Each message says what went wrong and what to do about it."""


class WvtError(Exception):
    """The root of every failure that wvt can explain."""


class SettingsError(WvtError):
    """An option, environment variable or `wvt.toml` entry has a value that cannot be used."""


class InputError(WvtError):
    """A file or table cannot be read."""


class OutputError(WvtError):
    """A result cannot be written where it was asked for."""


class NotFoundError(WvtError):
    """No video, event or topic has the given id."""


class ServerError(WvtError):
    """The local Neo4j cannot be fetched, started or stopped, or a Dask cluster cannot be used."""


class GraphError(WvtError):
    """Neo4j cannot be reached, or holds a graph that this workspace must not use."""


class BusyError(GraphError):
    """Another writer holds the graph."""


class DisconnectedError(GraphError):
    """Neo4j does not answer."""
