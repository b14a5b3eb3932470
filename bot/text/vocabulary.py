"""The few plain words that commands understand in every language that has a catalogue."""

from functools import cache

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
