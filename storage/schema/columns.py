"""Helpers for declaring columns and indexes."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    false,
)
from sqlalchemy.types import TypeEngine

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite numbers rows by itself only in a column of exactly this type.
Serial = BigInteger().with_variant(Integer, "sqlite")


def required(name: str, kind: type[TypeEngine[Any]], *, index: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=False, index=index)


def flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


def partial_index(name: str, *columns: Column[Any], where: ColumnElement[bool]) -> Index:
    """An index of the live rows alone. A query must repeat the condition in order to use it."""
    return Index(name, *columns, sqlite_where=where, postgresql_where=where)


def owner(table: str, name: str, *, key: bool = False, index: bool = False) -> Column[int]:
    """A foreign key whose row is deleted with the row that it refers to."""
    link = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, BigInteger, link, nullable=False, primary_key=key, index=index)


def someone(name: str, *, index: bool = False) -> Column[int]:
    """A reference to a person, which becomes NULL when that person is deleted."""
    return Column(name, BigInteger, ForeignKey("people.id", ondelete="SET NULL"), index=index)
