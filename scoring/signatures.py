"""Who did something, as it is stored beside a sheet's version or a log entry."""

from typing import NamedTuple


class Signature(NamedTuple):
    # Such as "terminal" or "staff".
    kind: str
    # Their login on this site. Its name is not copied, so that renaming or erasing it holds.
    user_id: int | None = None
    # Stands for somebody with no login here, such as an official of an event made elsewhere.
    label: str = ""
