"""`barpoint copy-database`."""

import sys
import time

from bots.cli.settings import Settings
from storage.db.connecting import StorageError
from storage.db.copying import copy_database
from storage.queries.housekeeping import HEARTBEAT_GRACE


def copy_to(settings: Settings, target_url: str) -> int:
    started_at = time.time()
    try:
        copied = copy_database(settings.database_url.get_secret_value(), target_url)
    except StorageError as error:
        print(error, file=sys.stderr)
        return 1
    for table, rows in sorted(copied.rows.items()):
        print(f"{rows:>10,} {table}")
    print(
        f"Copied {sum(copied.rows.values()):,} rows, and verified each table against the source. "
        "Now set DATABASE_URL to the new database, and start Barpoint."
    )
    if started_at - copied.last_served_at < HEARTBEAT_GRACE:
        print(
            "A bot was using the source seconds ago. If it is still running, its newest moves are "
            "not in the copy: stop it, and copy again into an empty database.",
            file=sys.stderr,
        )
    return 0
