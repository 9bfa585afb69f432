def test_a_file_that_is_no_backup_gets_a_message(wvt, tmp_path):
    (tmp_path / "videos.csv").write_text("id,title\n")
    assert "not a backup" in wvt("db", "restore", tmp_path / "videos.csv", "--yes", code=1).err
    assert "No such file" in wvt("db", "restore", tmp_path / "absent.zip", code=1).err


def test_another_server_is_not_backed_up(wvt, tmp_path):
    assert "neo4j-admin" in wvt("db", "backup", tmp_path / "backup.zip", code=1).err
    assert list(tmp_path.iterdir()) == []
