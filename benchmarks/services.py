"""Starts what the site benchmark talks to, each on a loopback port of its own, and stops it."""

import getpass
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from benchmarks.figures import Figure

HOST = "127.0.0.1"
START_SECONDS = 60


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def listening(port: int, *command: object, **options: Any) -> Iterator[int]:
    """Gives the process's id once its port is open."""
    words = [str(word) for word in command]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, **options) as process:
        try:
            deadline = time.monotonic() + START_SECONDS
            while process.poll() is None and time.monotonic() < deadline:
                with suppress(OSError), socket.create_connection((HOST, port)):
                    break
                time.sleep(0.1)
            else:
                sys.exit(f"This did not start: {' '.join(words)}")
            yield process.pid
        finally:
            process.kill()


@contextmanager
def alongside(*command: object, **options: Any) -> Iterator[None]:
    words = [str(word) for word in command]
    quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(words, **quiet, **options) as process:
        try:
            yield
            if process.poll() is not None:
                sys.exit(f"This stopped early: {' '.join(words)}")
        finally:
            process.terminate()


def peak_memory(pid: int, at_most: int | None = 300) -> list[Figure]:
    """Empty where the system does not tell."""
    if not (status := Path(f"/proc/{pid}/status")).exists():
        return []
    peak = re.findall(r"VmHWM:\s*(\d+)", status.read_text(encoding="utf-8"))[0]
    return [Figure("the server's peak memory", int(peak) // 1024, "MB", at_most)]


def postgres_folder() -> Path | None:
    """Debian keeps the server's programs off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).parent if found else None


def can_host() -> bool:
    return bool(postgres_folder() and shutil.which("redis-server"))


@contextmanager
def hosted() -> Iterator[dict[str, str]]:
    """The environment for a private PostgreSQL and Redis. PostgreSQL writes as safely as ever."""
    password, database, redis = secrets.token_hex(16), free_port(), free_port()
    # PostgreSQL refuses to run as root.
    owner = "postgres" if getpass.getuser() == "root" else None
    with tempfile.TemporaryDirectory() as scratch:

        def postgres(program: str, *words: str) -> None:
            command = [f"{postgres_folder()}/{program}", "-D", "data", *words]
            subprocess.run(command, check=True, cwd=scratch, user=owner, stdout=subprocess.DEVNULL)

        (Path(scratch) / "password").write_text(password, encoding="utf-8")
        if owner:
            shutil.chown(scratch, owner)
            shutil.chown(Path(scratch) / "password", owner)
        postgres("initdb", "-N", "-EUTF8", "-Ufourtop", "-Ascram-sha-256", "--pwfile=password")
        postgres("pg_ctl", "-w", "-llog", "start", "-o", f"-h {HOST} -p {database} -k ''")
        options = "--bind", HOST, "--port", redis, "--save", "", "--requirepass", password
        try:
            with listening(redis, "redis-server", *options, cwd=scratch):
                yield {
                    "DATABASE_URL": f"postgres://fourtop:{password}@{HOST}:{database}/postgres",
                    "REDIS_URL": f"redis://:{password}@{HOST}:{redis}/0",
                }
        finally:
            postgres("pg_ctl", "-m", "immediate", "stop")
