"""Crosstables for tests: written out by hand, or drawn at random."""

from engine.crosstable import Card, Cell, Colour, Crosstable, Mark, Scoring

MARKS = {
    "1": Mark.WIN,
    "=": Mark.DRAW,
    "0": Mark.LOSS,
    "+": Mark.FORFEIT_WIN,
    "-": Mark.FORFEIT_LOSS,
    "?": Mark.PENDING,
    "U": Mark.PAIRING_BYE,
    "F": Mark.FULL_BYE,
    "H": Mark.HALF_BYE,
    "Z": Mark.ZERO_BYE,
}
STANDARD = Scoring()


def table_of(*rows, scoring=STANDARD, planned=None, round_robin=False, ratings=None):
    """A row a player: `2w1 H 3b?` is a win with White over 2, a half bye and a game in play."""

    def cell(text):
        mark = MARKS[text[-1]]
        if len(text) == 1:
            return Cell(mark, scoring.points(mark))
        colour = Colour.WHITE if text[-2] == "w" else Colour.BLACK
        return Cell(mark, scoring.points(mark), int(text[:-2]), colour)

    cards = tuple(
        Card(n, ratings[n - 1] if ratings else 2000 - 10 * n, tuple(map(cell, row.split())))
        for n, row in enumerate(rows, 1)
    )
    return Crosstable(cards, scoring, planned or len(cards[0].cells), round_robin)


def random_table(random, *, round_robin=False, scoring=STANDARD, rounds_left=0):
    count = random.randint(5, 9) if round_robin else random.randint(6, 20)
    rows = {player: [] for player in range(1, count + 1)}
    rounds = list(_all_play_all(random, count))
    played = len(rounds) - rounds_left if round_robin else random.randint(2, min(len(rounds), 9))
    for pairs in rounds[:played]:
        for white, black in pairs:
            if count + 1 in (white, black):
                rows[min(white, black)].append("Z" if round_robin else "U")
            elif not round_robin and random.random() < 0.15 and [white, black] not in pairs[:2]:
                rows[white].append(random.choice("ZZHF"))
                rows[black].append(random.choice("ZZH"))
            else:
                result = random.choice(["10", "01", "=="] * 4 + ["+-", "-+", "--"])
                rows[white].append(f"{black}w{result[0]}")
                rows[black].append(f"{white}b{result[1]}")
    return table_of(
        *map(" ".join, rows.values()),
        scoring=scoring,
        planned=played + rounds_left,
        round_robin=round_robin,
        ratings=[random.randint(1400, 2600) for _ in rows],
    )


def _all_play_all(random, count):
    circle = list(range(1, count + count % 2 + 1))
    random.shuffle(circle)
    for _ in circle[1:]:
        yield [random.sample([circle[i], circle[-1 - i]], 2) for i in range(len(circle) // 2)]
        circle.insert(1, circle.pop())
