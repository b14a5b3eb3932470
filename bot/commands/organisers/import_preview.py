"""What /import shows before it adds a list: the players as read, or the columns to choose from."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import groupby

from pydantic import TypeAdapter

from bot.chat.paging import in_rows, shorten
from bot.chat.replies import BUTTON_LABEL_CHARACTERS, Button, Reply, Style
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.files.entry_list import Choices, Chosen, Entry, EntryList
from bot.files.entry_list.columns import NO_COLUMN
from bot.model.sections import ParentEvent
from bot.model.tournament import Tournament
from bot.storage import tokens
from bot.text import names
from bot.views.statements import few

CARRIED = TypeAdapter(tuple[Entry, ...])
# Of a longer list, the beginning and the end are shown.
_MOST_SHOWN = 60
_TABLE_KEPT = timedelta(days=1)


def carried(entries: Sequence[Entry]) -> str:
    return CARRIED.dump_json(tuple(entries), exclude_defaults=True).decode()


def numbers_given(tournaments: Sequence[Tournament]) -> int:
    return sum(each.state.last_player for each in tournaments)


def preview(
    call: Call,
    tournament: Tournament | None,
    title: str,
    found: EntryList,
    notes: Sequence[str],
    event: ParentEvent | None,
    *,
    divides: bool,
) -> Reply:
    """`divides` says that adding the list would give the tournament sections."""
    parts = event.sections if event else [tournament] if tournament else []
    words, since = call.words, numbers_given(parts)
    entries = found.entries
    known = {names.name_key(name) for each in parts for name in each.names.values()}
    repeated = [entry.name for entry in entries if names.name_key(entry.name) in known]
    fresh = [entry for entry in entries if names.name_key(entry.name) not in known]
    queue = [e for e in found.waiting if e.waiting and names.name_key(e.name) not in known]
    label = words("button-add-list", count=len(entries))
    buttons = [answers.again(call, label, Style.PRIMARY, since=since)]
    if repeated and fresh:
        label = words("button-add-new-only", count=len(fresh))
        buttons.append(answers.again(call, label, entries=carried([*fresh, *queue]), since=since))
    if divides:
        # A column of groups may be meant only for the prizes.
        together = carried([replace(each, section=None) for each in found.with_waiting_list])
        label = words("button-add-undivided")
        buttons.append(answers.again(call, label, entries=together, since=since))
    others = []
    if found.choices:
        label, table = words("button-choose-columns"), _kept(call, found.choices)
        others.append(answers.again(call, label, entries=None, table=table, choose=True))
    return answers.reply(
        words("import-understood", count=len(entries), rated=sum(bool(e.rating) for e in entries)),
        _listing(entries),
        *notes,
        words("import-repeats", names=few(words, repeated)) if repeated else "",
        words("import-into", title=tournament.title)
        if tournament
        else words("import-into-new", title=title),
        buttons=[buttons, others],
    )


def _listing(entries: Sequence[Entry]) -> str:
    shown = []
    is_grouped = len([*groupby(e.section for e in entries)]) == len({e.section for e in entries})
    section = None
    for place, entry in enumerate(entries, 1):
        name = " ".join(filter(None, (entry.details.title, entry.name)))
        line = f"{place}. {names.with_rating(name, entry.rating)}"
        if entry.team:
            line += f" · {entry.team}"
        if entry.section and not is_grouped:
            line += f" · {entry.section}"
        elif entry.section and entry.section != section:
            line = f"{entry.section}:\n{line}"
        section = entry.section
        shown.append(line)
    if len(shown) > _MOST_SHOWN:
        shown[_MOST_SHOWN - 10 : -10] = ["…"]
    return "\n".join(shown)


def which_column(call: Call, choices: Choices, chosen: Chosen, asked: str) -> Reply:
    """Asks which column has the names, or which the ratings."""
    words, table = call.words, _kept(call, choices)
    options = choices.names if asked == "name" else choices.ratings
    if not call.update.pressed:
        call.notes.append(words("import-column-options"))

    def button(label: str, value: str) -> Button:
        picked = {"name_column": chosen.name, f"{asked}_column": value}
        label = shorten(label, BUTTON_LABEL_CHARACTERS)
        return answers.again(call, label, entries=None, table=table, **picked)

    labels = [
        words("import-column", number=each.value.replace("+", " + "))
        if each.label[:2].lstrip("#").isdecimal()
        else each.label
        for each in options
    ]
    shown = [
        f"{label}: {'; '.join(each.examples) or words('import-column-hidden')}"
        for label, each in zip(labels, options, strict=True)
    ]
    buttons = [button(label, each.value) for label, each in zip(labels, options, strict=True)]
    if asked == "rating":
        buttons.append(button(words("button-no-ratings"), NO_COLUMN))
    question = words("import-which-column", asked=asked)
    reply = answers.reply(question, "\n".join(shown), buttons=in_rows(buttons, 2))
    return replace(reply, ok=False, replaces=call.update.pressed)


def _kept(call: Call, choices: Choices) -> str:
    """Stores the table once for all the buttons, and briefly, as it may hold dates of birth."""
    dated = call.now - tokens.LONG_BUTTONS_KEPT + _TABLE_KEPT
    token, row = tokens.keep_long_button(call.club.id, choices.table, dated)
    call.write(row)
    return token
