"""Makes the README's pictures again: `python -m docs.make_pictures`."""

from pathlib import Path

from benchmarks.samples import CLUB, sample_tournament
from bot.documents.sheets import render
from engine.tournament.settings import FormatName, Settings

FOLDER = Path(__file__).parent / "pictures"
NAMES = [
    f"{name} Sample"
    for name in ("Ada", "Bence", "Çağla", "Dev", "Élodie", "Feri", "Győző", "Hana", "Işıl", "Jo")
]


def main() -> None:
    swiss = sample_tournament(NAMES, Settings(rounds=5, time="G/30 d5"), 4, "Sample Open")
    knockout = sample_tournament(NAMES[:7], Settings(FormatName.KNOCKOUT), 3, "Sample Cup")
    for kind, tournament in (("standings", swiss), ("crosstable", swiss), ("bracket", knockout)):
        [file] = render(tournament, CLUB, kind, picture=True).files
        (FOLDER / f"{kind}.png").write_bytes(file.content)


if __name__ == "__main__":
    main()
