"""The posts that stay up in a chat and are edited as the tournament moves."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import partial
from zoneinfo import ZoneInfo

from bot.chat.paging import batches, pages
from bot.chat.replies import PAGE_CHARACTERS, AnyButton, Button, Message, StartButton, Style
from bot.model.club import Club, ClubChat
from bot.model.tournament import Tournament
from bot.storage.outbox import Post
from bot.text.wording import Words
from bot.views import (
    autopilot,
    board_figures,
    buttons,
    entries,
    game_times,
    games,
    prizes,
    ratings,
    reports,
    rules,
    schedule,
    site_links,
    site_notices,
    teams,
    web_links,
)
from bot.views.bracket import stage_name
from bot.views.statements import few
from engine.decisions import waiting_list
from engine.decisions.rounds import not_checked_in
from engine.formats.swiss_reasons import METHOD_NOTES
from engine.tournament.games import Round

# Room for a board's results, so that a page holds the same boards however many are in.
_RESULT_ROOM = 22
_UTC = ZoneInfo("UTC")
_PAGE_ROOM = PAGE_CHARACTERS - 450


class PostKind(StrEnum):
    ENTRY = "entry"
    ROUND = "round"
    # The rounds of the sections that were paired together.
    SECTION_ROUNDS = "section-rounds"
    CLAIMS = "claims"
    DISPUTE = "dispute"
    CALL = "call"
    # It needs the members' details, so the sender words it with `prize_post`.
    PRIZES = "prizes"
    STANDINGS = "standings"
    RATING_QUESTION = "rating-question"


# Only the autopilot puts these up. Until it has, a change has nothing to bring up to date.
POSTED_BY_AUTOPILOT = frozenset({PostKind.CALL, PostKind.STANDINGS})


def post_pages(club: Club, tournament: Tournament, chat: ClubChat, post: Post) -> list[Message]:
    """Returns the pages of a post, or none if there is nothing to say."""
    return [
        page for each in _VIEWS[post.kind](club, tournament, chat, post) for page in pages(each)
    ]


def entry_message(words: Words, club: Club, tournament: Tournament) -> Message:
    state, button = tournament.state, buttons.maker(words, tournament)
    if tournament.log.is_void:
        return Message((words("entry-cancelled"),), tournament.title)
    names = [tournament.name(player) for player in state.active]
    blocks = [*rules.announced(words, tournament)]
    blocks.append(prizes.announcement(words, tournament))
    blocks.append(schedule.timetable(words, state))
    if by_teams := tournament.rules.by_teams:
        blocks += teams.entry_lines(words, tournament)
    if not (by_teams and state.teams):
        blocks.append(words("entrants", count=len(names), names=few(words, names, 16)))
    blocks.append(entries.waiting_line(words, tournament))
    rows: tuple[tuple[AnyButton, ...], ...] = ()
    has_room = state.start is None or tournament.rules.takes_absences
    if has_room and not state.final and not state.entries_closed:
        label = "join-waiting-list" if waiting_list.is_full(state) else "join"
        row = [button(label, "register", Style.PRIMARY)]
        if state.settings.check_in and state.start is None:
            row.append(button("check-in", "here", round=1))
            missing = [tournament.name(player) for player in not_checked_in(state)]
            blocks.append(words("not-checked-in", names=few(words, missing, 16)) if missing else "")
        privately = StartButton(words("button-join-privately"), f"{club.key}-{tournament.id}")
        joins = teams.join_rows(words, tournament) if by_teams else []
        if joins and not state.start:
            row += teams.next_round_row(words, tournament)
        rows = (*map(tuple, joins), tuple(row), (privately,))
    return Message(tuple(filter(None, blocks)), tournament.title, rows)


def round_title(words: Words, tournament: Tournament, number: int) -> str:
    state = tournament.state
    if bracket := tournament.rules.bracket(state):
        return f"{tournament.title} · {stage_name(words, bracket, number)}"
    planned = tournament.rules.planned_rounds(state)
    return words("round-title", title=tournament.title, round=number, rounds=planned)


def round_messages(
    words: Words,
    tournament: Tournament,
    round_: Round,
    *,
    draft: bool = False,
    zone: ZoneInfo = _UTC,
) -> list[Message]:
    """The round's post and /pairings show the same, so it is worded once for both."""
    if draft:
        return _round_messages(words, tournament, round_, True, zone)
    word = partial(_round_messages, words, tournament, round_, False, zone)
    return [*tournament.memo.value("round", (words, round_.number, zone), word)]


