"""Finds names that may be two spellings of one person's. They come folded, as keys."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

# "ada lovelace" and "ada lovelase" reach this; "ada" and "adam" do not.
_ALIKE = 0.87


def similar_pairs(
    new: Mapping[int, str], known: Mapping[int, str], most: int
) -> list[tuple[int, int]]:
    """Pairs up to `most` of the new names each with a known one."""
    by_beginning: dict[tuple[str, str], list[int]] = {}
    for number, name in known.items():
        for beginning in _beginnings(name):
            by_beginning.setdefault(beginning, []).append(number)
    pairs = []
    for number, name in new.items():
        others = (other for each in _beginnings(name) for other in by_beginning.get(each, ()))
        if found := next((other for other in others if are_similar(name, known[other])), None):
            pairs.append((number, found))
        if len(pairs) == most:
            break
    return pairs


def _beginnings(name: str) -> Iterator[tuple[str, str]]:
    """Only names that share one of these are compared. "Player 1" shares none with "Player 2"."""
    digits = "".join(filter(str.isdigit, name))
    return ((word[:3], digits) for word in name.split() if len(word.rstrip(".")) > 1)


def are_similar(one: str, other: str) -> bool:
    """Whether they differ only by order, by words left out or cut to initials, or by a slip."""
    shorter, longer = sorted((one, other), key=len)
    left = longer.replace("-", " ").split()
    for word in sorted(shorter.replace("-", " ").replace(".", " ").split(), key=len, reverse=True):
        twin = next((each for each in left if word in (each, each[0])), None)
        if twin is None:
            matcher = SequenceMatcher(None, one, other)
            return matcher.quick_ratio() >= _ALIKE and matcher.ratio() >= _ALIKE
        left.remove(twin)
    return True
