"""Whether games can be saved, and will stay saved."""

import shutil
from pathlib import Path

from bots.cli.disks import danger_to
from bots.findings import Finding
from storage.db.connecting import StorageError, sqlite_file
from storage.db.inspecting import condition_of, nearest_folder

_MEGABYTE = 1_000_000
_LEAST_FREE = 100 * _MEGABYTE


def check_database(url: str) -> list[Finding]:
    try:
        file, condition = sqlite_file(url), condition_of(url)
    except StorageError as error:
        return [Finding("Database", str(error), "Check DATABASE_URL and what it leads to.")]
    where = f"SQLite at {file}" if file else "PostgreSQL"
    if not condition.takes_writes:
        mend = (
            "Let this user write to the file and its folder."
            if file
            else "Connect to the primary server, as the database's owner."
        )
        database = Finding("Database", f"{where} cannot be written to.", mend)
    elif condition.is_current:
        database = Finding("Database", f"{where} is up to date.")
    else:
        step = "set up" if condition.is_blank else "migrated"
        database = Finding("Database", f"{where} will be {step} when Barpoint starts.")
    elsewhere = Finding("Disk", "None is needed here. PostgreSQL's own cannot be seen.")
    return [database, _check_disk(file) if file else elsewhere]


def _check_disk(file: Path) -> Finding:
    if danger := danger_to(file):
        return Finding("Disk", *danger)
    free = shutil.disk_usage(nearest_folder(file)).free
    fact = f"{free // _MEGABYTE:,} MB is free."
    return Finding("Disk", fact, "Make room on it." if free < _LEAST_FREE else "")
