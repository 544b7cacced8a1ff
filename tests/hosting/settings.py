"""The real settings, for a server whose waits a test cannot afford."""

import os

from tests.jobs.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
JOB_SILENCE_SECONDS = 4
JOB_PATIENCE_SECONDS = int(os.environ.get("TEST_PATIENCE", 3600))
