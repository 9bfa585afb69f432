"""The generated password of the local server."""

import hashlib
import secrets

from wvt_graph.errors import ServerError
from wvt_graph.server.files import ServerFiles, write_private

USERNAME = "neo4j"
_HASH_ROUNDS = 1024


def read_password(files: ServerFiles) -> str:
    try:
        return files.password.read_text("utf-8-sig").strip()
    except FileNotFoundError as error:
        raise ServerError(
            f"Neo4j's password is missing from {files.password}. "
            "Run `wvt db stop`, and the next start sets a new one."
        ) from error


def seed_password(files: ServerFiles) -> None:
    """Leave the password for Neo4j to adopt if it has no user yet.

    This writes what `neo4j-admin dbms set-initial-password` would, which saves starting Java
    once more and hands the password to no other process.
    """
    if not files.password.exists():
        write_private(files.password, secrets.token_hex(16) + "\n")
    files.password.chmod(0o600)
    seed = files.data / "dbms" / "auth.ini"
    seed.parent.mkdir(parents=True, exist_ok=True)
    write_private(seed, f"{USERNAME}:{_credential(read_password(files))}:\n")


def _credential(password: str) -> str:
    salt = secrets.token_bytes(32)
    digest = salt + password.encode()
    for _ in range(_HASH_ROUNDS):
        digest = hashlib.sha256(digest).digest()
    return f"SHA-256,{digest.hex()},{salt.hex()},{_HASH_ROUNDS}"
