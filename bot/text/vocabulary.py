"""The few plain words that commands understand in every language that has a catalogue."""

from functools import cache

from babel import Locale

from bot.text.folding import fold
from bot.text.wording import LANGUAGES, words_for


@cache
def meanings(*english: str) -> dict[str, str]:
    """Maps each folded translation of these words (`typed-WORD`) to the English word."""
    return {
        spelling: word
        for language in LANGUAGES
        for word in english
        for spelling in fold(words_for(language)(f"typed-{word}")).split()
    }


def language_named(text: str) -> str | None:
    """Returns `hu` for `HU`, `Hungarian` or `magyar`."""
    for code in LANGUAGES:
        names = (Locale(code).get_language_name(language) or code for language in LANGUAGES)
        if fold(text) in (code, *map(fold, names)):
            return code
    return None
