"""Behind a real nginx, under /games/, with the block from docs/hosting.md."""

import re
from urllib.parse import urljoin

import pytest
import segno

from tests.nginx import behind_nginx
from tests.serving import next_view, ok, refused


@pytest.fixture(scope="module", params=["as documented", "stripping the prefix", "as a tunnel"])
def proxied(request, tmp_path_factory):
    strips, tunnels = request.param == "stripping the prefix", request.param == "as a tunnel"
    with behind_nginx(tmp_path_factory.mktemp("nginx"), strips, tunnels) as site:
        yield site


def test_pages_load_all_that_they_need_from_under_the_sub_path(proxied):
    page = proxied.http.get("/t/ACDEFH/screen")
    base = urljoin(str(page.url), re.search(r'<base href="(.*?)"', page.text)[1])
    assert base == f"{proxied.url}/"
    needed = re.findall(r'(?:src|href)="(static/.*?)"', page.text)
    assert len(needed) > 3
    assert f"ws://{page.url.netloc.decode()} " in page.headers["content-security-policy"]
    assert all(proxied.http.get(urljoin(base, path)).is_success for path in needed)
    assert ok(proxied.http.get("/openapi.json"))["servers"] == [{"url": "/games"}]


def test_moves_sockets_links_and_qr_codes_work(proxied):
    host = proxied.game()
    with host.socket() as live:
        view = host.move("roll")
        assert next_view(live, lambda seen: seen["moves"]) == view
    [offered] = ok(host.get("invitation"))["links"]
    assert offered["link"] == f"{proxied.url}/t/{host.code}"
    drawn = segno.make_qr(offered["link"]).svg_data_uri(border=3, light="#fff", omitsize=True)
    assert offered["qr"] == drawn
    handed = ok(host.post(f"players/{host.player('Ben')}/hand-over"), 201)
    assert handed["links"][0]["link"] == f"{offered['link']}#key={handed['key']}"


def test_the_largest_record_gets_through_and_a_larger_one_gets_our_refusal(proxied):
    record = b'{"game": "lumps", "players": ["Ana"], "moves": []}'.ljust(4 << 20)
    ok(proxied.http.post("/api/tables/import", content=record), 201)
    assert refused(proxied.http.post("/api/tables/import", content=record + b" ")) == (
        413,
        "too_large",
    )
