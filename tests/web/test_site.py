"""What the routes serve, and to whom."""

import re

import pytest
from aiohttp import WSServerHandshakeError

from bots.web import site as routes
from tests.support.touch import Socket


async def test_the_page_has_a_strict_policy_and_sends_no_referrer(site, session):
    response = await session.get(f"{site.address}/touch/")

    policy = response.headers["Content-Security-Policy"]
    assert response.content_type == "text/html"
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
    assert policy.endswith("frame-ancestors https://web.telegram.org")
    assert response.headers["Referrer-Policy"] == "no-referrer"


async def test_a_file_that_the_browser_has_is_not_sent_again(site, session):
    first = await session.get(f"{site.address}/touch/main.js")
    again = await session.get(first.url, headers={"If-None-Match": first.headers["ETag"]})

    assert await first.read() == (routes.STATIC / "main.js").read_bytes()
    assert again.status == 304


async def test_only_the_pages_own_files_are_served(site, session):
    assert (await session.get(f"{site.address}/touch/site.py")).status == 404


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1"])
async def test_another_sites_page_cannot_connect(site, session, origin):
    with pytest.raises(WSServerHandshakeError, match="403"):
        await Socket.open(session, site.address, origin=origin)


def test_the_page_never_writes_markup():
    files = [path.read_text() for path in routes.STATIC.iterdir()]

    assert not re.search("innerHTML|outerHTML|insertAdjacentHTML", "".join(files))
