"""A real PostgreSQL of the tests' own, on loopback, which they can stop and start."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.posix import skip_unless_posix
from tests.serving import free_port

PASSWORD = "hunter2secret"


def find_programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    initdb = debian[0] if debian else shutil.which("initdb")
    return initdb and Path(initdb).resolve().parent


class Cluster:
    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._numbers = count()
        self.port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        (folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(folder, self._user)
        self._run(
            "initdb",
            "-U",
            "dice",
            "--pwfile",
            "password",
            "-A",
            "password",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        )

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "-w", "-l", "log", "-o", settings)

    def stop(self):
        """As a crash would: without a checkpoint, and without a word to its clients."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def url(self, name):
        return f"postgresql://dice:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def execute(self, sql):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.description and cursor.fetchall()

    def new_database(self):
        name = f"games{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, capture_output=True)


@contextmanager
def running_cluster():
    skip_unless_posix("starting and signalling a PostgreSQL cluster")
    programs = find_programs()
    if not programs:
        pytest.skip("PostgreSQL is not installed: initdb is not on PATH or in /usr/lib/postgresql.")
    with tempfile.TemporaryDirectory(prefix="dicetable-postgres-") as folder:
        cluster = Cluster(programs, Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
