"""A private PostgreSQL on loopback, which lasts as long as its `with` block."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psycopg

from storage.database import Database
from tests.support.outside import missing, program

# PostgreSQL refuses to run as root.
_OWNER = "postgres" if os.name == "posix" and os.geteuid() == 0 else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def postgres_program(name):
    # Debian keeps the server's programs off the PATH.
    found = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return found[-1] if found else shutil.which(name) or missing("PostgreSQL is not installed")


def _signal_each(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


class Cluster:
    """Unless `durable` it never syncs, which only a crash of the machine would show."""

    def __init__(self, *, durable=False):
        self._durable = durable
        self._names = (f"barpoint_{number}" for number in itertools.count(1))
        self._server = None

    def __enter__(self):
        initdb = postgres_program("initdb")
        self._folder, self.port = tempfile.mkdtemp(prefix="barpoint-postgres-"), free_port()
        if _OWNER:
            shutil.chown(self._folder, _OWNER)
        options = ["--no-sync", "--auth=trust", "--username=barpoint", "--no-locale", "-E", "UTF8"]
        assert self._spawn(initdb, *options).wait() == 0, "initdb failed"
        self.start()
        with closing(Database(self.new_database(migrated=False, name="migrated"))) as template:
            template.migrate()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        settings = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-N", "200"]
        self._server = self._spawn(
            postgres_program("postgres"), *settings, *([] if self._durable else ["-F"])
        )
        while True:
            try:
                psycopg.connect(self.url("postgres")).close()
                return
            except psycopg.OperationalError:
                assert self._server.poll() is None, "PostgreSQL did not start"
                time.sleep(0.02)

    def stop(self):
        """As in a crash: connections are cut, and the next start recovers from the log."""
        self._server.send_signal(signal.SIGQUIT)
        self._server.wait()

    def restart(self):
        self.stop()
        self.start()

    @contextmanager
    def frozen(self):
        """Every process of the server stands still, with its connections open."""
        with psycopg.connect(self.url("postgres")) as connection:
            os.kill(self.pid, signal.SIGSTOP)  # First, so that it starts no more.
            children = [pid for (pid,) in connection.execute("SELECT pid FROM pg_stat_activity")]
        _signal_each(children, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal_each([*children, self.pid], signal.SIGCONT)

    @property
    def pid(self):
        return self._server.pid

    def url(self, name):
        return f"postgres://barpoint@127.0.0.1:{self.port}/{name}"

    def new_database(self, *, migrated=True, name=None):
        name, template = name or next(self._names), "migrated" if migrated else "template0"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def _spawn(self, program, *options):
        return subprocess.Popen(
            [program, "-D", self._folder, *options],
            user=_OWNER,
            cwd=self._folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )


@contextmanager
def pooler(cluster, url):
    """PgBouncer in transaction mode. Gives the address of the same database through it.

    Its server connections take turns, so that whatever is left in one session is soon missed.
    """
    pgbouncer, port, name = program("pgbouncer"), free_port(), url.rpartition("/")[2]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "users").write_text('"barpoint" ""')
        Path(folder, "pgbouncer.ini").write_text(
            f"[databases]\n{name} = host=127.0.0.1 port={cluster.port} user=barpoint\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users\n"
            "pool_mode = transaction\nserver_round_robin = 1\ndefault_pool_size = 6\n"
        )
        with serving([pgbouncer, "-q", "pgbouncer.ini"], port, cwd=folder, user=_OWNER):
            yield f"postgres://barpoint@127.0.0.1:{port}/{name}"


@contextmanager
def serving(command, port, **options):
    """Runs a server for the length of the block, which begins once it listens."""
    with subprocess.Popen(command, **options) as server:
        try:
            while not _listens(port):
                assert server.poll() is None, f"{command[0]} did not start"
                time.sleep(0.02)
            yield
        finally:
            server.terminate()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
