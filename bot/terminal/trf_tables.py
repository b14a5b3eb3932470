"""A report file's pairings and standings as text for a terminal."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from engine.crosstable import Mark
from engine.pairing.field import Pairing
from engine.tiebreaks import RATING_BASES, Ranked, parse_code
from engine.trf import Report

if TYPE_CHECKING:
    from bot.text.wording import Words


def pairings(file: str, report: Report, pairing: Pairing) -> str:
    def player(number: int) -> str:
        points = float(report.table.cards[number - 1].points)
        return f"{report.file_number(number)} {report.players[number].name} ({points:g})"

    return pairings_table(report.name or file, report.table.rounds + 1, pairing, player)


def pairings_table(
    name: str,
    round: int,
    pairing: Pairing,
    label: Callable[[int], str],
    first_column: str = "board",
) -> str:
    # Loading Fluent for these few labels would take longer than pairing 1,000 players.
    folder = Path(__file__).parents[1] / "locales" / "en"
    catalogue = "".join((folder / f).read_text("utf-8") for f in ("trf.ftl", "team-rules.ftl"))
    messages = dict(re.findall(r"^([a-z-]+) = (.*)", catalogue, re.M))

    def words(key: str, **values: object) -> str:
        return re.sub(r"\{ \$(\w+) \}", lambda found: str(values[found[1]]), messages[key])

    header = [words(f"trf-column-{column}") for column in (first_column, "white", "black")]
    boards = [[str(board), *map(label, pair)] for board, pair in enumerate(pairing.pairs, 1)]
    lines = [
        words("trf-pairings-title", name=name, round=round),
        *_aligned([header, *boards], left={1, 2}),
    ]
    if pairing.bye:
        lines.append(words("trf-pairing-bye", name=label(pairing.bye)))
    return "\n".join(lines) + "\n"


def standings(file: str, report: Report, codes: Sequence[str], ranking: Sequence[Ranked]) -> str:
    from bot.text import markup
    from bot.text.wording import words_for
    from bot.views.tiebreak_names import tiebreak_name

    words = words_for()
    table = report.table
    in_play = any(cell.mark is Mark.PENDING for card in table.cards for cell in card.cells[-1:])
    title = "trf-standings-title-in-play" if in_play else "trf-standings-title"
    labels = {
        number: [
            str(report.file_number(number)),
            player.name,
            str(table.cards[number - 1].rating or ""),
        ]
        for number, player in report.players.items()
    }
    lines = [
        words(title, name=report.name or file, round=table.rounds),
        *standings_lines(words, ("number", "name", "rating"), labels, codes, ranking),
        "",
        *(f"{code}: {tiebreak_name(words, code)}" for code in dict.fromkeys(codes)),
    ]
    if not all(card.rating for card in table.cards) and _lacks_rating_values(codes, ranking):
        lines.append(markup.plain(words("trf-unrated-players")))
    return "\n".join(lines) + "\n"


def standings_lines(
    words: "Words",
    columns: Sequence[str],
    labels: Mapping[int, Sequence[str]],
    codes: Sequence[str],
    ranking: Sequence[Ranked],
) -> list[str]:
    """`labels` fills the `columns` between the rank and the values; the second is the name."""
    header = [words(f"trf-column-{column}") for column in ("rank", *columns)]
    rows = [
        [
            str(ranked.rank),
            *labels[ranked.number],
            *("-" if value is None else words.decimal(value) for value in ranked.values),
        ]
        for ranked in ranking
    ]
    return _aligned([[*header, *codes], *rows], left={2})


def _lacks_rating_values(codes: Sequence[str], ranking: Sequence[Ranked]) -> bool:
    return any(
        parse_code(code).base in RATING_BASES and all(r.values[index] is None for r in ranking)
        for index, code in enumerate(codes)
    )


def _aligned(rows: Sequence[Sequence[str]], left: Container[int]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            text.ljust(width) if index in left else text.rjust(width)
            for index, (text, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
