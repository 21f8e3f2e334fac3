import pytest
from hypothesis import HealthCheck, settings

from gambett.__main__ import tune_the_process

tune_the_process()

pytest_plugins = ["tests.browser.fixtures"]

# Property tests draw the same examples on every run, so that a failure is never luck.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.narrative.abbreviated.books")

# The longest come first, so that none is left to one core at the end.
SLOW_FILES = ("test_scores", "test_blind_sets", "test_any_text", "test_scanned_books")
BROWSERS = {"browser", "chromium", "firefox"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """A bare `pytest` leaves out the slow tests. Naming their file, or `-m slow`, runs them."""
    ranks = {name: at - len(SLOW_FILES) for at, name in enumerate(SLOW_FILES)}
    items.sort(key=lambda item: ranks.get(item.path.stem, 0))
    for item in items:
        if item.path.stem in ranks or BROWSERS & {*item.fixturenames}:
            item.add_marker("slow")
    if config.args_source is config.ArgsSource.TESTPATHS and not config.option.markexpr:
        config.option.markexpr = "not slow"
