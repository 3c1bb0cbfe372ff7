"""The real process behind nginx and Caddy, set up as docs/operating.md says."""

import re
from contextlib import contextmanager

import aiohttp
import pytest

from tests.process.visiting import Visitor
from tests.support.outside import ROOT, program
from tests.support.postgres import free_port, serving
from tests.support.process import BARPOINT, Process

NGINX = """daemon off; pid nginx.pid; events {{}}
http {{
    access_log off; client_body_temp_path t; proxy_temp_path t;
    fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
    server {{ listen 127.0.0.1:{port}; {lines} }}
}}"""
CADDY = "{{\nadmin off\ndefault_bind 127.0.0.1\n}}\n{lines}"
STRIPPING = {"location /": "location /games/", ":8080;": ":8080/;"}


@contextmanager
def proxy(kind, folder, behind, changes):
    """Gives its address."""
    page, port = (ROOT / "docs/operating.md").read_text("utf-8"), free_port()
    lines = re.search(rf"```{kind}\n(.*?)```", page, re.DOTALL)[1]
    address = f"http://127.0.0.1:{port}"
    for old, new in (changes | {":8080": f":{behind}", "barpoint.example.org": address}).items():
        lines = lines.replace(old, new)
    if kind == "nginx":
        (folder / "nginx.conf").write_text(NGINX.format(port=port, lines=lines))
        command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    else:
        (folder / "Caddyfile").write_text(CADDY.format(lines=lines))
        command = [program("caddy"), "run"]
    with serving(command, port, cwd=folder, env={"HOME": str(folder)}):
        yield address


async def doctors_word(folder, process):
    """The doctor's line on the public address."""
    command = (*BARPOINT, "doctor")
    async with Process(folder, command=command, **process.variables) as doctor:
        await doctor.exit_status()
    return next(line for line in doctor.log.splitlines() if "Public address" in line)


@pytest.mark.parametrize(
    ("kind", "prefix", "changes"),
    [("caddyfile", "", {}), ("nginx", "/games", {}), ("nginx", "/games", STRIPPING)],
)
async def test_the_page_its_socket_and_the_webhook_all_get_through(
    tmp_path, worlds, sqlite_url, kind, prefix, changes
):
    process = Process(tmp_path, worlds[0], DATABASE_URL=sqlite_url)
    with proxy(kind, tmp_path, process.port, changes) as address:
        public = address + prefix
        process.variables["BARPOINT_PUBLIC_URL"] = public
        process.variables["TELEGRAM_WEBHOOK_URL"] = f"{public}/telegram"
        async with process:
            await process.ready()

            assert (await Visitor(worlds[0]).send("hotseat")).file
            async with aiohttp.request("GET", f"{public}/touch?match=7") as page:
                assert (page.status, str(page.url)) == (200, f"{public}/touch/?match=7")
            assert (await doctors_word(tmp_path, process)).startswith("ok ")


@pytest.mark.parametrize(
    ("changes", "words"),
    [({}, "WebSockets included"), ({"proxy_set_header Upgrade": "#"}, "but not its WebSocket")],
)
async def test_the_doctor_opens_a_websocket_before_the_first_start(tmp_path, changes, words):
    process = Process(tmp_path)
    with proxy("nginx", tmp_path, process.port, changes) as address:
        process.variables["BARPOINT_PUBLIC_URL"] = f"{address}/games"

        assert words in await doctors_word(tmp_path, process)
