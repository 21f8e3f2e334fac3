"""`python keeping.py FOLDER ARGUMENTS` runs the command, and leaves its readings in the folder.

So a book that is translated for its score need not be translated again for each format.
"""

import os
import pickle
import sys
from pathlib import Path

from gambett.__main__ import run

if __name__ == "__main__":
    from gambett.cli.batch import Job

    folder, render = Path(sys.argv.pop(1)), Job.render

    def keep_and_render(job, readings):
        (folder / f"{os.getpid()}.readings").write_bytes(pickle.dumps(list(readings)))
        return render(job, readings)

    Job.render = keep_and_render
    run()
