"""`run.py` on a real `.venv` of its own, with a stand-in for pip."""

import runpy
import shutil
import sys
import sysconfig
import tomllib
import venv

import pytest
from packaging.specifiers import SpecifierSet

from tests.programs import ROOT


@pytest.fixture
def run(tmp_path):
    for name in ("run.py", "pyproject.toml", "requirements.txt"):
        shutil.copy(ROOT / name, tmp_path)
    names = runpy.run_path(tmp_path / "run.py")["set_up"].__globals__
    really, done = names["succeeds"], []

    def succeeds(*words, quiet=False):
        if words[1] != "-m":
            return really(*words, quiet=quiet)
        if words[2] == "venv":
            venv.create(words[-1], clear=True, symlinks=sys.platform != "win32")
        if words[2] == "venv" or "-r" in words:
            done.append(words[2])
        return True

    def set_up():
        done.clear()
        names["set_up"]("requirements.txt")
        return done

    names["succeeds"] = succeeds
    return set_up


def test_a_second_start_installs_nothing_until_python_is_upgraded_or_removed(run, tmp_path):
    assert run() == ["venv", "pip"]
    assert run() == []
    settings = tmp_path / ".venv" / "pyvenv.cfg"
    older = settings.read_text("utf-8").replace(
        f"version = 3.{sys.version_info[1]}", "version = 3.9"
    )
    settings.write_text(older, "utf-8")
    assert run() == ["venv", "pip"]
    shutil.rmtree(tmp_path / ".venv" / ("Scripts" if sys.platform == "win32" else "bin"))
    assert run() == ["venv", "pip"]
    assert run() == []


@pytest.mark.parametrize("minor", range(10, 18))
def test_it_takes_exactly_the_pythons_that_the_package_declares(run, monkeypatch, minor):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    with monkeypatch.context() as other:
        other.setattr(sys, "version_info", (3, minor, 0))
        if f"3.{minor}" in SpecifierSet(project["requires-python"]):
            assert run() == ["venv", "pip"]
        else:
            with pytest.raises(SystemExit, match=r"needs Python 3\.11 to"):
                run()


def test_windows_on_arm_is_told_which_python_to_install(run, monkeypatch, tmp_path):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "win-arm64")
    with pytest.raises(SystemExit, match="ordinary 64-bit"):
        run()
    assert not (tmp_path / ".venv").exists()
