"""Turns text that is no command into a command line, by asking each reader in turn."""

from bot.chat import command_line
from bot.chat.platform import Update
from bot.commands.anyone import near_misses, plain_words
from bot.commands.anyone.plan import read_plain_question
from bot.commands.common.answers import Question
from bot.commands.common.heard import Heard, Reader
from bot.commands.organisers.desk import read_slips
from bot.commands.organisers.draft_words import read_change
from bot.commands.registry import COMMANDS
from bot.text import names
from bot.text.phrases.errands import Errand, errand, rating_to_join_with
from bot.text.wording import Words

_NAMES = {command.name: command.name for command in COMMANDS}


def is_plain_text(update: Update) -> bool:
    line = update.line.strip()
    if update.pressed or line.startswith("/"):
        return not update.pressed and command_line.split(line)[0] in near_misses.MEANT
    # A platform's own form sends the bare name of its command.
    return update.overheard or (bool(line) and line not in _NAMES)


async def _command_without_slash(heard: Heard) -> str | None:
    named = command_line.split(heard.text)[0] in _NAMES
    return heard.text if named and not heard.in_group else None


async def _join_with_rating(heard: Heard) -> str | None:
    rating = None if heard.in_group else rating_to_join_with(heard.text)
    return command_line.write("register", {"rating": rating}) if rating else None


async def _file_with_caption(heard: Heard) -> str | None:
    is_command = command_line.split(heard.text)[0] in _NAMES
    return "import" if heard.update.attachment and not (heard.in_group or is_command) else None


async def _mistyped_command(heard: Heard) -> str | None:
    """Passes on a single word that is close to a command, so that the refusal names it."""
    word = heard.text
    close = word.isalpha() and len(word) > 5 and names.nearest(word, _NAMES)
    return word if close and not heard.in_group else None


READERS: tuple[Reader, ...] = (
    near_misses.read,
    _file_with_caption,
    _join_with_rating,
    plain_words.clear_result,
    read_slips,
    read_change,
    plain_words.clear_time,
    plain_words.time_zone,
    _command_without_slash,
    read_plain_question,
    plain_words.doubtful_result,
    plain_words.doubtful_time,
    plain_words.look_up,
    plain_words.doubtful_ruling,
    _mistyped_command,
)


async def line_for(heard: Heard) -> str | None:
    for reader in READERS:
        if line := await reader(heard):
            return line
    return None


def not_understood(words: Words, text: str, *, has_club: bool) -> Question:
    """Offers what the text seems to ask for, as a guess must change nothing by itself."""
    guess = errand(text) if has_club else None
    if guess not in (None, Errand.COURTESY):
        button = command_line.button(words(f"button-errand-{guess}"), str(guess))
        return Question(words("errand-meant"), [[button]])
    shown = ("me", "standings", "help") if has_club else ("help",)
    buttons = [command_line.button(words(f"button-{name}"), name) for name in shown]
    said = words("courtesy") if guess else words("not-understood", club=has_club)
    return Question(said, [buttons])
