"""Starts headless Chromium or Firefox, as installed. Nothing is downloaded."""

import os
import shutil

import pytest

CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.skip(f"needs {names[0]} on the PATH")
    return found


def chromium():
    from selenium.webdriver import Chrome, ChromeOptions, ChromeService

    options = ChromeOptions()
    options.binary_location = _program("chromium")
    options.enable_bidi = True
    # Chromium's sandbox cannot start as root.
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in CHROMIUM_FLAGS + as_root:
        options.add_argument(flag)
    return Chrome(options, ChromeService(_program("chromedriver")))


def firefox():
    from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

    options = FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.enable_bidi = True
    options.add_argument("--headless")
    options.set_preference("general.smoothScroll", False)
    return Firefox(options, FirefoxService(_program("geckodriver")))
