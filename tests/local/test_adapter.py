import base64

import aiohttp
import pytest
from yarl import URL

from bots.core.ports import Address, Answer, Attachment, Media, MessageGone, Place, User
from bots.local import transcript
from bots.local.adapter import LocalAdapter
from tests.telegram.recording import picture, text

PRIVATE = Address(Place("local", "1", private=True))
GROUP = Address(Place("local", "group"))


@pytest.fixture
async def url(adapter):
    return URL(await adapter.address())


@pytest.fixture
async def client(url):
    async with aiohttp.ClientSession(url, headers={"Origin": str(url.origin())}) as client:
        yield client


async def entries(client):
    async with client.ws_connect("/feed") as feed:
        await feed.receive_json()
        return (await feed.receive_json())["all"]


async def test_it_asks_for_the_boards_of_all_its_chats(core, url):
    assert url.host == "127.0.0.1"
    assert core.reposted == [
        *(Place("local", str(n), private=True) for n in range(1, 13)),
        GROUP.place,
    ]


async def test_a_port_in_use_is_an_error(core, url):
    with pytest.raises(OSError, match=str(url.port)):
        await LocalAdapter(url.port).serve(core)


async def test_typing_becomes_commands_but_chatter_in_the_group_does_not(core, client):
    for person, group, words in [
        ("1", False, " 13/7 8/7 "),
        ("2", True, "hello @player1"),
        ("2", True, "/Challenge 5 @Player1 slow"),
        ("1", True, "/challenge @nobody"),
    ]:
        typed = {"person": person, "group": group, "text": words, "language": "pt-BR"}
        await client.post("/say", json=typed)

    assert [(e.sender.name, e.place, e.name, e.arguments, e.named) for e in core.events] == [
        ("Player 1", PRIVATE.place, "", "13/7 8/7", None),
        ("Player 2", GROUP.place, "challenge", "5 slow", User("1", "Player 1", "player1")),
        ("Player 1", GROUP.place, "challenge", "", User("", "@nobody", "nobody")),
    ]
    assert core.events[0].sender.language == "pt-br"


async def test_only_an_empty_private_chat_starts_by_itself(adapter, core, client):
    await adapter.send(PRIVATE, text("A board that came back"))

    for visit in [{"person": "1"}, {"person": "1", "group": True}, *[{"person": "2"}] * 2]:
        await client.post("/open", json=visit)

    assert [(event.name, event.place.chat) for event in core.events] == [("start", "2")]


async def test_a_known_player_is_not_greeted_again_and_the_empty_group_is_joined(core, client):
    core.known["1"] = "en"

    await client.post("/open", json={"person": "1"})
    await client.post("/open", json={"person": "1", "group": True, "language": "de"})

    assert (core.events, core.joined) == ([], [(GROUP.place, "de")])


async def test_the_menu_is_in_the_language_that_the_player_has_set(core, client):
    core.known["2"] = "de"

    for person, description in (("1", "Play (en)"), ("2", "Play (de)")):
        response = await client.post("/menu", json={"person": person, "language": "en-GB"})
        assert (await response.json())["commands"][0]["description"] == description


async def test_only_its_author_can_edit_a_message(core, client):
    await client.post("/say", json={"person": "1", "group": True, "text": "/paly"})
    edit = {"group": True, "text": "/play", "edits": core.events[0].id}

    assert (await client.post("/say", json={"person": "2", **edit})).status == 400
    assert (await client.post("/say", json={"person": "1", **edit})).status == 200
    assert [entry["text"][0]["text"] for entry in await entries(client)] == ["/play"]


async def test_the_touch_board_is_served_under_its_own_policy(client):
    response = await client.get("/touch/")

    assert response.status == 200
    assert "ws://127.0.0.1" in response.headers["Content-Security-Policy"]


async def test_a_tidied_command_leaves_a_private_chat_only(core, client):
    core.answer = Answer(tidy=True)

    await client.post("/say", json={"person": "1", "text": "13/7"})
    await client.post("/say", json={"person": "1", "group": True, "text": "/move 13/7"})

    assert [entry["chat"] for entry in await entries(client)] == ["group"]


async def test_an_uploaded_page_is_served_back_only_as_a_download(core, client):
    file = {"name": 'a"\r\n.html', "content": base64.b64encode(b"<h1>").decode()}
    await client.post("/say", json={"person": "1", "file": file})

    response = await client.get((await entries(client))[0]["file"]["url"])

    assert await core.events[0].upload.read() == await response.read() == b"<h1>"
    assert response.content_type == "application/octet-stream"
    assert response.content_disposition.filename == file["name"]


async def test_the_oldest_messages_make_room_and_are_then_gone(adapter, client, monkeypatch):
    monkeypatch.setattr(transcript, "MOST_ENTRIES", 3)
    monkeypatch.setattr(transcript, "MOST_BYTES", 10)
    sent = [await adapter.send(PRIVATE, text("Hello")) for _ in range(4)]
    large = text("", attachment=Attachment(Media.DOCUMENT, "a.mat", b"123456"))
    files = [await adapter.send(GROUP, large) for _ in range(2)]

    assert [entry["id"] for entry in await entries(client)] == [*sent[1:], files[1]]
    with pytest.raises(MessageGone):
        await adapter.edit(PRIVATE, sent[0], text("Again"))


def test_a_page_that_falls_behind_gets_the_whole_transcript_again():
    chats = transcript.Transcript(["1"])

    with chats.follow() as feed:
        for count in range(transcript.MOST_CHANGES):
            chats.put(transcript.Entry("a", "1", "0", text(str(count))))

    assert feed.qsize() == 1
    assert feed.get_nowait()["all"][0]["text"][0]["text"] == str(count)


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b'{"person": "13", "text": "a"}',
        b'{"person": "1", "text": " "}',
        b'{"person": "1", "text": "\\ud800"}',
        b'{"person": "1", "text": "%s"}' % (b"a" * 4097),
        b'{"person": "1", "file": {"name": "a", "content": "a"}}',
    ],
    ids=["broken", "stranger", "blank", "half a character", "long", "bad file"],
)
async def test_bad_input_is_refused(core, client, body):
    response = await client.post("/say", data=body)

    assert (response.status, core.events) == (400, [])


@pytest.mark.parametrize("origin", [None, "null", "http://other.example", "http://127.0.0.1:1"])
async def test_another_page_can_neither_act_nor_listen(core, url, origin):
    async with aiohttp.ClientSession(url, headers={"Origin": origin} if origin else {}) as other:
        response = await other.post("/say", json={"person": "1", "text": "/resign"})
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await other.ws_connect("/feed")

    assert (response.status, core.events) == (403, [])


@pytest.mark.parametrize(
    ("name", "status"), [("localhost", 200), ("other.example", 403), ("127.0.0.1.example", 403)]
)
async def test_it_answers_only_to_its_own_names(client, url, name, status):
    host = f"{name}:{url.port}"

    response = await client.get("/", headers={"Host": host, "Origin": f"http://{host}"})

    assert response.status == status


async def test_other_sites_may_not_frame_the_page_or_show_its_pictures(adapter, client):
    await adapter.send(PRIVATE, text("", attachment=picture()))

    page, board = await client.get("/"), await client.get((await entries(client))[0]["file"]["url"])

    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert board.headers["Cross-Origin-Resource-Policy"] == "same-origin"
