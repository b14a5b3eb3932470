"""What a rating officer would refuse in a report, each with the command that mends it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.chat import command_line
from bot.files.rating_reports.section import Section
from bot.text import markup
from engine.statements import Statement

_SHOWN_NAMES = 8
_EXAMPLES = {
    "city": "Leeds",
    "federation": "ENG",
    "arbiter": "Rook, Alma",
    "time": "90+30",
    "start_date": "2031-03-01",
    "end_date": "2031-03-02",
    "round_dates": "2031-03-01, 2031-03-02",
    "us_affiliate": "A1234567",
    "us_director": "12345678",
    "us_state": "MA",
    "us_zip": "02139",
}
_US_SETTINGS = ("us_affiliate", "us_director", "city", "us_state", "us_zip")


@dataclass(frozen=True)
class ReportNotReady(Statement):
    # fide or us
    body: str


@dataclass(frozen=True)
class ReportReady(Statement):
    pass


@dataclass(frozen=True)
class ReportSection(Statement):
    title: str


@dataclass(frozen=True)
class ReportLacksSetting(Statement):
    option: str
    command: str


@dataclass(frozen=True)
class ReportLacksIds(Statement):
    option: str
    count: int
    names: str
    command: str


@dataclass(frozen=True)
class ReportSharesId(Statement):
    names: str
    command: str


@dataclass(frozen=True)
class ReportGamesOpen(Statement):
    count: int


@dataclass(frozen=True)
class ReportUnfinished(Statement):
    pass


@dataclass(frozen=True)
class ReportDatesReversed(Statement):
    pass


@dataclass(frozen=True)
class ReportPenalties(Statement):
    count: int


@dataclass(frozen=True)
class ReportNamesGuessed(Statement):
    count: int
    example: str
    command: str


def for_fide(section: Section) -> list[Statement]:
    texts = section.texts
    known = {
        "city": texts.get("city"),
        "federation": _is_code(texts.get("federation")),
        "arbiter": texts.get("arbiter"),
        "round_dates": all(section.round_days[: section.tournament.state.round_number]),
    }
    faults = [*_lacking(section, known), *_faults(section, "fide_id")]
    return _verdict("fide", faults, [section])


def for_us_chess(sections: Sequence[Section]) -> list[Statement]:
    """The event's own settings may be on any of its sections."""
    known = {name: any(name in each.texts for each in sections) for name in _US_SETTINGS}
    faults = list(_lacking(sections[0], known))
    for section in sections:
        own = list(_faults(section, "us_id"))
        results = (game.counted for game in section.tournament.state.games())
        if count := sum(bool(result and result.is_penalty) for result in results):
            own.append(ReportPenalties(count))
        heading = [ReportSection(section.tournament.title)] if own and len(sections) > 1 else []
        faults += [*heading, *own]
    return _verdict("us", faults, sections)


def _is_code(text: str | None) -> bool:
    return text is not None and len(text) == 3 and text.isalpha()


def _verdict(body: str, faults: list[Statement], sections: Sequence[Section]) -> list[Statement]:
    said: list[Statement] = [ReportNotReady(body), *faults] if faults else [ReportReady()]
    guessed = [(s, p) for s in sections for p in s.players if s.is_name_guessed(p)]
    if guessed:
        section, player = guessed[0]
        name = section.formal_name(player)
        command = _player_command(section, player, family_name=name.partition(",")[0])
        said.append(ReportNamesGuessed(len(guessed), name, command))
    return said


def _lacking(section: Section, known: Mapping[str, object]) -> Iterator[Statement]:
    for name, value in known.items():
        if not value:
            yield ReportLacksSetting(name, markup.code(f"/set {name} {_EXAMPLES[name]}"))


def _faults(section: Section, id_name: str) -> Iterator[Statement]:
    state = section.tournament.state
    known = {"time": state.settings.time, "start_date": section.start, "end_date": section.end}
    yield from _lacking(section, known)
    if section.start and section.end and section.end < section.start:
        yield ReportDatesReversed()
    holders: dict[str | None, list[int]] = defaultdict(list)
    for player in section.players:
        holders[getattr(section.details_of(player), id_name)].append(player)
    if without := holders.pop(None, []):
        command = _player_command(section, without[0], **{id_name: "12345678"})
        yield ReportLacksIds(id_name, len(without), _names(section, without), command)
    for players in [each for each in holders.values() if len(each) > 1][:_SHOWN_NAMES]:
        command = _player_command(section, players[-1], **{id_name: "12345678"})
        yield ReportSharesId(_names(section, players), command)
    if games := state.open_games():
        yield ReportGamesOpen(len(games))
    if not state.final:
        yield ReportUnfinished()


def _names(section: Section, players: Sequence[int]) -> str:
    shown = [section.tournament.name(player) for player in players[:_SHOWN_NAMES]]
    return "; ".join([*shown, "…"] if players[_SHOWN_NAMES:] else shown)


def _player_command(section: Section, player: int, **options: str) -> str:
    name = section.tournament.names[player]
    typed = name if len(section.tournament.called(name)) == 1 else command_line.ref(player)
    return markup.code(f"/player {typed} {command_line.write('', options).strip()}")
