"""Fuzzes the readers of every format. It is run by hand, not by pytest:

pip install atheris
python -m tests.fuzz.fuzz_readers FOLDER_OF_SAMPLES -max_total_time=120 -max_len=8192
"""

import sys

import atheris

with atheris.instrument_imports(include=["gambett"]):
    import gambett.source.archives
    import gambett.source.html
    import gambett.source.pages.images
    import gambett.source.pages.ocr_markup
    import gambett.source.pages.pdf
    import gambett.source.tei  # noqa: F401
    from tests.source.invariants import check_loading

if __name__ == "__main__":
    atheris.Setup(sys.argv, check_loading)
    atheris.Fuzz()
