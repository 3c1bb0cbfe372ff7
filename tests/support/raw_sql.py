"""Goes behind the product's back, to arrange or inspect a database of either kind."""

from contextlib import contextmanager

from sqlalchemy import text

from storage.db.connecting import open_engine


@contextmanager
def connected(url):
    engine = open_engine(url)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def sql(url, statement, **values):
    with connected(url) as connection:
        found = connection.execute(text(statement), values)
        return [tuple(row) for row in found] if found.returns_rows else None


@contextmanager
def write_lock(url):
    """Keeps everyone else from saving a match."""
    with connected(url) as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA busy_timeout = 60000")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET lock_timeout = 0")
            connection.exec_driver_sql("LOCK TABLE matches IN EXCLUSIVE MODE")
        yield
