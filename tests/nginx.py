"""A real nginx on loopback, in front of a server, configured as docs/hosting.md says."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.posix import skip_unless_posix
from tests.serving import Process, Site, free_port, wait_until

MANUAL = Path(__file__).parents[1] / "docs" / "hosting.md"
SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def behind_nginx(folder, strips_prefix=False, as_tunnel=False):
    """As a tunnel, it rewrites Host, and only --public-url tells the server where it is."""
    skip_unless_posix("starting and stopping nginx")
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx:
        pytest.skip("nginx is not installed.")
    settings = {"DICETABLE_ROOT_PATH": "/games/", "DICETABLE_TRUSTED_PROXY": "127.0.0.1"}
    port = free_port()
    if as_tunnel:
        settings = {"DICETABLE_PUBLIC_URL": f"http://127.0.0.1:{port}/games/"}
    with Process(folder / "tables.db", folder / "log", env=settings) as server:
        block = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
        block = block.replace(":8642", f":{server.port}{'/' if strips_prefix else ''}")
        if as_tunnel:
            block = block.replace("$http_host", "$proxy_host")
        (folder / "nginx.conf").write_text(
            f"{'user root;' if os.geteuid() == 0 else ''} daemon off; pid nginx.pid; events {{}}"
            f"http {{ access_log off; {''.join(f'{name}_temp_path {name};' for name in SCRATCH)}"
            f"server {{ listen 127.0.0.1:{port}; {block} }} }}"
        )
        site = Site(f"http://127.0.0.1:{port}/games")

        def answers():
            with suppress(httpx.TransportError):
                return site.http.get("/api/health").is_success

        with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "errors"]) as proxy:
            try:
                wait_until(answers)
                yield site
            finally:
                proxy.terminate()
