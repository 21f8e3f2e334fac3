"""Fuzzes the readers of plain text, TEI and HTML. It is run by hand, not by pytest:

pip install atheris
python -m tests.fuzz.fuzz_readers FOLDER_OF_SAMPLES -max_total_time=120 -max_len=2048
"""

import sys

import atheris

with atheris.instrument_imports(include=["gambett"]):
    import gambett.source.html
    import gambett.source.tei  # noqa: F401
    from tests.source.invariants import check_loading

if __name__ == "__main__":
    atheris.Setup(sys.argv, check_loading)
    atheris.Fuzz()
