"""Builds the wheel and serves the demo from it, away from the checkout.

`python -m tools.try_wheel FOLDER`. The packages it depends on are borrowed from this interpreter.
"""

import os
import re
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.request import Request, urlopen

from fourtop.runtime.resources import ROOT

LIBRARY = """
import sys
from games.match import Match
assert Match("monopoly").prompt().text.fr.endswith("de lancer les d\\xe9s.")
assert "django" not in sys.modules and "babel" not in sys.modules
"""


def fetch(url: str) -> bytes:
    with urlopen(Request(url, headers={"Accept-Language": "fr"}), timeout=30) as reply:
        return bytes(reply.read())


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    installed = folder / "installed"
    install = ["-m", "pip", "install", "--quiet", "--no-deps", "--target", installed, ROOT]
    subprocess.run([sys.executable, *map(str, install)], check=True)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # -S skips the .pth file through which the checkout could stand in for a missing file.
    program = [sys.executable, "-S", "-m", "fourtop"]
    paths = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    env = {**os.environ, "PYTHONPATH": paths, "FOURTOP_HOME": str(folder / "wheel-home")}
    serve = [*program, "serve", "--demo", "--port", str(port)]
    with subprocess.Popen(serve, cwd=folder, env=env, stdout=subprocess.PIPE) as server:
        try:
            if not any(b"Ctrl+C" in line for line in server.stdout or ()):
                sys.exit("The installed server did not start.")
            page = fetch(f"http://127.0.0.1:{port}/e/finished/standings/").decode()
            if "Classement des qualifications" not in page:
                sys.exit("The wheel lacks its French translation.")
            for static in re.findall(r'"(/static/[^"]+)"', page):
                fetch(f"http://127.0.0.1:{port}{static}")
        finally:
            server.terminate()
    env["FOURTOP_HOME"] = str(folder / "wheel-home" / "demo")
    printing = [*program, "print", "semi-finals", "sheets", "--out", "sheets.pdf"]
    subprocess.run(printing, cwd=folder, env=env, check=True)
    subprocess.run([sys.executable, "-S", "-c", LIBRARY], cwd=folder, env=env, check=True)
    print("The wheel serves, prints and works as a library.")


if __name__ == "__main__":
    main()
