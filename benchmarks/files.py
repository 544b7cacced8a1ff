"""Times the real import commands on invented files: `python -m benchmarks.files`.

`limits`: each file past a limit must be refused within 2 s and 300 MB, start-up included.
`large`: 12,500 sheets for 10,000 players must be imported within 30 s, and so must
the same players again, each now a minor.
"""

import argparse
import io
import os
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterable, Iterator
from math import ceil
from pathlib import Path
from typing import NamedTuple

from tournament.spreadsheets.writing import Rows, Value, write_csv, write_xlsx

HEADINGS = ["sheet", "player", "status", "net_worth"]
# The command reports its own peak. On Linux `ru_maxrss` would start from this process's.
MEASURED = """
import atexit, pathlib, re, sys
from fourtop.cli import main
status = pathlib.Path("/proc/self/status")
if status.exists():
    atexit.register(lambda: print("peak", re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1]))
main(sys.argv[1:])
"""


class Run(NamedTuple):
    seconds: float
    # None where the system does not tell.
    megabytes: int | None
    refusal: str

    def __str__(self) -> str:
        return f"{self.seconds:6.2f} s {self.megabytes or '?':>5} MB"


def environment(home: Path, **services: str) -> dict[str, str]:
    """With no `services`, the laptop's."""
    dropped = ("DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")
    inherited = {key: value for key, value in os.environ.items() if key not in dropped}
    # An installed Fourtop has its modules compiled. Here, the first command compiles them.
    inherited["PYTHONPYCACHEPREFIX"] = str(home / "compiled")
    return {**inherited, **services, "FOURTOP_HOME": str(home)}


def fourtop(home: Path, *words: object, **services: str) -> Run:
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", MEASURED, *map(str, words)],
        env=environment(home, **services),
        capture_output=True,
        encoding="utf-8",
    )
    _, found, peak = done.stdout.rpartition("peak ")
    refusal = done.stderr if done.returncode else ""
    return Run(time.perf_counter() - started, int(peak) // 1024 if found else None, refusal)


def workbook(headings: list[str], rows: Iterable[str]) -> bytes:
    """Written as XML, since no spreadsheet library makes such files quickly."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(write_xlsx([headings], "Rows"))) as small,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as large,
    ):
        for name in small.namelist():
            start, end, rest = small.read(name).partition(b"</sheetData>")
            large.writestr(name, start + ("".join(rows).encode() if end else b"") + end + rest)
    return file.getvalue()


def past_limits() -> Iterator[tuple[str, str, str, bytes]]:
    """A label, the command, what the refusal must name, and the file."""
    head = ",".join(HEADINGS).encode() + b"\n"
    seat = '<row><c><v>1</v></c><c><v>2</v></c><c t="str"><v>left</v></c></row>'
    name = '<row><c t="inlineStr"><is><t>Invented {}</t></is></c></row>'
    yield "CSV of 200 MB", "import-players", "10 MB", b"name\n" + b"Invented\n" * 23_000_000
    yield "CSV, 200,001 rows", "import-results", "200,000", head + b"1,2,left,\n" * 200_001
    yield "CSV, 5,000,000 rows", "import-players", "200,000", b"name\n" + b"a\n" * 5_000_000
    yield "xlsx, 200,001 rows", "import-results", "200,000", workbook(HEADINGS, [seat] * 200_001)
    names = "".join(f"Invented {number}\n" for number in range(199_000))
    yield "CSV, 199,000 players", "import-players", "10,000", f"name\n{names}".encode()
    many = workbook(["name"], map(name.format, range(199_000)))
    yield "xlsx, 199,000 players", "import-players", "10,000", many
    yield (
        "xlsx of 300 MB unpacked",
        "import-players",
        "100 MB",
        workbook(["name"], [" " * 3 * 10**8]),
    )
    yield "name of 100,000 letters", "import-players", "120", b"name\n" + b"a" * 100_000
    huge = head + b"1,2,survivor," + b"9" * 100_000
    yield "amount of 100,000 digits", "import-results", "1,000,000,000", huge


def limits(home: Path) -> bool:
    fourtop(home, "create-event", "limits", "--preset", "france-2016")
    (home / "file").write_bytes(workbook(["name"], []))
    fourtop(home, "import-players", "limits", home / "file")
    print(f"{'start-up alone':<28}{fourtop(home, 'standings', 'limits')}")
    met = True
    for label, command, limit, data in past_limits():
        (home / "file").write_bytes(data)
        run = fourtop(home, command, "limits", home / "file")
        quick = limit in run.refusal and run.seconds <= 2 and (run.megabytes or 0) <= 300
        print(f"{label:<28}{run}{'' if quick else f'  MISSED: {run.refusal.strip()}'}")
        met &= quick
    return met


def invented(size: int) -> dict[str, Rows]:
    """For each import command, its file: `size` players who have five games each."""
    chance = random.Random(2016)
    numbers, count = range(1, size + 1), ceil(size / 4)
    orders = [chance.sample(numbers, size) for _ in range(5)]
    tables = [order[table::count] for order in orders for table in range(count)]
    players: list[list[Value]] = [[n, f"Invented Player{n}"] for n in numbers]
    seats: list[list[Value]] = [
        [sheet, player, "survivor", worth]
        for sheet, table in enumerate(tables, 1)
        for player, worth in zip(table, chance.sample(range(5000), 4), strict=False)
    ]
    return {
        "import-players": [["number", "name"], *players],
        "import-results": [HEADINGS, *seats],
    }


def large(home: Path) -> bool:
    files = invented(10_000)
    met = True
    for kind in ("csv", "xlsx"):
        fourtop(home, "create-event", kind, "--preset", "france-2016")
        seconds = 0.0
        for command, rows in files.items():
            data = write_csv(rows) if kind == "csv" else write_xlsx(rows, "Rows")
            (home / "file").write_bytes(data)
            run = fourtop(home, command, kind, home / "file")
            print(f"{f'{command}, {kind}':<28}{run}  {run.refusal}".rstrip())
            seconds += run.seconds
            met &= not run.refusal and seconds <= 30
    minors: Rows = [[n, "Invented", f"Player{n}", 9] for n in range(1, 10_001)]
    (home / "file").write_bytes(write_csv([["number", "first_name", "last_name", "age"], *minors]))
    run = fourtop(home, "import-players", "csv", home / "file")
    print(f"{'again, all as minors':<28}{run}  {run.refusal}".rstrip())
    met &= not run.refusal and run.seconds <= 30
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("limits", "large"))
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as home:
        met = [part(Path(home)) for part in (limits, large) if only in (None, part.__name__)]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
