"""`start.py`, which installs and runs the bot with no `make`. CI's own install goes through it."""

import ast
import shutil
import subprocess
import sys
import tomllib
import venv

import pytest

import start


def test_every_file_names_the_same_pythons():
    (_, oldest), (_, newest) = start.OLDEST, start.NEWEST
    project = tomllib.loads((start.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == f">=3.{oldest},<3.{newest + 1}"
    for page in ("README.md", "docs/hosting.md", "docs/ru/hosting.md"):
        assert f"3.{oldest}–3.{newest}" in (start.ROOT / page).read_text("utf-8")


@pytest.mark.parametrize("minor", [10, 15])
def test_another_python_is_told_which_to_install(minor, monkeypatch, tmp_path):
    ast.parse((start.ROOT / "start.py").read_text("utf-8"), feature_version=(3, 6))
    monkeypatch.setattr(sys, "version_info", (3, minor, 0))
    monkeypatch.setattr(start, "PYTHON", str(tmp_path / "python"))
    with pytest.raises(SystemExit, match=rf"needs Python 3\.11-3\.14, and this is 3\.{minor}\."):
        start.main()


def test_it_installs_once_and_again_after_a_change_or_a_failure(tmp_path):
    """In a real .venv, with stand-ins for pip and the bot that print their arguments."""
    root = tmp_path / "Игры Ивана"
    venv.create(root / ".venv", symlinks=True)
    for name in ("start.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(start.ROOT / name, root)
    for name in ("pip", "bot"):
        (root / f"{name}.py").write_text(
            "import os, sys\nif __name__ == '__main__':\n"
            f"    print('{name}', *sys.argv[1:])\n    sys.exit(os.path.exists('offline'))"
        )

    def run(*arguments):
        command = [sys.executable, root / "start.py", *arguments]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return result.stdout, "--constraint constraints.txt" in result.stderr, result.returncode

    assert [run(), run("setup", "--lang", "en")] == [
        ("bot play\n", True, 0),
        ("bot setup --lang en\n", False, 0),
    ]
    (root / "constraints.txt").write_text("rich==1")
    (root / "offline").touch()
    assert run() == ("", True, 1)
    (root / "offline").unlink()
    assert run() == ("bot play\n", True, 0)
