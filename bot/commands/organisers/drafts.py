"""A draft from `/pair preview`: showing it, and changing it by taps."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from bot.chat import command_line
from bot.chat.paging import in_rows, shorten
from bot.chat.replies import SELECT_CHOICES, Button, Reply, Select, Style
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.commands.common.declaration import BoardNumber, Command, InTournament, PageNumber
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.storage import drafts as stored_drafts
from bot.views import buttons, posts
from bot.views.advice import format_advice
from bot.views.rule_warnings import other_round_count
from bot.views.statements import few, word
from bot.work import drafts
from bot.work.drafts import Draft
from engine.crosstable import Colour
from engine.decisions import results, rounds
from engine.decisions.drafts import Edit, EditKind, can_edit, can_move, warnings
from engine.decisions.roster import RoundAlreadyPaired
from engine.tournament.games import Game

MOST_EDITS = 50
_MOST_WARNINGS = 10


class DraftArguments(InTournament, frozen=True):
    do: Literal["show", "boards", "board", "swap", "colours", "move", "undo"] = "show"
    # The digest of the draft that the button stands under.
    of: str = ""
    round: Annotated[int, Field(ge=1, le=1000)] = 1
    who: BoardNumber = None
    to: BoardNumber = None
    page: PageNumber = None


def preview(call: Call, draft: Draft, *, outdated: bool = False) -> Reply:
    """Shows the draft, and keeps it for the changes that may follow."""
    words, tournament, trial = call.words, draft.tournament, draft.tried(call)
    drafts.keep(call, draft)
    round_, state = trial.state.rounds[-1], tournament.state
    messages = posts.round_messages(words, trial, round_, draft=True)
    publish = buttons.maker(words, tournament)(
        "publish",
        "pair",
        Style.PRIMARY,
        round=round_.number,
        draft=draft.digest,
        rematches=draft.rematches or None,
    )
    advice, switch = format_advice(words, tournament)
    missing = rounds.not_checked_in(state) if state.settings.check_in and not state.start else ()
    absent = few(words, [tournament.name(player) for player in missing])
    warned = list(warnings(trial.state, draft.by_the_rules.rounds[-1])) if draft.edits else []
    notes = (
        words("not-checked-in", names=absent) if missing else "",
        _changed_boards(call, draft, trial),
        *(word(words, trial, each) for each in warned[:_MOST_WARNINGS]),
        words("draft-edits-lost") if draft.lost_edits else "",
        words("draft-outdated" if outdated else "draft"),
        advice,
        *other_round_count(words, trial, state.settings.rounds),
    )
    row = [command_line.answering(publish)]
    if can_edit(trial.state):
        row.append(_button(draft, words("button-edit-draft"), do="boards"))
    if draft.edits:
        row.append(_button(draft, words("button-undo"), do="undo"))
    if tournament.parent:
        event = command_line.ref(tournament.parent)
        label = words("button-whole-draft")
        row.append(
            command_line.answering(
                command_line.button(label, "pair", preview=True, tournament=event)
            )
        )
    last = messages[-1]
    rows = tuple(filter(None, (tuple(row), tuple(switch))))
    messages[-1] = replace(last, blocks=(*last.blocks, *filter(None, notes)), buttons=rows)
    return Reply(tuple(messages), ok=not outdated)


def _changed_boards(call: Call, draft: Draft, trial: Tournament) -> str:
    untouched = set(draft.by_the_rules.rounds[-1].games)
    changed = {game.board for game in trial.state.rounds[-1].games if game not in untouched}
    listed = few(call.words, [str(board) for board in sorted(changed)])
    return call.words("draft-changed", boards=listed, count=len(changed)) if changed else ""


def with_edit(call: Call, draft: Draft, edit: Edit) -> Draft:
    if len(draft.edits) >= MOST_EDITS:
        raise answers.Question(call.words("draft-too-many-edits", most=MOST_EDITS))
    if edit.kind is EditKind.MOVE and not draft.tournament.state.players[edit.player].fixed_board:
        call.notes.append(call.words("draft-fix-board-hint"))
    return replace(draft, edits=(*draft.edits, edit))


async def open_draft(call: Call, tournament: Tournament, *, rematches: bool = False) -> Draft:
    """Returns the draft that was last shown, which may have needed rematches."""
    stored = await stored_drafts.load(call.services.store.database, tournament)
    rematches = rematches or bool(stored and stored.rematches)
    return await drafts.next_draft(call, tournament, rematches=rematches)


async def tapped(call: Call, arguments: DraftArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    if arguments.round <= tournament.state.round_number:
        raise RoundAlreadyPaired(arguments.round)
    draft, action, player = await open_draft(call, tournament), arguments.do, arguments.who
    if arguments.of != draft.digest:
        call.notes.append(call.words("draft-moved-on"))
        return preview(call, draft)
    if action == "show":
        return preview(call, draft)
    if action == "undo":
        return preview(call, replace(draft, edits=draft.edits[:-1]))
    trial = draft.tried(call)
    games = [game for game in trial.state.rounds[-1].games if game.leg == 1]
    if action == "boards" or player is None:
        choices = [_button(draft, _line(trial, g), do="board", who=g.white) for g in games]
        return _choose(call, draft, arguments, call.words("draft-which-board"), choices)
    player = lookup.player(call, tournament, command_line.ref(player))
    game = results.own_games(trial.state, player, trial.state.round_number)[0]
    if action == "board":
        return _board(call, draft, trial, game)
    if action == "swap" and arguments.to:
        lookup.player(call, tournament, command_line.ref(arguments.to))
    if action == "colours" or arguments.to:
        edit = Edit(EditKind(action), player, arguments.to or 0)
        return preview(call, with_edit(call, draft, edit))
    others = [each for each in games if each.board != game.board]
    if action == "move":
        targets = [(_line(trial, each), each.board) for each in others]
    else:
        sides = [(f"{g.board}. ", g.side(colour)) for g in others for colour in Colour]
        sides += [("– ", (bye.player,)) for bye in trial.state.rounds[-1].byes if bye.unpaired]
        targets = [(board + trial.side_name(side), side[0]) for board, side in sides]
    choices = [_button(draft, label, do=action, who=player, to=to) for label, to in targets]
    question = call.words(f"draft-{action}-question", name=trial.name(player))
    return _choose(call, draft, arguments, question, choices)


def _board(call: Call, draft: Draft, trial: Tournament, game: Game) -> Reply:
    words = call.words
    offered = [_button(draft, words("button-swap-colours"), do="colours", who=game.white)]
    for side in map(game.side, Colour) if trial.rules.free_pairing else ():
        label = words("button-swap-player", name=shorten(trial.side_name(side), 20))
        offered.append(_button(draft, label, do="swap", who=side[0]))
    if can_move(trial.state):
        offered.append(_button(draft, words("button-move-board"), do="move", who=game.white))
    offered.append(_button(draft, words("button-desk-back")))
    return answers.reply(_line(trial, game, 80), buttons=in_rows(offered, 1))


def _choose(
    call: Call, draft: Draft, arguments: DraftArguments, question: str, choices: Sequence[Button]
) -> Reply:
    pages = in_rows(choices, SELECT_CHOICES) or ((),)
    page = min(arguments.page or 1, len(pages))
    turns = [
        _button(draft, label, do=arguments.do, who=arguments.who, page=to)
        for label, to in (("‹", page - 1), ("›", page + 1))
        if 1 <= to <= len(pages)
    ]
    return answers.reply(
        question,
        call.words("draft-typing-hint") if arguments.do == "boards" else "",
        select=Select(shorten(question, 100), pages[page - 1]),
        buttons=[[*turns, _button(draft, call.words("button-desk-back"))]],
    )


def _line(trial: Tournament, game: Game, name_length: int = 15) -> str:
    white, black = (shorten(trial.side_name(game.side(each)), name_length) for each in Colour)
    return f"{game.board}. {white} – {black}"


def _button(draft: Draft, label: str, **values: object) -> Button:
    tournament = draft.tournament
    place = {
        "of": draft.digest,
        "round": tournament.state.round_number + 1,
        "tournament": command_line.ref(tournament.id),
    }
    return command_line.answering(
        command_line.button(label, "draft", Style.NORMAL, **values | place)
    )


COMMAND = Command("draft", DraftArguments, Role.ORGANISER, tapped, listed=False)
