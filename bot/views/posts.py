"""The posts that stay up in a chat and are edited as the tournament moves."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from bot.club import Club, ClubChat
from bot.competition import Competition
from bot.paging import batches, pages
from bot.replies import PAGE_CHARACTERS, AnyButton, Button, Message, StartButton, Style
from bot.storage.outbox import Post
from bot.views import autopilot, buttons, games, reports, rules, schedule, site_links, site_notices
from bot.views.bracket import stage_name
from bot.views.statements import few
from bot.wording import Words
from engine.formats.swiss_reasons import METHOD_NOTES
from engine.tournament.games import Round
from engine.tournament.rounds import not_checked_in

# Room for a board's results, so that a page holds the same boards however many are in.
_RESULT_ROOM = 22
_PAGE_ROOM = PAGE_CHARACTERS - 450


class PostKind(StrEnum):
    ENTRY = "entry"
    ROUND = "round"
    CLAIMS = "claims"
    DISPUTE = "dispute"
    CALL = "call"
    STANDINGS = "standings"


# Only the autopilot puts these up. Until it has, a change has nothing to bring up to date.
POSTED_BY_AUTOPILOT = frozenset({PostKind.CALL, PostKind.STANDINGS})


def post_pages(club: Club, competition: Competition, chat: ClubChat, post: Post) -> list[Message]:
    """Empty if there is nothing to say after all."""
    return [
        page for each in _VIEWS[post.kind](club, competition, chat, post) for page in pages(each)
    ]


def entry_message(words: Words, club: Club, competition: Competition) -> Message:
    state, button = competition.state, buttons.maker(words, competition)
    if competition.log.is_void:
        return Message((words("entry-cancelled"),), competition.title)
    names = [competition.name(player) for player in state.active]
    blocks = [*rules.announced(words, competition)]
    blocks.append(schedule.timetable(words, state))
    blocks.append(words("entrants", count=len(names), names=few(words, names, 16)))
    rows: tuple[tuple[AnyButton, ...], ...] = ()
    has_room = state.start is None or competition.rules.free_pairing
    if has_room and not state.final and not state.entries_closed:
        row = [button("join", "register", Style.PRIMARY)]
        if state.settings.check_in and state.start is None:
            row.append(button("check-in", "here", round=1))
            missing = [competition.name(player) for player in not_checked_in(state)]
            blocks.append(words("not-checked-in", names=few(words, missing, 16)) if missing else "")
        privately = StartButton(words("button-join-privately"), f"{club.key}-{competition.id}")
        rows = (tuple(row), (privately,))
    return Message(tuple(filter(None, blocks)), competition.title, rows)


def round_title(words: Words, competition: Competition, number: int) -> str:
    state = competition.state
    if bracket := competition.rules.bracket(state):
        return f"{competition.title} · {stage_name(words, bracket, number)}"
    planned = competition.rules.planned_rounds(state)
    return words("round-title", title=competition.title, round=number, rounds=planned)


def round_messages(
    words: Words, competition: Competition, round_: Round, *, draft: bool = False
) -> list[Message]:
    settings = competition.state.settings
    link_room = site_links.LINK_ROOM * settings.games if settings.online else 0
    boards = batches(
        games.board_lines(words, competition, round_),
        lambda board: len(board[0]) + _RESULT_ROOM + link_room,
        _PAGE_ROOM,
    )
    title = round_title(words, competition, round_.number)
    if draft:
        title = words("draft-title", title=title)
    messages = [
        Message(
            ("\n".join(f"{names} · {result}" if result else names for names, result in batch),),
            f"{title} ({number}/{len(boards)})" if len(boards) > 1 else title,
        )
        for number, batch in enumerate(boards, 1)
    ]
    notes = [*games.bye_lines(words, competition, round_)]
    if round_.method in METHOD_NOTES:
        notes.append(words.statement(METHOD_NOTES[round_.method]))
    notes.append(schedule.date_line(words, competition.state, round_.number))
    if round_.number == competition.state.round_number:
        notes.append(schedule.next_date(words, competition.state))
    start = competition.state.start
    if round_.number == 1 and start and start.by_lot:
        notes.append(words("order-by-lot"))
    notes += site_notices.round_notes(words, competition, round_)
    footer, rows = ("", []) if draft else _round_footer(words, competition, round_, len(boards))
    blocks = tuple(filter(None, (*messages[-1].blocks, *notes, footer)))
    messages[-1] = replace(messages[-1], blocks=blocks, buttons=tuple(map(tuple, rows)))
    return messages


def _round_footer(
    words: Words, competition: Competition, round_: Round, pages: int
) -> tuple[str, list[list[Button]]]:
    state = competition.state
    still_open = sum(game.is_open for game in round_.games)
    current = round_.number == state.round_number and not state.final
    # The buttons stay after the last result, for whoever wants to confirm or correct it.
    rows = buttons.claims(words, competition, round_.number) if still_open or current else []
    if current:
        standings = buttons.maker(words, competition)("standings", "standings", glance=True)
        rows.append([standings, *buttons.next_step(words, competition)])
    if still_open:
        # A count on the last page would make each result on another page cost two edits.
        return words("round-open-paged" if pages > 1 else "round-open", count=still_open), rows
    return words("round-complete") if current else "", rows


def _entry(club: Club, competition: Competition, chat: ClubChat, post: Post) -> list[Message]:
    return [entry_message(club.words, club, competition)]


def _round(club: Club, competition: Competition, chat: ClubChat, post: Post) -> list[Message]:
    if post.number > competition.state.round_number:
        return [Message((club.words("round-taken-back", round=post.number),), competition.title)]
    return round_messages(club.words, competition, competition.state.rounds[post.number - 1])


_VIEWS: dict[str, Callable[[Club, Competition, ClubChat, Post], list[Message]]] = {
    PostKind.ENTRY: _entry,
    PostKind.ROUND: _round,
    PostKind.CLAIMS: reports.claims_post,
    PostKind.DISPUTE: reports.dispute_post,
    PostKind.CALL: autopilot.call_post,
    PostKind.STANDINGS: autopilot.standings_post,
}
