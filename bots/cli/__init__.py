"""The `barpoint` command."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence

from bots.cli.processor import NO_AVX2, USE_ANOTHER, lacks_avx2
from bots.version import __version__

_LOCAL_PORT = 8642
_WITHOUT_EVALUATOR = ("backup", "copy-database", "doctor", "dice", "check")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if arguments.command not in _WITHOUT_EVALUATOR and lacks_avx2():
        print(f"{NO_AVX2} {USE_ANOTHER}", file=sys.stderr)
        return 1
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Whoever read our output has seen enough. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parser() -> argparse.ArgumentParser:
    from bots.cli import tools  # Not at the top, since worker processes import this module too.

    parser = argparse.ArgumentParser(
        prog="barpoint",
        description="Backgammon inside Telegram and Discord. With no command, runs the bots if a "
        "token is set, and the local chat otherwise.",
    )
    parser.add_argument("--version", action="version", version=f"barpoint {__version__}")
    parser.set_defaults(run=_serve, port=_LOCAL_PORT)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("run", help="run every bot that has a token")
    local = commands.add_parser("local", help="play in a browser, with no token")
    local.add_argument("--port", type=_port, default=_LOCAL_PORT, help="0 picks a free one")
    commands.add_parser("migrate", help="bring the database up to date")
    doctor = commands.add_parser("doctor", help="check this set-up, and change nothing")
    doctor.set_defaults(run=_doctor)
    backup = commands.add_parser("backup", help="write the running database to one SQLite file")
    backup.add_argument("target", metavar="FILE", help="replaced only once the new copy is checked")
    backup.set_defaults(run=_copy)
    copy = commands.add_parser("copy-database", help="copy DATABASE_URL into an empty database")
    copy.add_argument("target", metavar="URL", help="such as postgresql://user:password@host/name")
    copy.set_defaults(run=_copy)
    tools.add_commands(commands)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


# The imports are slow, so each command makes only its own, after the settings have been checked.


def _serve(arguments: argparse.Namespace) -> int:
    gc.disable()  # The imports leave little garbage. Serving turns it on again.
    from bots.cli.certificates import ensure_root_certificates
    from bots.cli.settings import BadSetting
    from bots.cli.starting import checked_settings

    try:
        settings = checked_settings(arguments.command)
        ensure_root_certificates()
        from bots.cli.serving import serve

        return serve(settings, arguments.command, arguments.port)
    except BadSetting as error:
        print(error, file=sys.stderr)
        return 1
    finally:
        gc.enable()


def _doctor(arguments: argparse.Namespace) -> int:
    from bots.cli.certificates import ensure_root_certificates

    ensure_root_certificates()
    from bots.cli.doctor import examine

    return examine()


def _copy(arguments: argparse.Namespace) -> int:
    from bots.cli.copying import back_up_to, copy_to
    from bots.cli.settings import BadSetting
    from bots.cli.starting import checked_settings
    from storage.db.connecting import StorageError

    write = back_up_to if arguments.command == "backup" else copy_to
    try:
        write(checked_settings(arguments.command).database_url.get_secret_value(), arguments.target)
    except (BadSetting, StorageError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0
