#!/usr/bin/env python3
"""Set Fourtop up in `.venv` and start it.

python3 run.py [--demo] [--port N] [--lan]    serve the site
python3 run.py test [PYTEST OPTIONS]          run the tests
"""

import hashlib
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST, NEWEST = (3, 11), (3, 15)


def succeeds(*words: object, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return not subprocess.call(list(map(str, words)), cwd=ROOT, stdout=output, stderr=output)
    except OSError:
        return False


def fingerprint(requirements: str) -> str:
    files = b"".join((ROOT / name).read_bytes() for name in (requirements, "pyproject.toml"))
    return hashlib.sha256(files).hexdigest()


def is_usable() -> bool:
    """Its Python may have been removed, or upgraded to one that cannot load its packages."""
    try:
        settings = (VENV / "pyvenv.cfg").read_text("utf-8", "replace")
    except OSError:
        return False
    made = re.search(r"(?m)^version\w* = (\d+)\.(\d+)", settings)
    check = "import sys; sys.exit(sys.version_info[:2] != tuple(map(int, sys.argv[1:])))"
    return made is not None and succeeds(PYTHON, "-c", check, *made.groups(), quiet=True)


def check_python() -> None:
    """On any other, pip would try to compile packages, and fail with pages of errors."""
    versions = "{}.{} to {}.{}".format(*OLDEST, *NEWEST)
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        sys.exit("Fourtop needs Python " + versions + ". Install one, and run this with it.")
    if sysconfig.get_platform() == "win-arm64":
        sys.exit(
            "Two of Fourtop's packages are not made for ARM64 Python. Install the ordinary 64-bit "
            "Python " + versions + ", which Windows 11 runs on ARM too, and run this with it."
        )


def set_up(requirements: str) -> None:
    """Install only when the pins changed, so that a second start needs no network."""
    receipt = VENV / (requirements + ".installed")
    usable = is_usable()
    if usable and receipt.exists() and receipt.read_text("utf-8") == fingerprint(requirements):
        return
    has_pip = usable and succeeds(PYTHON, "-m", "pip", "--version", quiet=True)
    if not has_pip:
        check_python()
    print("Setting Fourtop up. This needs the internet, once.", file=sys.stderr, flush=True)
    if not has_pip and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Could not create .venv. On Debian or Ubuntu, install python3-venv first.")
    install = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not (succeeds(*install, "-r", requirements) and succeeds(*install, "--no-deps", "-e", ".")):
        sys.exit("Could not install the packages. Check the internet connection and try again.")
    # The development pins include the others.
    for name in {requirements, "requirements.txt"}:
        (VENV / (name + ".installed")).write_text(fingerprint(name), "utf-8")


def hand_over(*words: object) -> None:
    command = list(map(str, (PYTHON, *words)))
    if os.name != "nt":
        # One process, so that whatever stops it stops the server.
        os.execv(command[0], command)
    process = subprocess.Popen(command)
    try:
        sys.exit(process.wait())
    except KeyboardInterrupt:
        sys.exit(process.wait())


def main() -> None:
    words = sys.argv[1:]
    if words[:1] == ["test"]:
        set_up("requirements-dev.txt")
        os.chdir(ROOT)
        hand_over("-m", "pytest", "-n", "auto", "--maxprocesses", "4", *words[1:])
    else:
        set_up("requirements.txt")
        hand_over(ROOT / "manage.py", "serve", *words)


if __name__ == "__main__":
    main()
