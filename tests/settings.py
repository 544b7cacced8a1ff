"""The real settings, on a throw-away data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["FOURTOP_HOME"] = tempfile.mkdtemp(prefix="fourtop-tests-")
atexit.register(shutil.rmtree, os.environ["FOURTOP_HOME"], ignore_errors=True)

from fourtop.settings import DATABASES, HOME  # noqa: E402
from tests.jobs.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because threads cannot race properly on a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": HOME / "test.sqlite3"}
