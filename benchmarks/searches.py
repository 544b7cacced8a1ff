"""A hall that looks itself up at once: `python -m benchmarks.searches PORT PAGE PLAYERS`.

It runs apart from the site benchmark, whose stopwatch it would otherwise slow. Each search is a
phone of its own, which then leaves its connection open. It prints each reply's status and seconds.
"""

import asyncio
import json
import sys
import time

from benchmarks.services import HOST
from fourtop.server.limits import open_files

SEARCHES = 1000
WITHIN_SECONDS = 3
PATIENCE_SECONDS = 120


async def search(port: int, path: str, delay: float) -> tuple[int, float, object]:
    await asyncio.sleep(delay)
    started = time.perf_counter()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            reader, writer = await asyncio.open_connection(HOST, port)
            head = f"GET {path} HTTP/1.1\r\nHost: {HOST}\r\nAccept-Encoding: gzip\r\n\r\n"
            writer.write(head.encode())
            status = int((await reader.readline()).split()[1])
    except (OSError, IndexError):
        return 0, time.perf_counter() - started, None
    return status, time.perf_counter() - started, writer


async def main(port: int, page: str, players: int) -> None:
    searches = (
        search(port, f"{page}?q=invented+player{n % players + 1}", WITHIN_SECONDS * n / SEARCHES)
        for n in range(SEARCHES)
    )
    print(json.dumps([reply[:2] for reply in await asyncio.gather(*searches)]))


if __name__ == "__main__":
    open_files()
    asyncio.run(main(int(sys.argv[1]), sys.argv[2], int(sys.argv[3])))
