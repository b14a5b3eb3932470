"""Seeded near-misses of good input, for the readers of typed text."""

import os
from random import Random

SEEDS = range(int(os.environ.get("RANDOM_NIGHTS", "1")))
_ODDITIES = [*"0123456789 /+-.,:;|'\"%dghmpsİı²½٣–\n\0{", "99999999999", "00", "am", "\U0001f600"]


def garbled(samples, count, seed=1):
    luck = Random(seed)
    for _ in range(count):
        text = luck.choice(samples)
        for _ in range(luck.randint(1, 3)):
            start = luck.randint(0, len(text))
            insert = luck.choice(["", luck.choice(_ODDITIES), f" {luck.choice(samples)} "])
            text = text[:start] + insert + text[start + luck.randint(0, 2) :]
        yield text
    yield from (piece * 5000 for piece in ("1", "1 ", "1+", "sat ", "1h", "8h+", " ", "1-2,"))
