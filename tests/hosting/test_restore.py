"""`dicetable restore`, and a backup that is copied over a running server's file instead."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from dicetable.tables.store import restore
from dicetable.tables.store.errors import StorageUnavailable
from dicetable.tables.store.location import open_store
from tests.hosting.test_database_files import another_programs, scribble, sql
from tests.posix import needs_posix
from tests.serving import Process, in_thread, refused
from tests.terminal.running import run

UNAVAILABLE = (503, "storage_unavailable")


def add_move(store, move):
    with store.database.writing() as session:
        session.run("INSERT INTO moves SELECT 'A', 1, count(*), ?, 'person' FROM moves", [move])


def moves_in(path):
    """Those in the file alone, which must be sound."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as alone:
        assert alone.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [move for (move,) in alone.execute("SELECT move FROM moves ORDER BY position")]


def contents(folder):
    """Without the index, which any reader may write to."""
    return {one.name: one.read_bytes() for one in folder.iterdir() if one.name[-4:] != "-shm"}


def cp(source, target):
    subprocess.run(["cp", source, target], check=True)


def kept_by(ran):
    assert (ran.status, ran.err) == (0, "")
    return Path(re.search(r"kept as (.*)\.$", ran.out)[1])


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


@pytest.fixture
def live(tmp_path, backup):
    """Holds the moves "old", which the backup has too, and "new"."""
    with closing(open_store(str(path := tmp_path / "live.db"))) as store:
        add_move(store, "old")
        assert run("backup", backup, "--db", path).status == 0
        add_move(store, "new")
    return path


@needs_posix("cp")
def test_after_cp_no_server_takes_a_move_and_the_copy_stays_as_it_is(tmp_path, backup):
    live, log = tmp_path / "live.db", tmp_path / "log"
    with Process(live, log) as site, Process(live, tmp_path / "other log") as other:
        host = site.game(dice="real")
        host.move("points 1")
        assert run("backup", backup, "--db", live).status == 0
        version = host.through(other).move("points 2")["version"]
        assert "Stop every server" in run("restore", backup, "--db", live).err
        cp(backup, live)
        for device in (host, host.through(other)) * 2:
            assert refused(device.post("moves", version=version, move="points 3")) == UNAVAILABLE
        assert "Stop every server" in run("restore", backup, "--db", live).err
        site.process.terminate()
        assert site.process.wait() == 0
    assert "dicetable restore" in log.read_text()
    assert "is back" not in log.read_text()
    assert live.read_bytes() == backup.read_bytes()
    with in_thread(live) as site:
        assert host.through(site).moves() == ["points 1"]


@needs_posix("cp")
@pytest.mark.parametrize("writes_again", [True, False])
@pytest.mark.parametrize("kind", ["a backup", "a plain copy", "a backup, at a checkpoint"])
def test_a_copy_is_noticed_though_the_file_was_never_seen_empty(live, backup, kind, writes_again):
    if kind == "a plain copy":
        sql(backup, "PRAGMA journal_mode = WAL")
    with closing(open_store(str(live))) as store:
        add_move(store, "newer")
        if "checkpoint" in kind:
            sql(live, "PRAGMA wal_checkpoint")
        cp(backup, live)
        if writes_again:
            with pytest.raises(StorageUnavailable):
                add_move(store, "lost")
    open_store(str(live)).close()
    assert moves_in(live) == ["old"]


@needs_posix("cp")
def test_an_emptied_file_is_not_trusted_when_it_is_filled_again(live, backup):
    cp(live, backup)
    with closing(open_store(str(live))) as store:
        for source in ("/dev/null", backup):
            cp(source, live)
            with pytest.raises(StorageUnavailable):
                add_move(store, "lost")


@needs_posix("touch")
def test_a_file_that_was_only_touched_loses_nothing(live):
    with closing(open_store(str(live))) as store:
        add_move(store, "newer")
        subprocess.run(["touch", "-t", "202001010000", live], check=True)
        with pytest.raises(StorageUnavailable):
            add_move(store, "refused")
    open_store(str(live)).close()
    assert moves_in(live) == ["old", "new", "newer"]


def test_sqlites_own_writes_raise_no_alarm(live, tmp_path):
    checkpoints = [f"PRAGMA wal_checkpoint({mode})" for mode in ("PASSIVE", "RESTART", "TRUNCATE")]
    with closing(open_store(str(live))) as one, closing(open_store(str(live))) as other:
        for number, statement in enumerate([*checkpoints, "VACUUM", *checkpoints]):
            # The first is large enough for SQLite to checkpoint by itself.
            add_move(one, "x" * (1 if number else 5_000_000))
            sql(live, statement)
            add_move(other, "y")
            assert run("tables", "--db", live).status == 0
        assert run("backup", tmp_path / "copy.db", "--db", live).status == 0
        add_move(one, "last")
    assert moves_in(live)[-1] == "last"


