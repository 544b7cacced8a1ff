"""Keeps players' links out of the log."""

import logging
import re

_LINK = re.compile(r"/p/[^/\s]+")


class WithoutLinks(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _LINK.sub("/p/-", super().format(record))
