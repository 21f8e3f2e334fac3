"""Opens a page in headless Chromium and runs a script in it, with no driver to install."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import lxml.html
import pytest

HELPERS = (Path(__file__).parent / "reader.js").read_text(encoding="utf-8")
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def chromium(folder, *arguments):
    program = shutil.which("chromium")
    if not program:
        pytest.skip("needs Chromium")
    # Chromium's sandbox cannot start as root.
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    call = [program, *FLAGS, *as_root, f"--user-data-dir={folder / 'profile'}", *arguments]
    return subprocess.run(call, capture_output=True, check=True, timeout=120).stdout


def visit(folder, page, script, *, fragment="", size="1280,800"):
    """What `script` passes to `see(name, value)`. See reader.js for what it may call."""
    driver = f"<script>{HELPERS}\nread(async () => {{ {script} }});</script>"
    path = folder / "edition.html"
    path.write_text(page.replace("<body>", f"<body>{driver}", 1), encoding="utf-8")
    dumped = chromium(
        folder,
        f"--window-size={size}",
        "--virtual-time-budget=20000",
        "--dump-dom",
        path.as_uri() + fragment,
    )
    seen = json.loads(lxml.html.fromstring(dumped.decode()).get_element_by_id("seen").text)
    assert seen.pop("errors") == []
    return seen