def test_a_restore_keeps_the_old_database_with_what_was_in_its_log(live, backup, tmp_path):
    crashed = tmp_path / "crashed.db"
    with closing(open_store(str(live))) as store:
        add_move(store, "in the log")
        for part in ("", "-wal"):
            shutil.copy(f"{live}{part}", f"{crashed}{part}")
    crashed.chmod(0o600)
    mode, before = crashed.stat().st_mode, backup.read_bytes()
    kept = kept_by(run("restore", backup, "--db", crashed))
    assert list(tmp_path.glob("*crashed.db-*")) == []
    assert (moves_in(crashed), moves_in(kept)) == (["old"], ["old", "new", "in the log"])
    assert (crashed.stat().st_mode, kept.stat().st_mode) == (mode, mode)
    assert backup.read_bytes() == before

    assert moves_in(kept_by(run("restore", kept, "--db", crashed))) == ["old"]
    assert moves_in(crashed) == moves_in(kept)


def test_a_newer_database_is_replaced_and_another_programs_is_not(live, backup):
    sql(live, "PRAGMA user_version = 99")
    assert moves_in(kept_by(run("restore", backup, "--db", live))) == ["old", "new"]
    open_store(str(live)).close()
    another_programs(live)
    before = contents(live.parent)
    assert "another program's" in run("restore", backup, "--db", live).err
    assert contents(live.parent) == before


DAMAGE = {
    "text": lambda path: path.write_text("Dear diary " * 100),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:10_000]),
    "scribbled on": scribble,
    "empty": lambda path: path.write_bytes(b""),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_replaced_and_kept(live, backup, damage):
    DAMAGE[damage](live)
    before = live.read_bytes()
    assert kept_by(run("restore", backup, "--db", live)).read_bytes() == before
    assert moves_in(live) == ["old"]


@needs_posix("writing over a file that is open")
def test_a_damaged_database_is_not_replaced_under_a_server(live, backup, tmp_path):
    with Process(live, tmp_path / "log") as site:
        for damage in ("text", "empty"):
            DAMAGE[damage](live)
            assert site.http.post("/api/tables", json={"game": "lumps"}).status_code == 503
            assert "Stop every server" in run("restore", backup, "--db", live).err


def test_a_missing_database_is_restored_and_its_log_is_put_aside(live, backup, tmp_path):
    live.unlink()
    Path(f"{live}-wal").write_bytes(b"moves")
    assert kept_by(run("restore", backup, "--db", live)).read_bytes() == b"moves"
    assert (moves_in(live), list(tmp_path.glob("live.db-*"))) == (["old"], [])
    elsewhere = tmp_path / "new" / "live.db"
    assert run("restore", backup, "--db", elsewhere).out == f"Restored 0 tables to {elsewhere}.\n"


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        *((spoil, "is not a backup") for spoil in DAMAGE.values()),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer dicetable"),
        (another_programs, "another program"),
        (Path.unlink, "no database at"),
        (lambda path: path.unlink() or path.hardlink_to(path.with_name("live.db")), "itself"),
    ],
)
def test_a_bad_backup_changes_nothing(live, backup, spoil, said):
    spoil(backup)
    before = contents(live.parent)
    ran = run("restore", backup, "--db", live)
    assert (ran.status, said in ran.err, contents(live.parent)) == (1, True, before)


def test_an_open_database_is_not_restored(live, backup):
    with in_thread(live) as site:
        host = site.game(dice="real")
        ran = run("restore", backup, "--db", live)
        assert (ran.status, "Stop every server" in ran.err) == (1, True)
        assert list(live.parent.glob("replaced-*")) == []
        host.move("points 1")


def test_a_restore_that_fails_puts_everything_back(live, backup, monkeypatch):
    live.write_bytes(b"")
    Path(f"{live}-wal").write_bytes(b"moves")
    before = contents(live.parent)
    # No draft is written, so the last step fails.
    monkeypatch.setattr(restore, "write_copy", lambda *_, **__: None)
    assert "Nothing was restored" in run("restore", backup, "--db", live).err
    assert contents(live.parent) == before


def test_postgres_is_left_to_its_own_tools(backup):
    ran = run("restore", backup, "--db", "postgresql://127.0.0.1/games")
    assert (ran.status, "pg_restore" in ran.err) == (1, True)
