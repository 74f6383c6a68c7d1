"""Installs the bot into .venv, if it is not there yet, and runs a `keeper` command: `play` by default.

    python start.py          a game in the terminal
    python start.py setup    asks for a token
    python start.py run      serves Telegram and VK

It needs only the standard library, and keeps to the syntax of Python 3.6 so that an old Python can say so.
"""

import hashlib
import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST, NEWEST = (3, 11), (3, 14)

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
PYTHON = str(VENV / ("Scripts/python.exe" if WINDOWS else "bin/python"))
STAMP = VENV / "installed"


def require_python() -> None:
    """Exits unless the pinned libraries exist for this Python."""
    span, found = "{}.{}-{}.{}".format(*OLDEST, *NEWEST), "{}.{}".format(*sys.version_info)
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        sys.exit(
            f"Боту нужен Python {span}, а это {found}. Поставьте подходящий и запустите бота им.\n"
            f"The bot needs Python {span}, and this is {found}. Install one, and start the bot with it.\n"
            "https://www.python.org/downloads/"
        )
    if sysconfig.get_platform() in ("win32", "win-arm64"):
        sys.exit(
            "В Windows боту нужен Python из «Windows installer (64-bit)», даже на процессоре ARM.\n"
            "On Windows the bot needs the Python of “Windows installer (64-bit)”, even on ARM.\n"
            "https://www.python.org/downloads/windows/"
        )


def install(extra: str = "") -> None:
    """Installs the pinned versions, with an extra such as "test". Makes .venv anew if it does not work."""
    if not _venv_works():
        require_python()
        if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
            sys.exit(
                "Не удалось создать .venv. В Debian и Ubuntu нужен пакет python3-venv.\n"
                "Cannot make .venv. On Debian and Ubuntu, install the package python3-venv."
            )
    print("Устанавливаю, это займёт минуту-другую. Installing, which takes a minute or two.", file=sys.stderr)
    # An editable install notes the folder's path in a file that older Pythons on Windows read in the local
    # code page: under C:\Users\Иван they would not start at all.
    project = [*([] if WINDOWS else ["--editable"]), f".[{extra}]" if extra else "."]
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--constraint", "constraints.txt", *project], cwd=ROOT, stdout=sys.stderr):
        sys.exit(
            "Установка не удалась, причина выше. Проверьте интернет и запустите ещё раз.\n"
            "The installation failed, for the reason above. Check the network, and run this again."
        )
    STAMP.write_text(_fingerprint(), encoding="ascii")


def main() -> None:
    if not (_venv_works() and STAMP.exists() and STAMP.read_text(encoding="ascii") == _fingerprint()):
        install()
    command = [PYTHON, "-m", "bot", *(sys.argv[1:] or ["play"])]
    os.environ["PYTHONPATH"] = str(ROOT)
    if not WINDOWS:
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl+C reaches both, and is the bot's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _venv_works() -> bool:
    """It does not if it was left half made, or its Python is unsupported or has been removed."""
    check = [PYTHON, "-c", "import pip, start; start.require_python()"]
    return Path(PYTHON).exists() and not subprocess.call(check, cwd=ROOT, stderr=subprocess.DEVNULL)


def _fingerprint() -> str:
    """Changes with the dependencies, and when the folder moves."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(os.fsencode(ROOT) + wanted).hexdigest()


if __name__ == "__main__":
    main()
