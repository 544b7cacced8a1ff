"""Reads a hosted site's environment for the settings, and refuses what cannot work."""

import os
import re
from contextlib import suppress
from email.utils import parseaddr
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ

from fourtop.runtime import home
from games.text import Refusal

ORIGIN = re.compile(r"https?://(?P<host>[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?)(?::[0-9]{1,5})?")
REDIS = re.compile(r"rediss?://[^/?#]+(/[0-9]*)?(\?.*)?")
MIN_KEY = 50
DAY = 24 * 3600
# A day by default, so that a mistake wears off by tomorrow.
HSTS = {"day": DAY, "year": 365 * DAY, "no-subdomains": 365 * DAY, "off": 0}


def _given(name: str) -> str:
    return os.environ.get(name, "").strip()


def site_url() -> str:
    url = _given("FOURTOP_URL").lower().removesuffix("/")
    if url and not ORIGIN.fullmatch(url):
        raise Refusal(
            "FOURTOP_URL must be an address with no path, as in https://cup.example.org.",
            "bad_setting",
        )
    return url


def allowed_hosts(url: str) -> list[str]:
    """Loopback too, for health checks."""
    if not (origin := ORIGIN.fullmatch(url)):
        return ["*"]
    others = _given("FOURTOP_HOSTS").replace(",", " ").split()
    return [origin["host"], *others, "localhost", "127.0.0.1", "[::1]"]


def proxies(url: str) -> int:
    """Fourtop speaks no TLS, so an https address has at least one."""
    secure = url.startswith("https:")
    count = _given("FOURTOP_PROXIES") or str(int(secure))
    if not re.fullmatch("[0-9]", count) or (secure and count == "0"):
        raise Refusal(
            f"FOURTOP_PROXIES must be a number of proxies, from {int(secure)} to 9.", "bad_setting"
        )
    return int(count)


def hsts() -> int:
    choice = _given("FOURTOP_HSTS").lower() or "day"
    if choice not in HSTS:
        raise Refusal(f"FOURTOP_HSTS must be one of: {', '.join(HSTS)}.", "bad_setting")
    return HSTS[choice]


def secret_key(folder: Path) -> str:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    key = _given("FOURTOP_SECRET_KEY")
    # Processes that each made their own would log out each other's users.
    if not key and not (_given("FOURTOP_URL") and _given("DATABASE_URL")):
        return home.secret_key(folder)
    if len(key) < MIN_KEY:
        raise Refusal(
            f"FOURTOP_SECRET_KEY must be {MIN_KEY} or more random characters, the same for every "
            'process. Make one with: python3 -c "import secrets; print(secrets.token_urlsafe(50))"',
            "bad_setting",
        )
    return key


def database(folder: Path) -> dict[str, Any]:
    if not (url := _given("DATABASE_URL")):
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "fourtop.sqlite3"}
    scheme = url.partition("://")[0]
    config: dict[str, Any] = {}
    if scheme in ("postgres", "postgresql", "sqlite"):
        with suppress(ValueError):
            config = environ.Env.db_url_config(url)
    named = config.get("NAME") or config.get("OPTIONS", {}).get("service")
    if not named or named == ":memory:":
        raise _not_an_address("DATABASE_URL", "postgres://USER:PASSWORD@HOST:5432/NAME")
    if scheme == "sqlite":
        return config
    if not find_spec("psycopg"):
        raise Refusal(
            'DATABASE_URL needs the PostgreSQL driver: pip install ".[postgres]"', "no_driver"
        )
    config.setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
    # Connecting costs more than most pages do.
    return {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True, **config}


def redis_url() -> str:
    if not (url := _given("REDIS_URL")):
        return ""
    from redis import ConnectionPool, RedisError

    if REDIS.fullmatch(url):
        with suppress(ValueError, TypeError, RedisError):
            # Opens nothing, but meets the bad port or option that would fail every page.
            ConnectionPool.from_url(url).make_connection()
            return url
    raise _not_an_address("REDIS_URL", "redis://HOST:6379/0")


def email() -> dict[str, Any]:
    """Django's settings for sending. Empty if the site sends none."""
    if not (url := _given("EMAIL_URL")):
        return {}
    config: dict[str, Any] = {}
    if url.partition("://")[0] in ("smtp", "smtp+tls", "smtp+ssl"):
        with suppress(ValueError):
            config = environ.Env.email_url_config(url)
    if not (config.get("EMAIL_HOST") and config.get("EMAIL_PORT")):
        raise _not_an_address("EMAIL_URL", "smtp+tls://USER:PASSWORD@HOST:587")
    if config["EMAIL_HOST_PASSWORD"] and url.startswith("smtp:"):
        raise Refusal(
            "EMAIL_URL has a password, so it must start with smtp+tls: or smtp+ssl:.", "bad_setting"
        )
    sender = _given("EMAIL_FROM") or f"fourtop@{urlsplit(site_url()).hostname or 'localhost'}"
    if "@" not in parseaddr(sender)[1]:
        raise Refusal("EMAIL_FROM must be an address, as in cup@example.org.", "bad_setting")
    return {**config, "DEFAULT_FROM_EMAIL": sender, "EMAIL_TIMEOUT": 10}


def _not_an_address(name: str, shape: str) -> Refusal:
    """Without the value, which holds a password."""
    return Refusal(
        f"{name} must be as in {shape}. In a password, write / ? # as %2F %3F %23.", "bad_setting"
    )
