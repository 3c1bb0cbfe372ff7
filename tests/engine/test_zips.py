import random
import zipfile
from contextlib import suppress
from dataclasses import replace

import pytest

from engine.errors import BadMatchFile
from engine.matfile import MAX_FILE_BYTES, archive, read_match, write_match, write_sgf
from engine.matfile.archive import files_in, require_files
from engine.matfile.identity import match_digest
from engine.variants import Rules
from tests.engine.playing import random_match
from tests.support.match_files import ONE_GAME, zipped


def test_folders_and_a_zip_inside_are_walked_and_clutter_is_passed_over():
    inner = zipped({"b.mat": b"b"})
    clutter = dict.fromkeys(("may/", "__MACOSX/may/._a.mat", "may/.DS_Store", "Thumbs.db"), b"")
    data = zipped({"may/a.mat": b"a", "June.ZIP": inner, **clutter})

    assert {name: read() for name, read in files_in(data)} == {
        "may/a.mat": b"a",
        "June.ZIP/b.mat": b"b",
    }


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({}, "no files"),
        ({str(n): b"" for n in range(11)}, "5,000 files"),
        ({f"{n}/": b"" for n in range(31)}, "5,000 files"),
        ({f"{n}.zip": zipped({str(n): b"" for n in range(6)}) for n in range(2)}, "5,000 files"),
        ({"a": bytes(6000), "b": bytes(6000)}, "unpacks to over"),
        ({"a.zip": zipped({"b.zip": zipped({"c": b""})})}, "inside its zips"),
        ({"a.zip": b"not one"}, "damaged"),
    ],
)
def test_a_zip_past_a_limit_is_refused_whole(files, reason, monkeypatch):
    for name, limit in (("MAX_FILES", 10), ("_MAX_ENTRIES", 30), ("MAX_UNPACKED_BYTES", 10_000)):
        monkeypatch.setattr(archive, name, limit)

    with pytest.raises(BadMatchFile, match=reason):
        require_files(zipped(files))


@pytest.mark.parametrize(
    ("content", "method", "reason"),
    [(MAX_FILE_BYTES + 1, zipfile.ZIP_DEFLATED, "over 4 MB"), (1, zipfile.ZIP_BZIP2, "packing")],
)
def test_a_file_that_could_fill_the_memory_is_not_unpacked(content, method, reason):
    ((_name, read),) = files_in(zipped({"a.mat": bytes(content)}, method))

    with pytest.raises(BadMatchFile, match=reason):
        read()


def test_a_damaged_zip_gives_its_true_files_or_is_refused():
    rng, whole, read_back = random.Random(1), zipped({"a.mat": ONE_GAME}), []
    for _ in range(2000):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.choice([0, 1, 128, 255])
        with suppress(BadMatchFile):
            read_back += [read() for _name, read in files_in(bytes(data))]

    assert 100 < len(read_back) < 1500
    assert set(read_back) == {ONE_GAME}


def test_a_match_is_the_same_in_any_format_and_under_any_names():
    record, other = (random_match(random.Random(seed), 3, Rules()) for seed in (1, 2))
    texts = write_match(record), write_sgf(replace(record, white="Ann")), write_match(other)

    first, again, another = (match_digest(read_match(text.encode())) for text in texts)

    assert first == again != another


def test_short_matches_that_open_alike_are_told_apart_by_their_players():
    first, second = (read_match(ONE_GAME.replace(b"Bob", name)) for name in (b"Bob", b"Cyd"))

    assert match_digest(first) != match_digest(second)
