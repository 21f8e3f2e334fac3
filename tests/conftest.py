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
