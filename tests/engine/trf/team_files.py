"""A small team report, laid out by hand: five teams on two boards, after one round."""

from tests.engine.trf.files import file, player

NAMES = ("Herons", "Kestrels", "Larks", "Owls", "Rooks")
_CELLS = ("5 w 1", "6 b =", "7 b 0", "0000 - Z", "1 b 0", "2 w =", "3 w 1", "0000 - +", "", "")
PLAYERS = tuple(player(n, f"Sample {n}", 2000, cell) for n, cell in enumerate(_CELLS, 1))


def team(number, name, *players, record="310"):
    start = f"310 {number:3} {name:64}" if record == "310" else f"013 {name:31}"
    return start + "".join(f" {n:4}" for n in players)


def team_lines(record="310"):
    return [team(n, name, 2 * n - 1, 2 * n, record=record) for n, name in enumerate(NAMES, 1)]


def team_file(*records, teams=None, players=PLAYERS):
    """The teams are on lines 12 to 16, and the records follow them."""
    return file(*(team_lines() if teams is None else teams), *records, players=players)
