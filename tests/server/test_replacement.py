import shutil
from pathlib import Path

import pytest

from wvt_graph.server.replacement import Replacement

OLD = {"neo4j/data/graph": "old", "wvt.toml": "old", "workspace.id": "old", "notes.txt": "mine"}
NEW = {"neo4j/data/store": "new", "workspace.id": "new", "footage/reels/a": "new"}


class CrashError(Exception):
    pass


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def read(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def finishes(action, renames):
    """Whether `action` gets to its end on a machine that dies after so many renames."""
    left, rename = iter(range(renames)), Path.rename

    def dying(source, target):
        if next(left, None) is None:
            raise CrashError
        return rename(source, target)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "rename", dying)
        try:
            action()
        except CrashError:
            return False
    return True


@pytest.mark.parametrize("renames_in_undo", range(8))
def test_a_crash_at_any_step_leaves_the_old_workspace(tmp_path, renames_in_undo):
    for renames in range(20):
        home = tmp_path / str(renames)
        replacement = Replacement(home)
        write(home, OLD)
        write(replacement.incoming, NEW)
        if finishes(replacement.swap, renames) and finishes(replacement.commit, renames - 7):
            break
        finishes(replacement.undo, renames_in_undo)
        replacement.undo()
        assert read(home) == OLD

    replacement.undo()
    assert read(home) == NEW | {"notes.txt": "mine"}
    assert renames == 8


def test_a_server_on_trial_is_offered_to_no_other_command(local_server):
    journal = local_server.files.root.parent / ".restore" / "left"
    journal.mkdir(parents=True)
    try:
        assert local_server.connection() is None
    finally:
        shutil.rmtree(journal.parent)
    assert local_server.connection()
