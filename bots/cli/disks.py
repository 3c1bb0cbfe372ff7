"""Disks on which a SQLite file would be lost or damaged."""

import os
from pathlib import Path

_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "ceph", "fuse.sshfs", "fuse.glusterfs")
_MOUNTS = Path("/proc/mounts")
# Set by hosts that keep only a mounted volume: our image, Dokku, Fly, Render, Cloud Run and Koyeb.
_KEEP_ONLY_VOLUMES = (
    "IN_BARPOINT_IMAGE",
    "DOKKU_APP_TYPE",
    "FLY_APP_NAME",
    "RENDER_SERVICE_ID",
    "K_SERVICE",
    "KOYEB_APP_NAME",
)


def danger_to(file: Path) -> tuple[str, str] | None:
    """What is wrong with keeping the games in this file, and the mend."""
    folder, kind = _mount_of(file)
    if kind.startswith(_NETWORK_FILE_SYSTEMS):
        fact = "The SQLite file is on a network disk, where its write-ahead log is not safe."
        return fact, "Set DATABASE_URL to a file on a local disk, or to a PostgreSQL database."
    if _is_wiped(file, on_volume=folder != Path("/")):
        fact = "The games would be in a SQLite file, and this host wipes it at each restart."
        mend = "Set DATABASE_URL to a PostgreSQL database"
        if "DYNO" in os.environ and "DOKKU_APP_TYPE" not in os.environ:  # Heroku has no volumes.
            return fact, f"{mend}."
        return fact, f"{mend}, or mount a volume at {file.resolve().parent}."
    return None


def _is_wiped(file: Path, *, on_volume: bool) -> bool:
    if volume := os.environ.get("RAILWAY_VOLUME_MOUNT_PATH"):
        return not file.resolve().is_relative_to(volume)
    if any(name in os.environ for name in _KEEP_ONLY_VOLUMES):
        return not on_volume
    # A token for Railway's command line is no sign of running there.
    on_railway = any(name.startswith("RAILWAY_") and "TOKEN" not in name for name in os.environ)
    return on_railway or "DYNO" in os.environ


def _mount_of(file: Path) -> tuple[Path | None, str]:
    """Where its file system is mounted, and of what kind that is. Known on Linux only."""
    lines = _MOUNTS.read_text().splitlines() if _MOUNTS.exists() else []
    mounts = (line.split()[1:3] for line in lines)
    kinds = {Path(folder.replace(r"\040", " ")): kind for folder, kind in mounts}
    file = file.resolve()
    return next(((at, kinds[at]) for at in (file, *file.parents) if at in kinds), (None, ""))
