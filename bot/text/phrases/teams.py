"""What an organiser types after /team: a list of players, or a change in a few words."""

import re
from collections.abc import Collection
from typing import NamedTuple

from bot.text.team_names import known_name, split_name

_RULINGS = "withdraw|return|bye|forfeit|postpone"
_DEAL = re.compile(r"(?i)deal(?: (?:into )?([0-9]{1,4})(?: teams)?)?")
_RULING = re.compile(
    f"(?i)({_RULINGS})(?:e?s|e?d)?(?: (full|half|zero))?(?: (?:in )?(?:round )?([0-9]{{1,2}}))?"
)
# Each group is named after an option of /team.
_VERB_FIRST = tuple(
    re.compile(f"(?i){pattern}")
    for pattern in (
        f"(?P<action>{_RULINGS}) (?P<name>[^,]+?)(?: (?:in )?round (?P<round>[0-9]{{1,2}}))?",
        "(?:add|put) (?P<players>.+) (?:to|in|into) (?P<name>.+)",
        "move (?P<move>.+) to (?P<name>.+)",
        "(?:remove|drop|delete) (?P<remove>.+) from (?P<name>.+)",
        "rename (?P<name>.+?) (?:to|as) (?P<rename>.+)",
        "(?:make )?(?P<captain>.+?) (?:is )?(?:the )?captain of (?P<name>.+)",
    )
)
_DELETE = re.compile(r"(?i)(?:remove|drop|delete) ([^,]+)")
_BEFORE_VERB = re.compile(r"(?i)([^,\n]{1,60}?) (?:add|remove|drop|delete|rename|captain) ")
_AFTER_NAME = tuple(
    re.compile(f"(?is){pattern}")
    for pattern in (
        r"(?:add\s|\+)\s*(?P<players>.+)",
        r"(?:remove|drop|delete)\s+(?P<remove>.+)",
        r"rename\s+(?:to\s+)?(?P<rename>.+)",
        r"captain(?:\s+is\s|\s*:|\s)\s*(?P<captain>[^,\n]+)",
        r"(?:make )?(?P<captain>[^,\n]+?) (?:is |as )?(?:the )?captain",
    )
)
_CAPTAIN_MARK = re.compile(r"(?i) ?\((?:c|capt\.?|captain|kapitány|kaptan)\)")
_NUMBERING = re.compile(r"(?:^|,? )[0-9]{1,2}[.)] ?(?=[^\W\d]|[<@])")
_LONGEST_CHANGE = 500


class Request(NamedTuple):
    options: dict[str, str]
    # The end of the team's name is a guess.
    guessed: bool = False
    # It makes no sense of a new team, so an unknown name is a slip.
    needs_team: bool = False


def read(text: str, teams: Collection[str], players: Collection[str] = ()) -> Request:
    if found := _DEAL.fullmatch(text):
        return Request({"action": "deal", **({"count": found[1]} if found[1] else {})})
    is_change = ":" not in text and not known_name(text, teams)
    if is_change and (options := _first_fit(_VERB_FIRST, text)):
        return Request(options, needs_team=True)
    if is_change and (found := _DELETE.fullmatch(text)):
        return Request({"action": "withdraw", "name": found[1]})
    before_verb = _BEFORE_VERB.match(text) if is_change else None
    name, rest, guessed = split_name(
        text, [*teams, *(before_verb.groups() if before_verb else ())], players
    )
    if found := _RULING.fullmatch(rest):
        ruling = {"name": name, "action": found[1].lower(), "worth": found[2], "round": found[3]}
        return Request({key: value for key, value in ruling.items() if value})
    if options := _first_fit(_AFTER_NAME, rest):
        return Request({"name": name, **options}, needs_team=True)
    return Request({"name": name, **({"players": rest} if rest else {})}, guessed)


def _first_fit(patterns: Collection[re.Pattern[str]], text: str) -> dict[str, str]:
    fits = (each.fullmatch(text) for each in patterns if len(text) <= _LONGEST_CHANGE)
    found = next(filter(None, fits), None)
    return {key: value for key, value in found.groupdict().items() if value} if found else {}


def roster(text: str) -> tuple[str, str]:
    """Returns the list as an entry list, and the player who is marked `(c)`, if any."""
    if "\n" not in text:
        if len(numbered := _NUMBERING.split(text)) > 2:
            text = "\n".join(numbered[1:] if not numbered[0] else numbered)
        text = re.sub(r",? (?:and|&|és|ve) ", ", ", text)
        # An entry list reads "Ada, Ben 1500" as one player, surname first, but a team has several.
        if text.count(",") == 1 and not re.search('[;"“]', text):
            text = re.sub(r",(?= ?[^\W\d])", ";", text)
    before, *after = _CAPTAIN_MARK.split(text)
    marked = re.split(r"[,;\n]", before)[-1] if after else ""
    captain = re.sub(r"^\s*[0-9]{1,2}[.)]|\(?\b[0-9]{3,4}\b\)?", "", marked)
    return "".join([before, *after]), captain.strip()
