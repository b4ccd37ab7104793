"""Opening, listing, deleting from and backing up databases, and refusing bad ones."""

import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from dicetable.tables.store.location import open_store
from tests.postgres import PASSWORD
from tests.serving import free_port, in_thread, refused
from tests.terminal.running import run

SERVE = ("serve", "--host", "127.0.0.1", "--port", "0", "--no-browser")


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def scribble(path):
    data = bytearray(path.read_bytes())
    data[4096:12_000] = b"\xff" * (12_000 - 4096)
    path.write_bytes(data)


def another_programs(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize("command", [SERVE, ("tables",), ("backup", "copy.db")], ids=lambda c: c[0])
@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: path.write_text("Dear diary " * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (scribble, "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer dicetable"),
        (another_programs, "another program"),
    ],
)
def test_a_bad_file_is_refused_and_left_untouched(tmp_path, monkeypatch, command, spoil, said):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "tables.db"
    assert run("tables", "--db", path).err == f"There is no database at {path}.\n"
    monkeypatch.setenv("DICETABLE_DATA_DIR", str(tmp_path))
    assert run("tables").out == "There are no tables yet.\n"
    assert list(tmp_path.iterdir()) == []
    open_store(str(path)).close()
    spoil(path)
    before = path.read_bytes()
    ran = run(*command, "--db", path)
    assert (ran.status, ran.err.count("\n")) == (1, 1)
    assert said in ran.err
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://dice:{password}@127.0.0.1:{port}/games",
        "postgresql://dice:a@{password}@127.0.0.1:{port}/games",
        "postgresql://dice:{password}/a@127.0.0.1:{port}/games",
        "postgresql://dice:{password}%zz@127.0.0.1:{port}/games",
        "postgresql://127.0.0.1:{port}/games?password={password}&bogus=1",
        "postgresql://127.0.0.1:{password}/games",
        "postgre://dice:{password}@127.0.0.1:{port}/games",
        "host=127.0.0.1 port={port} password={password}",
    ],
)
def test_a_refused_url_does_not_show_its_password(url):
    ran = run(*SERVE, "--db", url.format(password=PASSWORD, port=free_port()))
    assert (ran.status, ran.err.count("\n")) == (1, 1)
    assert PASSWORD not in ran.out + ran.err


def test_only_a_server_sets_a_database_up(postgres):
    ran = run("tables", "--db", postgres.new_database())
    assert (ran.status, "holds no tables" in ran.err) == (1, True)


def test_tables_are_listed_and_deleted_while_they_are_served(db):
    with in_thread(db) as site:
        kept, doomed = site.game(), site.open("cards")
        assert run("tables", "--db", db, "--delete", doomed.code.lower()).status == 0
        assert run("tables", "--db", db, "--delete", doomed.code).status == 1
        assert refused(doomed.post("join", name="Ana")) == (404, "no_such_table")
        [listed] = json.loads(run("tables", "--db", db, "--json").out)["tables"]
    assert (listed["code"], listed["status"], listed["players"]) == (
        kept.code,
        "playing",
        ["Ana", "Ben"],
    )


def test_a_backup_taken_in_mid_game_holds_every_earlier_move(tmp_path):
    live, copy = tmp_path / "live.db", tmp_path / "copy.db"
    stop = threading.Event()
    with in_thread(live) as site, ThreadPoolExecutor(1) as player:
        host = site.game(dice="real")
        host.move("points 5", "points 6")

        def keep_playing():
            while not stop.is_set():
                host.move("points 0")

        playing = player.submit(keep_playing)
        try:
            assert run("backup", copy, "--db", live).out.startswith("Copied 1 table ")
        finally:
            stop.set()
        playing.result()
    assert [path.name for path in tmp_path.iterdir() if "live" not in path.name] == ["copy.db"]
    for target in (copy, live, tmp_path / "nowhere" / "copy.db"):
        assert run("backup", target, "--db", live).status == 1
    with in_thread(copy) as site:
        assert host.through(site).move("points 0")["state"]["scores"] == [5, 6]
