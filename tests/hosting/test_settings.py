"""The environment of a hosted site, and what stands between it and its users."""

import runpy
import socket
import ssl

import pytest
from django.http import HttpResponse
from django.middleware.security import SecurityMiddleware

from fourtop.network import address
from fourtop.runtime import cache, hosting
from games.text import Refusal
from tests.hall import make_user
from tests.hosting.sites import HOSTED, KEY
from tests.programs import PASSWORD, ROOT, fourtop


def test_behind_a_tls_proxy_the_deployment_check_is_clean(tmp_path):
    said = fourtop(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **HOSTED).stdout
    assert "no issues (2 silenced)" in said
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("choice", "header"),
    [
        ("", "max-age=86400"),
        ("year", "max-age=31536000"),
        ("no-subdomains", "max-age=31536000"),
        ("off", None),
    ],
)
def test_hsts_covers_this_host_only(monkeypatch, settings, rf, choice, header):
    for pair in {**HOSTED, "FOURTOP_HSTS": choice}.items():
        monkeypatch.setenv(*pair)
    for name, value in runpy.run_path(ROOT / "fourtop" / "settings.py").items():
        if name.startswith("SECURE_HSTS"):
            setattr(settings, name, value)
    reply = SecurityMiddleware(lambda request: HttpResponse())(rf.get("/", secure=True))
    assert reply.get("Strict-Transport-Security") == header


def test_the_workers_check_the_certificate_of_redis(settings):
    settings.REDIS_URL = "rediss://127.0.0.1:1/0"
    app = runpy.run_path(ROOT / "fourtop" / "server" / "celery.py")["app"]
    assert app.connection_for_write().ssl == {"ssl_cert_reqs": ssl.CERT_REQUIRED}


def read_all(folder):
    hosting.proxies(hosting.site_url())
    hosting.secret_key(folder)
    hosting.redis_url()
    hosting.database(folder)
    hosting.hsts()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FOURTOP_URL", "cup.example.org"),
        ("FOURTOP_URL", "https://example.org/cup"),
        ("FOURTOP_PROXIES", "yes"),
        ("FOURTOP_PROXIES", "0"),
        ("FOURTOP_SECRET_KEY", "short"),
        ("FOURTOP_SECRET_KEY", ""),
        ("FOURTOP_HSTS", "yes"),
        ("REDIS_URL", "localhost"),
        ("REDIS_URL", "redis://localhost:port/0"),
        ("REDIS_URL", "redis://localhost/zero"),
        ("REDIS_URL", "redis://localhost/0?no_such_option=1"),
        ("REDIS_URL", "redis://:pass/word@localhost/0"),
        ("DATABASE_URL", "postgres://cup:pass/word@localhost/cup"),
        ("DATABASE_URL", "postgres://cup:password@localhost"),
        ("DATABASE_URL", "sqlite://"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_by_name(monkeypatch, tmp_path, name, value):
    services = {"DATABASE_URL": "postgres:///cup", "REDIS_URL": "redis://:a%2Fb@localhost:6379/0"}
    for pair in (HOSTED | services).items():
        monkeypatch.setenv(*pair)
    read_all(tmp_path)
    monkeypatch.setenv(name, value)
    with pytest.raises(Refusal, match=name):
        read_all(tmp_path)


def test_a_command_refuses_another_database_with_no_traceback(tmp_path):
    done = fourtop(tmp_path, "standings", "x", ok=False, DATABASE_URL=f"mysql://a:{KEY}@/cup")
    assert "DATABASE_URL must" in done.stderr and KEY not in done.stderr


@pytest.mark.parametrize(("proxies", "others_get_in"), [(0, False), (1, True)])
def test_throttling_believes_the_proxy_and_never_the_client(
    outsider, settings, proxies, others_get_in
):
    def attempt(password, hops):
        fields = {"username": "olga", "password": password}
        return outsider.post("/login/", fields, headers={"x-forwarded-for": hops}).status_code

    settings.PROXIES = proxies
    make_user("olga")
    for guess in range(5):
        attempt("wrong", f"198.51.100.{guess}, 192.0.2.1")
    assert attempt(PASSWORD, "198.51.100.9, 192.0.2.1") == 429
    assert attempt(PASSWORD, "192.0.2.1, 192.0.2.2") == (302 if others_get_in else 429)


def test_a_hosted_sites_qr_codes_carry_its_address_which_no_page_changes(hall, organiser, settings):
    settings.SITE_URL = HOSTED["FOURTOP_URL"]
    assert organiser.post(hall.url("network"), {"address": "192.0.2.1"}).status_code == 403
    assert address.site_address() == HOSTED["FOURTOP_URL"]
    panel = organiser.get(hall.url("laptop-panel")).text
    assert HOSTED["FOURTOP_URL"] in panel and "USB" not in panel and "--lan" not in panel


def test_a_redis_that_never_answers_is_asked_once_and_memory_stands_in():
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        url = f"redis://127.0.0.1:{deaf.getsockname()[1]}"
        cache.RedisWithFallback(url, {}).set("page", "standings")
        assert cache.RedisWithFallback(url, {}).get("page") == "standings"
        deaf.setblocking(False)
        deaf.accept()[0].close()
        with pytest.raises(BlockingIOError):
            deaf.accept()
