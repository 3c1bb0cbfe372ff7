"""Asks each database how it would run a statement, and reports the plans that walk a table."""

import re

from sqlalchemy import Boolean, LargeBinary, Text, inspect
from sqlalchemy.exc import DBAPIError

from storage.db.connecting import JOINS_BY_INDEX
from storage.schema import metadata
from tests.plans.growth import BOUNDED, Access, has_few_values, is_deadline, walks
from tests.support.raw_sql import connected

_SQLITE_STEP = re.compile(r"(?:SCAN|SEARCH) (\w+)(?: USING (.*?)(?: \((.*)\))?)?(?: LEFT-JOIN)?")
_SAMPLE_ROWS = 1000


def faults(url, statements):
    """A line for each statement whose plan walks a growing table. The database must be empty."""
    found = []
    with connected(url) as connection:
        dialect = connection.dialect.name
        planner = (_SQLite if dialect == "sqlite" else _PostgreSQL)(connection)
        for statement in statements:
            if statement.clause.get_execution_options().get("bounded_by"):
                continue
            compiled = statement.clause.compile(connection, column_keys=list(statement.values))
            expanded = compiled.construct_expanded_state(statement.values)
            sql = " ".join(expanded.statement.split())
            try:
                with connection.begin_nested():
                    accesses = list(planner.accesses(sql, expanded.parameters))
            except DBAPIError as error:
                if dialect != "sqlite":  # Some statements, such as NOTIFY, are PostgreSQL's alone.
                    found.append(f"{statement.source}: {dialect} cannot run it: {error.orig}")
                continue
            if walked := sorted({str(each) for each in accesses if walks(each, sql)}):
                found.append(f"{statement.source}: {dialect} reads {'; '.join(walked)}")
        connection.rollback()
    return found


def _partial_indexes(dialect):
    indexes = (index for table in metadata.tables.values() for index in table.indexes)
    return {each.name for each in indexes if each.dialect_options[dialect]["where"] is not None}


class _SQLite:
    """Barpoint never runs ANALYZE there, so an empty database has the plans of a full one."""

    def __init__(self, connection):
        self._connection = connection
        self._partial = _partial_indexes("sqlite")

    def accesses(self, sql, values):
        tables = {name: name for name in metadata.tables}
        tables |= {
            alias: name for name, alias in re.findall(r"(\w+) AS (\w+)", sql) if name in tables
        }
        for *_, detail in self._connection.exec_driver_sql(
            f"EXPLAIN QUERY PLAN {sql}", values
        ).all():
            step = _SQLITE_STEP.fullmatch(detail)
            if not (step and step[1] in tables):
                continue
            table, index, terms = tables[step[1]], step[2] or "", step[3] or ""
            if "AUTOMATIC" in index:  # It is built for this statement, from the whole table.
                terms = ""
            terms = terms.replace("rowid", metadata.tables[table].primary_key.columns[0].name)
            ranged = re.search(r"(\w+)[\w,]*\)?[<>]", terms)
            equal = tuple(re.findall(r"(\w+)=", terms))
            partial = index.rpartition(" ")[2] in self._partial
            yield Access(table, equal, ranged[1] if ranged else "", partial)


class _PostgreSQL:
    """It plans by statistics, so it is given rows that are spread as real ones are."""

    def __init__(self, connection):
        self._connection = connection
        self._partial = _partial_indexes("postgresql")
        self._indexes = {}
        inspector = inspect(connection)
        for (_, table), indexes in inspector.get_multi_indexes().items():
            self._indexes |= {each["name"]: (table, each["column_names"]) for each in indexes}
        for (_, table), key in inspector.get_multi_pk_constraint().items():
            self._indexes[key["name"]] = table, key["constrained_columns"]
        run = connection.exec_driver_sql
        run("SET LOCAL session_replication_role = replica")  # Foreign keys are not checked.
        for table in metadata.tables.values():
            names = ", ".join(f'"{column.name}"' for column in table.c)
            rows = 1 if table.name in BOUNDED else _SAMPLE_ROWS
            run(
                f"INSERT INTO {table.name} ({names}) SELECT {', '.join(map(_sample, table.c))} "
                f"FROM generate_series(1, {rows}) n ON CONFLICT DO NOTHING"
            )
        run("ANALYZE " + ", ".join(metadata.tables))
        # Without its list of common values, it expects any platform or kind in half of the rows.
        run("UPDATE pg_statistic SET stakind1 = 0 WHERE stadistinct = 2 AND staop1 = 98")  # text =
        # On so few rows it would rightly read them all, even where an index could serve.
        run("SET LOCAL enable_seqscan = off")
        run(JOINS_BY_INDEX)

    def accesses(self, sql, values):
        plans = self._connection.exec_driver_sql(f"EXPLAIN (FORMAT JSON) {sql}", values).scalar()
        nodes = [plans[0]["Plan"]]
        for node in nodes:
            nodes += node.get("Plans", [])
            if node["Node Type"] == "Seq Scan":
                yield Access(node["Relation Name"])
            elif index := node.get("Index Name"):
                yield self._by_index(index, node.get("Index Cond", ""))

    def _by_index(self, index, condition):
        table, columns = self._indexes[index]
        condition, equal = condition.replace('"', ""), []
        for name in columns:
            if not re.search(rf"\({name} (= |IS NULL)", condition):
                ranged = name if re.search(rf"\({name}[ ,]", condition) else ""
                return Access(table, tuple(equal), ranged, index in self._partial)
            equal.append(name)
        return Access(table, tuple(equal), "", index in self._partial)


def _sample(column):
    """SQL for the column's value in row n."""
    if isinstance(column.type, Boolean):
        return "n > 10" if column.name == "finished" else "n <= 10"
    if is_deadline(column.name):
        value = "CASE WHEN n <= 10 THEN 9e9 + n END" if column.nullable else "9e9 + n"
    else:
        value = "mod(n, 2)" if has_few_values(column) else "n"
        if column.nullable:
            value = f"CASE WHEN n > {_SAMPLE_ROWS // 2} THEN {value} END"
    if isinstance(column.type, LargeBinary):
        return f"({value})::text::bytea"
    return f"({value})::text" if isinstance(column.type, Text) else value
