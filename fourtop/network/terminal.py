"""What `serve` says about the network."""

from itertools import zip_longest

import segno

from fourtop.network.address import Venue

# A theme can change the first sixteen colours, but not these.
BLACK_ON_WHITE = "\x1b[38;5;16;48;5;231m"
PLAIN = "\x1b[0m"
BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def qr_code(text: str) -> str:
    """Dark on light in any theme. On Windows, Django has colorama turn the console's colours on."""
    rows = list(segno.make_qr(text).matrix_iter(border=4))
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    drawn = ("".join(BLOCKS[both] for both in zip(*pair, strict=True)) for pair in pairs)
    return "\n".join(f"{BLACK_ON_WHITE}{line}{PLAIN}" for line in drawn)


def lines(venue: Venue) -> list[str]:
    if not venue.is_open:
        return ["Phones cannot connect. To let them, start with --lan."]
    if venue.is_offline:
        said = ["This laptop is on no network. Join the venue's wifi: the address will show here."]
        if venue.others:
            said += [f"If phones can reach {' or '.join(venue.others)}, fix it under Network."]
        return said
    said = [f"Phones on the same network open {venue.address}/", qr_code(f"{venue.address}/")]
    if venue.others:
        said += [f"If they cannot, try: {', '.join(venue.others)}"]
    if venue.lacks_fixed_address:
        said += ["WARNING: this laptop does not have that fixed address. See the control room."]
    if venue.note.former:
        said += [
            f"WARNING: the address has changed. QR codes printed for {venue.note.former} "
            "no longer work. See the control room."
        ]
    return said
