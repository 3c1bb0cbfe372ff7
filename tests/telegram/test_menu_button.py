import pytest

from bots.telegram.client import Client
from bots.telegram.menus import register_menus
from tests.fakes.telegram import TOKEN

HOME = "https://bot.example/touch/"


@pytest.mark.parametrize(
    ("before", "public_url", "after"),
    [
        (None, "https://bot.example", HOME),
        ("https://old.example/touch/", "https://bot.example", HOME),
        (HOME, "", None),
        (None, "http://127.0.0.1:8080", None),
        ("https://club.example/", "https://bot.example", "https://club.example/"),
        ("https://club.example/", "", "https://club.example/"),
    ],
)
async def test_it_opens_the_touch_board_unless_it_is_the_operators_own(
    world, core, before, public_url, after
):
    if before:
        world.menu_button = {"type": "web_app", "text": "Open", "web_app": {"url": before}}
    client = Client(TOKEN, world.server.url)

    await register_menus(client, core, public_url)
    await client.request.shutdown()

    assert world.menu_button.get("web_app", {}).get("url") == after
