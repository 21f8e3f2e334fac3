"""Fixtures for every test that needs a browser. One process of each serves the whole run."""

import pytest

from tests.browser import drivers


@pytest.fixture(scope="session")
def _browsers(tmp_path_factory):
    """Gives the browser of a name, which starts when it is first asked for."""
    started = {}

    def named(name):
        from tests.browser.window import Window

        if name not in started:
            started[name] = Window(getattr(drivers, name)(), tmp_path_factory.mktemp(name))
        return started[name]

    yield named
    for window in started.values():
        window.driver.quit()


def _watched(window):
    yield window
    assert window.take_errors() == []


@pytest.fixture(params=["chromium", "firefox"])
def browser(request, _browsers):
    """Runs the test in each browser. An error in a script of the page fails it."""
    yield from _watched(_browsers(request.param))


@pytest.fixture
def chromium(_browsers):
    """For what does not depend on the browser."""
    yield from _watched(_browsers("chromium"))