def _round_messages(
    words: Words, tournament: Tournament, round_: Round, draft: bool, zone: ZoneInfo
) -> list[Message]:
    settings = tournament.state.settings
    link_room = site_links.LINK_ROOM * settings.games if settings.online else 0
    lines = teams.round_lines if tournament.rules.by_teams else games.board_lines
    figures = board_figures.for_round(words, tournament, round_)
    time_of = partial(game_times.agreed_time, words, tournament, zone=zone)
    boards = batches(
        lines(words, tournament, round_, figures.name, time_of),
        lambda board: len(board[0]) + _RESULT_ROOM + link_room,
        _PAGE_ROOM,
    )
    entitle = partial(round_title, words, tournament, round_.number)
    title = tournament.round_memo.value("title", (words, round_.number), entitle)
    if draft:
        title = words("draft-title", title=title)
    messages = [
        Message(
            ("\n".join(f"{names} · {result}" if result else names for names, result in batch),),
            f"{title} ({number}/{len(boards)})" if len(boards) > 1 else title,
        )
        for number, batch in enumerate(boards, 1)
    ]
    notes = [
        *games.bye_lines(words, tournament, round_),
        *teams.bye_lines(words, tournament, round_),
        figures.key,
    ]
    if round_.method in METHOD_NOTES:
        notes.append(words.statement(METHOD_NOTES[round_.method]))
    notes.append(schedule.date_line(words, tournament.state, round_.number))
    if round_.number == tournament.state.round_number:
        notes.append(schedule.next_date(words, tournament.state))
    start = tournament.state.start
    if round_.number == 1 and start and start.by_lot:
        notes.append(words("order-by-lot"))
    notes += entries.round_notes(words, tournament, round_)
    notes += site_notices.round_notes(words, tournament, round_)
    footer, rows = ("", []) if draft else _round_footer(words, tournament, round_, len(boards))
    blocks = tuple(filter(None, (*messages[-1].blocks, *notes, footer)))
    messages[-1] = Message(blocks, messages[-1].title, tuple(map(tuple, rows)))
    return messages


def _round_footer(
    words: Words, tournament: Tournament, round_: Round, pages: int
) -> tuple[str, list[list[Button]]]:
    state = tournament.state
    still_open = len(round_.open_games)
    current = round_.number == state.round_number and not state.final
    # The buttons stay after the last result, for whoever wants to confirm or correct it.
    rows = buttons.claims(words, tournament, round_.number) if still_open or current else []
    if current and (coming := teams.next_round_row(words, tournament)):
        rows.append(coming)
    if current:
        standings = buttons.maker(words, tournament)("standings", "standings", glance=True)
        rows.append([standings, *buttons.next_step(words, tournament)])
    if arrange := game_times.round_row(words, tournament, round_.games):
        rows.append(arrange)
    if still_open:
        # A count on the last page would make each result on another page cost two edits.
        return words("round-open-paged" if pages > 1 else "round-open", count=still_open), rows
    return words("round-complete") if current else "", rows


def _entry(club: Club, tournament: Tournament, chat: ClubChat, post: Post) -> list[Message]:
    return [entry_message(club.words, club, tournament)]


def _round(club: Club, tournament: Tournament, chat: ClubChat, post: Post) -> list[Message]:
    if post.number > tournament.state.round_number:
        return [Message((club.words("round-taken-back", round=post.number),), tournament.title)]
    *first, last = round_messages(
        club.words, tournament, tournament.state.rounds[post.number - 1], zone=club.zone
    )
    link = tuple(web_links.row(club.words, club.publication(tournament.parent or tournament.id)))
    return [*first, replace(last, buttons=(*last.buttons, link)) if link else last]


def _sections_gone(club: Club, tournament: Tournament, chat: ClubChat, post: Post) -> list[Message]:
    return [Message((club.words("sections-taken-back"),), tournament.title)]


_VIEWS: dict[str, Callable[[Club, Tournament, ClubChat, Post], list[Message]]] = {
    PostKind.ENTRY: _entry,
    PostKind.ROUND: _round,
    PostKind.SECTION_ROUNDS: _sections_gone,
    PostKind.CLAIMS: reports.claims_post,
    PostKind.DISPUTE: reports.dispute_post,
    PostKind.RATING_QUESTION: ratings.question_post,
    PostKind.CALL: autopilot.call_post,
    PostKind.STANDINGS: autopilot.standings_post,
}
