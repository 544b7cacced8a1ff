"""The real settings, with the tests' own work. Servers and workers that run it use them too."""

from fourtop.settings import *  # noqa: F403
from fourtop.settings import JOB_WORKS

for _name in ("describe", "spell", "refuse", "crash", "register_ada"):
    JOB_WORKS[_name] = f"tests.jobs.works.{_name}"
