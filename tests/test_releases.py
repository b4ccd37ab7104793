"""What earlier releases stored opens whole, and can be played on."""

import json
import pickle
import shutil

import psycopg
import pytest

from dicetable import load_record, write_record
from dicetable.records.record import FORMAT
from dicetable.tables.store.schema import latest_version
from tests.release_fixtures import RELEASES, as_much_as
from tests.serving import Device, in_thread, ok

each_release = pytest.mark.parametrize(
    "release", sorted(RELEASES.glob("schema-*")), ids=lambda f: f.name
)


def expectations(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_the_present_formats_are_kept():
    assert (RELEASES / f"schema-{latest_version()}-format-{FORMAT}").is_dir()


@each_release
def test_its_database_opens_whole(release, db):
    if db.startswith("postgresql"):
        with psycopg.connect(db) as connection:
            connection.execute((release / "postgres.sql").read_bytes())
        tables = expectations(release / "postgres.jsonl")
    else:
        shutil.copyfile(release / "tables.sqlite3", db)
        tables = expectations(release / "sqlite.jsonl")
    with in_thread(db) as site:
        assert len(site.store.listing()) == len(tables)
        for table in tables:
            host = Device(site, table["code"], table["token"])
            assert as_much_as(host.view(), table["view"]) == table["view"]
            for number, record in enumerate(table["records"], start=1):
                assert as_much_as(ok(host.get("record", game=number)), record) == record
            if table["next_move"]:
                assert host.move(table["next_move"])["moves"] > table["view"]["moves"]
            ok(host.stranger().post("claim", key=table["key"]))


@each_release
def test_its_records_open_whole(release):
    for number, table in enumerate(expectations(release / "sqlite.jsonl")[1:], start=1):
        game = load_record(release / f"record-{number}.json")
        record, state = table["records"][-1], table["view"]["state"]
        assert as_much_as(json.loads(write_record(game)), record) == record
        assert as_much_as(game.state, state) == state


@pytest.mark.parametrize("path", sorted(RELEASES.glob("*/game-*.pickle")), ids=lambda f: f.name)
def test_its_pickled_games_open_whole(path):
    game = pickle.loads(path.read_bytes())
    recorded = load_record(path.with_name(path.name.replace("game", "record")).with_suffix(".json"))
    assert (game, hash(game), game.state) == (recorded, hash(recorded), recorded.state)
    assert write_record(game) == write_record(recorded)
    assert pickle.loads(pickle.dumps(game)) == recorded
