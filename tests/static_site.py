"""The static edition, built and served as a plain file host would, on loopback."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from dicetable.site import downloads
from tests.posix import IS_POSIX

# Read before the tests get a cache of their own.
FETCHED = downloads.site_cache()
SUB_PATH = "family/games"


def borrow_downloads():
    """Tests fetch nothing, so they use what `dicetable site` has fetched on this computer."""
    wanted = [f"pyodide-{downloads.PYODIDE}", f"numpy-{downloads.NUMPY}-wasm"]
    if not shutil.which("node") or not all((FETCHED / name).is_dir() for name in wanted):
        pytest.skip('Install Node.js, and run "dicetable site DIR" once to fetch Pyodide.')
    downloads.site_cache().mkdir(parents=True, exist_ok=True)
    for name in wanted:
        # On Windows, making a link takes a privilege.
        borrow = os.symlink if IS_POSIX else shutil.copytree
        borrow(FETCHED / name, downloads.site_cache() / name)
    for compiled in FETCHED.glob("bundles-*"):
        shutil.copytree(compiled, downloads.site_cache() / compiled.name)


class _Handler(SimpleHTTPRequestHandler):
    """It knows fewer types than most hosts do, and sends no header of its own."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def guess_type(self, path):
        is_new = path.endswith((".wasm", ".mjs"))
        return "application/octet-stream" if is_new else super().guess_type(path)

    def do_GET(self):
        self.server.requests.append(self.path)
        if self.server.is_down:
            self.close_connection = True
        else:
            super().do_GET()

    def send_error(self, code, *why):
        """As GitHub Pages does."""
        page = Path(self.directory, SUB_PATH, "404.html")
        if code != 404 or not page.exists():
            return super().send_error(code, *why)
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(page.stat().st_size))
        self.end_headers()
        return self.wfile.write(page.read_bytes())

    def copyfile(self, source, target):
        if self.server.cuts_off and self.server.cuts_off in self.path:
            self.close_connection = True
            target.write(source.read(100))
        else:
            super().copyfile(source, target)

    def log_message(self, *arguments):
        pass


class FileHost(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=root))
        self.url = f"http://127.0.0.1:{self.server_port}/{SUB_PATH}/"
        self.requests, self.is_down, self.cuts_off = [], False, None

    def handle_error(self, request, address):
        """Browsers hang up when they like."""


@contextmanager
def hosting(root):
    with FileHost(root) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.is_down = True
            host.shutdown()
