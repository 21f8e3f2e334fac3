"""The process: `gambett` and `python -m gambett` both begin here."""

import gc
import os
import sys


def tune_the_process() -> None:
    # A translation makes many small objects and few cycles, so the usual pace wastes time.
    gc.set_threshold(500_000, 10, 10)
    # NumPy's threads gain nothing on arrays so small, and would take the cores from our workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Once so large a block is freed, glibc keeps NumPy's memory instead of mapping it anew.
    bytes(30 << 20)
    # A thread takes in the workers' results, and they wait while it waits for its turn.
    sys.setswitchinterval(0.0005)


def run() -> None:
    tune_the_process()
    try:
        from gambett.cli import main

        main(prog_name="gambett")
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    finally:
        _leave_the_memory_as_it_is()


def _leave_the_memory_as_it_is() -> None:
    """It is about to be given back whole. Nothing that a frozen cycle holds is freed at exit."""
    kept: list[object] = [dict(getattr(it, "__dict__", {})) for it in list(sys.modules.values())]
    kept.append(kept)
    gc.freeze()


if __name__ == "__main__":
    run()
