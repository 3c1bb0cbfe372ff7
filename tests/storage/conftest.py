from contextlib import closing

import pytest

from storage.database import Database, Transaction
from storage.db.connecting import open_engine


@pytest.fixture(params=["sqlite", "postgres"])
def backend(request):
    return request.param


@pytest.fixture
def url(backend, request):
    if backend == "sqlite":
        return request.getfixturevalue("sqlite_url")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def stage_url(url):
    return url


@pytest.fixture
def blank_url(backend, request, tmp_path):
    """A database that has never been migrated."""
    if backend == "sqlite":
        return f"sqlite:///{tmp_path}/new folder/blank.db"
    return request.getfixturevalue("postgres").new_database(migrated=False)


@pytest.fixture
def database(url):
    with closing(Database(url)) as opened:
        yield opened


@pytest.fixture
def rival(url):
    """The same database, as another process has it."""
    with closing(Database(url)) as opened:
        yield opened


@pytest.fixture
def tx(url):
    engine = open_engine(url)
    with engine.connect() as connection:
        yield Transaction(connection)
    engine.dispose()
