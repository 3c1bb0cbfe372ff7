"""`barpoint backup` and `barpoint copy-database`."""

from pathlib import Path

from storage.db.backup import back_up
from storage.db.connecting import sqlite_file
from storage.db.copying import copy_database


def back_up_to(source_url: str, file: str) -> None:
    counts = back_up(source_url, Path(file))
    print(
        f"Backed up {sqlite_file(source_url) or 'PostgreSQL'} to {file}, and checked the copy "
        f"(people: {counts['people']:,}, matches: {counts['matches']:,}). "
        "It holds the dice to come, so keep it private."
    )


def copy_to(source_url: str, target_url: str) -> None:
    copied = copy_database(source_url, target_url)
    for table, rows in sorted(copied.items()):
        print(f"{rows:>10,} {table}")
    print(
        f"Copied {sum(copied.values()):,} rows, and verified each table against the source. "
        "Now set DATABASE_URL to the new database, and start Barpoint."
    )
