"""Times each kind of sheet: `python -m benchmarks.printing [PLAYERS] [--save FOLDER]`.

The time runs from a tournament of sample players to the finished files, standings included.
"""

import argparse
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.samples import CLUB, sample_names, sample_tournament
from bot.documents.sheets import KINDS, render
from engine.tournament.settings import FormatName, Settings

TARGET_SECONDS = 0.5
_ROUNDS = 7


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="?", default=100)
    parser.add_argument("--save", type=Path, help="keep the files in this folder")
    options = parser.parse_args()
    # Typst remembers what it has laid out, so each run gets new names.
    fields = [[f"{name} {mark}." for name in sample_names(options.players)] for mark in "ABC"]
    swiss, knockout = (
        [sample_tournament(names, Settings(format_), _ROUNDS) for names in fields]
        for format_ in (FormatName.SWISS, FormatName.KNOCKOUT)
    )
    print(f"{options.players} players; CPU seconds, median of 3; target {TARGET_SECONDS}")
    slowest = 0.0
    for kind in KINDS:
        for picture in (False,) if kind == "slips" else (False, True):
            seconds = []
            for tournament in knockout if kind == "bracket" else swiss:
                started = time.process_time()
                files = render(tournament, CLUB, kind, picture=picture).files
                seconds.append(time.process_time() - started)
            slowest = max(slowest, median(seconds))
            suffix = "png" if picture else "pdf"
            print(f"{kind:<11}{suffix} {median(seconds):5.2f}  {len(files)} file(s)")
            for file in files if options.save else ():
                options.save.mkdir(parents=True, exist_ok=True)
                (options.save / file.name).write_bytes(file.content)
    return int(slowest >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
