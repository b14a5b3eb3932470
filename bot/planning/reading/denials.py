"""Keeps what a question turns down, as in `no prize-giving`, from being read as a wish."""

import re

from bot.planning.reading.sentence import Sentence

_FORMAT = r"(?:round-robin|knockout) "
_BREAK = r"(?:lunch|dinner|prize) (?:gap )?"
_FEATURE = rf"(?:{_FORMAT}|(?:dinner|prize) (?:gap )?|online |child |double (?:round )?)"
# With more words before the thing, as in `not too long as a round robin`, it is no denial.
_MOST_WORDS_BETWEEN = 2


def apply_denials(sentence: Sentence) -> None:
    # The word may follow the thing: `lunch is not needed`.
    sentence.rewrite(
        rf"(?<!min )(?<!hour )({_BREAK}|online )(?:no |off |none-after )(?=$|, )", r"no \1"
    )
    sentence.rewrite(rf"(?!child )({_FEATURE})(?:instead-of-after |none-after )", r", no \1, ")
    sentence.rewrite(rf"(?:^|(?<=, ))off (?={_BREAK}|{_FEATURE})|instead-of (?={_FEATURE})", "no ")
    sentence.rewrite(rf"no ({_BREAK})or ({_BREAK})", r"no \1, no \2")
    has_choice = len(set(re.findall(rf"\b(?:{_FORMAT}|swiss )", sentence.line))) > 1

    def without(match: re.Match[str]) -> str:
        if sentence.words_before(match.start(1)) > _MOST_WORDS_BETWEEN:
            return match[0]
        # A small field would otherwise be advised the round robin that it has turned down.
        return ", swiss , " if match[1] == "round-robin " and not has_choice else ", "

    sentence.rewrite(rf"no ({_FEATURE})(?!money )", without)
