"""Small report files, laid out by hand."""


def player(number, name, rating="", *rounds):
    cells = "".join(f"  {cell:>8}" for cell in rounds)
    return f"001 {number:4} m    {name:33} {rating:>4} HUN {'':22}  0.0 {number:4}{cells}"


PLAYERS = (
    player(1, "Sample, Ada", 2100, "3 w 1", "2 b ="),
    player(2, "Sample, Ben", 2000, "4 b +", "1 w ="),
    player(3, "Sample, Cleo", 1900, "1 b 0", "5 w 1"),
    player(4, "Sample, Dev", "", "2 w -", "0000 - H"),
    player(5, "Sample, Eli", 1700, "0000 - U", "3 b 0"),
)


def file(*records, players=PLAYERS):
    """The players are on lines 2 onwards, and the records follow them."""
    return "\n".join(("012 Sample Open", *players, *records, "")).encode()
