"""Runs Fourtop as its users do: as a command, and as a server."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "data" / "samples"
PASSWORD = "four at a table"


def environment(home):
    # With no bytecode kept, each command would take twice as long to start.
    dropped = ("DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")
    inherited = {k: v for k, v in os.environ.items() if k not in dropped}
    return {**inherited, "FOURTOP_HOME": str(home), "DJANGO_SETTINGS_MODULE": "fourtop.settings"}


def fourtop(home, *words, ok=True, **variables):
    """Checks the exit code, and that no traceback reached the user."""
    command = [sys.executable, str(ROOT / "manage.py"), *map(str, words)]
    variables = environment(home) | variables
    done = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8")
    assert (done.returncode == 0) == ok, done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done


class Server:
    def __init__(self, home, **variables):
        self.home, self.environment = home, environment(home) | variables
        self.process = None
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self, *flags):
        """Returns once it answers. `banner` holds what it printed."""
        command = [sys.executable, str(ROOT / "manage.py"), "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, *flags],
            env=self.environment,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.banner = ""
        while "Ctrl+C" not in self.banner:
            line = self.process.stdout.readline()
            assert line, f"The server stopped after: {self.banner}"
            self.banner += line
        return self

    @property
    def setup_link(self):
        return re.search(r"http://\S+/setup/\S+", self.banner)[0]

    def script(self, code):
        """Runs Python against the server's database, to set a scene quickly."""
        code = "from fourtop.runtime.database import migrate\nmigrate()\n" + code
        return fourtop(self.home, "shell", "-v", "0", "-c", code).stdout

    def stop(self):
        """As abruptly as a power cut."""
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()
            self.process = None
