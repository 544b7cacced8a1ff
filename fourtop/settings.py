"""Settings. The laptop needs none; the environment switches to hosted services."""

from datetime import timedelta
from typing import Any

import django_stubs_ext

from fourtop import __version__
from fourtop.runtime import home, hosting, logs, resources
from games import languages
from games.text import LANGUAGE_NAME

# Lets annotations such as `ModelForm[Player]` run.
django_stubs_ext.monkeypatch()
resources.compile_translations()

HOME = home.folder()
RELEASE = f"{__version__}-{resources.fingerprint()}"
PRESETS = resources.ROOT / "fixtures" / "presets"

SECRET_KEY = hosting.secret_key(HOME)
DEBUG = False
# Empty on a laptop, whose address is not known in advance and can change during the day.
SITE_URL = hosting.site_url()
ALLOWED_HOSTS = hosting.allowed_hosts(SITE_URL)
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
PROXIES = hosting.proxies(SITE_URL)
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if SITE_URL.startswith("https:"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_HOST = SITE_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = hosting.hsts()
    # These ask HSTS to cover subdomains and be preloaded, which can break the owner's other sites.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# The address of a player's own page is a secret.
SECURE_REFERRER_POLICY = "strict-origin"
# A dotted name, because `tournament.address` may not import `fourtop`.
SITE_ADDRESS_FINDER = "fourtop.network.address.site_address"

INSTALLED_APPS = [
    "fourtop",
    "tournament",
    "scoring",
    "games.console",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_htmx",
    "django_tables2",
]

MIDDLEWARE = [
    "fourtop.site.middleware.head_only",
    "fourtop.site.middleware.real_client",
    "django.middleware.security.SecurityMiddleware",
    "fourtop.server.speed.CompressText",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "fourtop.site.middleware.own_content_only",
    "fourtop.site.middleware.server_time",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "fourtop.site.body_limits.refuse_large",
    "axes.middleware.AxesMiddleware",
    "fourtop.runtime.timeouts.BusyReply",
    "fourtop.runtime.disk.FullDiskReply",
    "tournament.web.damage.NameDamagedSheet",
]

ROOT_URLCONF = "fourtop.urls"
WSGI_APPLICATION = "fourtop.wsgi.application"
FORM_RENDERER = "fourtop.site.rendering.Renderer"
TEMPLATES = [
    {
        "BACKEND": "fourtop.site.rendering.Templates",
        "NAME": "django",
        "DIRS": [resources.ROOT / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "tournament.web.tags",
            ],
            "libraries": {
                "floor": "tournament.floor.tags",
                "identity": "tournament.identity.tags",
                "laptop": "fourtop.site.tags",
                "matches": "tournament.matches.tags",
                "timetable": "tournament.timetable.tags",
            },
        },
    }
]

DATABASES: dict[str, dict[str, Any]] = {"default": hosting.database(HOME)}
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["OPTIONS"] = {
        # Writers queue at BEGIN. With the default, they fail halfway with "database is locked".
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # FULL, with fullfsync for macOS: a sheet that was said to be saved survives a power cut.
        # `fourtop.runtime.checkpoints` says why SQLite takes none itself.
        "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
        "PRAGMA wal_autocheckpoint=0",
    }
# PostgreSQL has few connections to spare, and a host adds processes instead.
STAFF_THREADS = 10 if "sqlite" in DATABASES["default"]["ENGINE"] else 6
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = hosting.redis_url()
CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "fourtop.runtime.cache.RedisWithFallback",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": SITE_URL,
    }
    if REDIS_URL
    else {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}
}

_email = hosting.email()
globals().update(_email)
SENDS_EMAIL = bool(_email)

# A stored job names its work by one of these keys, so a key never changes.
JOB_WORKS = {
    "draw": "tournament.draws.tasks.draw_or_redraw",
    "print": "tournament.printing.tasks.print_document",
    "export": "tournament.spreadsheets.tasks.export_file",
    "export_site": "tournament.publishing.tasks.zip_site",
    "import_players": "tournament.spreadsheets.importing.players",
    "import_results": "tournament.spreadsheets.importing.results",
    "export_event": "tournament.travel.tasks.export_event",
    "mail": "tournament.participation.mailing.send_due",
    "timed_backup": "fourtop.backups.tasks.keep_timed",
    "backup": "fourtop.backups.tasks.keep_on_request",
    "download_backup": "fourtop.backups.tasks.make_download",
}
# A running job that has given no sign of life for this long is taken up again.
JOB_SILENCE_SECONDS = 15
# A job that no worker has taken after this long is run by a web process.
JOB_PATIENCE_SECONDS = 10
# On PostgreSQL a backup copies the whole site row by row.
BACKUP_SECONDS = 120 if "sqlite" in DATABASES["default"]["ENGINE"] else 600

AUTH_USER_MODEL = "fourtop.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
# Locks out one login at one address. By address alone, a hall behind one router would lock
# itself out; by login alone, any phone could keep the organiser out of the laptop.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "current"]
AXES_USERNAME_CALLABLE = "fourtop.accounts.passwords.attempted_login"
AXES_LOCKOUT_CALLABLE = "fourtop.accounts.views.logins.locked_out"
SESSION_COOKIE_AGE = 14 * 24 * 3600
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
CSRF_FAILURE_VIEW = "fourtop.site.views.stale_form"
# A bulk action can name every player of an event.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 11_000

LANGUAGE_CODE = languages.ENGLISH
LANGUAGES = list(LANGUAGE_NAME.by_language().items())
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = [languages.LOCALE]
TIME_ZONE = "UTC"

STATIC_URL = f"/static/{RELEASE}/"
STATICFILES_DIRS = [resources.ROOT / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 365 * 24 * 3600

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "timed": {"()": logs.WithoutLinks, "fmt": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"terminal": {"class": "logging.StreamHandler", "formatter": "timed"}},
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {
        # A refused form or a busy moment is no news to whoever watches the terminal.
        "django": {"handlers": [], "level": "ERROR"},
        "axes": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
