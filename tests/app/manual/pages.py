"""The manual's pages, and a place to run their commands in."""

import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
FENCED_BLOCK = re.compile(r"^ *```(?P<info>.*)\n(?P<body>(?:.*\n)*?) *```$", re.MULTILINE)


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def shell(command: str, folder: Path) -> subprocess.CompletedProcess[str]:
    """In English, without a display, and with nothing of the user's."""
    environment = {"PATH": os.environ["CUBEWRIGHT_BIN"] + os.pathsep + os.environ["PATH"], "LANG": "C.UTF-8"}
    environment |= {name: str(folder) for name in ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")}
    return subprocess.run(["bash", "-eo", "pipefail", "-c", command], cwd=folder, env=environment,
                          stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
