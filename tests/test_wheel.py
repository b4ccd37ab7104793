"""The built wheel plays outside the checkout."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.serving import Site, ok
from tests.static_site import SUB_PATH

CHECKOUT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    """A new environment that has the wheel, and sees this one's libraries but not the checkout."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    venv.create(folder / "env", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder / "env", "platbase": folder / "env"})
    python = Path(paths["scripts"]) / "python"
    install = [find_uv_bin(), "pip", "install", "--offline", "--no-deps", "--python", python]
    subprocess.run([*install, *folder.glob("*.whl")], check=True, capture_output=True)
    (Path(paths["purelib"]) / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    where = subprocess.check_output(
        [python, "-c", "import dicetable; print(dicetable.__file__)"], cwd=folder
    )
    assert str(folder) in where.decode()
    return Path(paths["scripts"]) / "dicetable"


def test_it_plays_in_the_terminal_with_the_shipped_solutions(command, tmp_path):
    bots = ["--bot", "expert", "--bot", "casual"]
    cache = {**os.environ, "DICETABLE_CACHE_DIR": str(tmp_path / "cache")}
    play = [command, "play", "lumps", *bots, "--seed", "1", "--save", "game.json"]
    subprocess.run(play, cwd=tmp_path, env=cache, check=True, capture_output=True)
    told = subprocess.check_output([command, "replay", "--json", "game.json"], cwd=tmp_path)
    assert json.loads(told)["state"]["winner"] is not None
    assert not list(tmp_path.glob("cache/**/*.*"))


def test_it_serves_every_file_of_the_pages(command, tmp_path):
    serve = [command, "--host", "127.0.0.1", "--port", "0", "--no-browser", "--db", "tables.db"]
    static = CHECKOUT / "src" / "dicetable" / "pages"
    files = [path for path in static.rglob("*") if path.suffix in (".js", ".css", ".svg")]
    assert len(files) > 20
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            site = Site(re.search(r"http://\S+", server.stdout.readline())[0])
            assert "/js/main.js" in site.http.get("/").text
            for path in files:
                served = site.http.get(f"/static/{path.relative_to(static).as_posix()}")
                assert served.content == path.read_bytes()
            assert ok(site.game("cards").try_move("roll"))["moves"] == 2
        finally:
            server.kill()


def test_it_builds_the_same_static_site(command, built_site, tmp_path):
    subprocess.run([command, "site", "site"], cwd=tmp_path, check=True, capture_output=True)
    built = [folder / "service-worker.js" for folder in (tmp_path / "site", built_site / SUB_PATH)]
    assert built[0].read_bytes() == built[1].read_bytes()
