"""/pair and /finish for all the sections of an event."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from bot.chat import command_line
from bot.chat.replies import Button, Reply, Style
from bot.commands.common import answers, lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.section_replies import extended, joined_reply
from bot.commands.organisers.pairing import FinishArguments, PairArguments
from bot.commands.refusals import refusal_message
from bot.commands.sections.each import Handler, Outcomes, in_each
from bot.model.sections import ParentEvent, is_quads, section_name
from bot.model.tournament import Tournament
from bot.text import names
from bot.views import buttons
from bot.views.statements import few
from bot.work import placing, sections
from engine.decisions import rounds
from engine.decisions.consequences import AlreadyFinished
from engine.decisions.roster import RoundAlreadyPaired
from engine.statements import Refusal

_MOST_OFFERS = 3


async def pair(call: Call, arguments: PairArguments, alone: Handler) -> Reply:
    # A change by hand is to one section's draft.
    event = None if arguments.change else await lookup.event(call, arguments.tournament)
    if event is None:
        tournament = await lookup.tournament(call, arguments.tournament)
        if not is_quads(tournament) or tournament.state.start:
            return await alone(call, arguments)
        if arguments.preview or arguments.change:
            call.unused("change", because="format")
            return await _quads_preview(call, tournament)
        event = await sections.split_into_quads(call, tournament)
        if left_out := [event.parent.name(player) for player in event.parent.state.active]:
            call.notes.append(call.words("not-in-quads", names=few(call.words, left_out)))
    playing = _with_players(event)
    await _ask_if_too_small(call, arguments, event)
    if arguments.preview or arguments.draft:
        drafts = await in_each(call, alone, arguments, playing, preview=True, draft=None)
        digest = hashlib.sha256(repr(drafts.answered and _lines(drafts)).encode()).hexdigest()[:8]
        if digest != arguments.draft:
            return _preview(call, arguments, drafts, digest)
    outcomes = await in_each(call, alone, arguments, playing, draft=None)
    empty = [section_name(each) for each in event.running if each not in playing]
    told = call.words("sections-empty", names=empty) if empty and not event.has_started else ""
    offers = await _offers_to_move(call, event, [s for s, _ in outcomes.refused])
    return _reply(call, outcomes, told, more=offers)


def _with_players(event: ParentEvent) -> list[Tournament]:
    running = event.running or event.sections
    return [each for each in running if each.state.players] or [running[0]]


def _lines(drafts: Outcomes) -> list[str]:
    """Returns the lines of the drafts' Publish buttons, which hold their digests."""
    rows = (reply.messages[-1].buttons[0] for _, reply in drafts.answered)
    return [row[0].line for row in rows if isinstance(row[0], Button)]


def _preview(call: Call, arguments: PairArguments, drafts: Outcomes, digest: str) -> Reply:
    label = call.words("button-publish")
    publish = answers.again(call, label, Style.PRIMARY, preview=None, draft=digest)
    footer = call.words("draft")
    for place, (section, reply) in enumerate(drafts.answered):
        bare = [
            replace(each, blocks=tuple(b for b in each.blocks if b != footer), buttons=())
            for each in reply.messages
        ]
        edit = [
            b for b in reply.messages[-1].buttons[0] if b.label == call.words("button-edit-draft")
        ]
        bare[-1] = replace(bare[-1], buttons=(tuple(edit),) if edit else ())
        drafts.answered[place] = section, Reply(tuple(bare))
    closing = call.words("draft-outdated") if arguments.draft else footer
    reply = _reply(call, drafts, "\n" + closing, more=[[command_line.answering(publish)]])
    return replace(reply, ok=not arguments.draft)


async def _quads_preview(call: Call, parent: Tournament) -> Reply:
    words, players = call.words, parent.state.players
    lines = [
        words(
            "section-entrants",
            name=words("quad-name", number=number),
            count=len(group),
            names=[names.with_rating(parent.name(each), players[each].rating) for each in group],
        )
        for number, group in enumerate(await sections.quad_groups(call, parent), 1)
    ]
    publish = buttons.maker(words, parent)("publish", "pair", Style.PRIMARY, round=1)
    rows = [[command_line.answering(publish)]]
    return answers.reply(*lines, words("draft"), title=parent.title, buttons=rows)


async def _ask_if_too_small(call: Call, arguments: PairArguments, event: ParentEvent) -> None:
    """Asks before round 1, while a lone player can still be moved without missing a game."""
    small = [each for each in event.running if each.state.active and sections.is_too_small(each)]
    # Scripts at the console cannot answer a question.
    settled = arguments.sure or arguments.preview or arguments.draft or call.at_terminal
    if settled or event.has_started or not small or all(map(sections.is_too_small, event.running)):
        return
    words = call.words
    lines = [
        words(
            "section-too-small",
            name=section_name(each),
            names=[*map(each.name, each.state.active)],
        )
        for each in small
    ]
    go_on = answers.again(call, words("button-pair-the-others"), sure=True)
    raise Question("\n".join(lines), [*await _offers_to_move(call, event, small), [go_on]])


async def _offers_to_move(
    call: Call, event: ParentEvent, left: Sequence[Tournament]
) -> list[list[Button]]:
    """Offers the next section up to each player whose own is too small."""
    rows = []
    for section in filter(sections.is_too_small, left):
        others = [each for each in event.running if each.state.active and each.id != section.id]
        for player, who in (await placing.entrants_of(call, section)).items():
            found = placing.fitting(others, placing.within_band(section, who))
            for target in found[:1] if player in section.state.active else ():
                label = call.words(
                    "button-move", name=section.name(player), section=section_name(target)
                )
                pinned = {"player": player, "section": target.id, "tournament": section.id}
                refs = {key: command_line.ref(number) for key, number in pinned.items()}
                rows.append([command_line.button(label, "player", Style.PRIMARY, **refs)])
    return rows[:_MOST_OFFERS]


def _reply(call: Call, outcomes: Outcomes, told: str, *, more: answers.Rows = ()) -> Reply:
    """Says what each section did, or what it waits for. It is a refusal if none did anything."""
    refused = [pair for pair in outcomes.refused if not _goes_without_saying(pair[1])]
    if not outcomes.answered and (not refused or len(outcomes.refused) == 1):
        section, refusal = outcomes.refused[0]
        message = _worded(call, section, refusal).messages[0]
        whole = joined_reply(call, [(section, Reply((message,)))], shared=("settings",))
        raise Question(str(message.blocks[0]), [*more, *whole.messages[0].buttons])
    waiting = [(section, _worded(call, section, refusal)) for section, refusal in refused]
    shown = sorted([*outcomes.answered, *waiting], key=lambda answer: answer[0].id)
    reply = joined_reply(call, shown, told, more=more)
    if not outcomes.answered:
        [message] = reply.messages
        raise Question("\n".join(map(str, message.blocks)), message.buttons)
    return reply


def _goes_without_saying(refusal: Refusal) -> bool:
    return isinstance(refusal, RoundAlreadyPaired | rounds.AllRoundsPaired | AlreadyFinished)


def _worded(call: Call, section: Tournament, refusal: Refusal) -> Reply:
    event, call.subject = call.subject, section
    message = refusal_message(refusal, call.words, None, call)
    call.subject = event
    return Reply((message,))


async def finish(call: Call, arguments: FinishArguments, alone: Handler) -> Reply:
    event = await lookup.event(call, arguments.tournament)
    if event is None:
        reply = await alone(call, arguments)
        # A button knows only its own section, even when that is the last one playing.
        last = call.subject if call.update.pressed else None
        return extended(reply, await _remove_unplayed(call, last)) if last else reply
    playing = [each for each in event.running if not sections.is_too_small(each)]
    early = [each for each in playing if each.state.rounds and rounds.rounds_left(each.state) > 0]
    is_ready = any(not each.state.open_games() for each in early)
    if is_ready and not (arguments.sure or call.at_terminal):
        count = max(rounds.rounds_left(each.state) for each in early)
        title = event.title if early == playing else ", ".join(map(section_name, early))
        confirm = answers.again(call, call.words("button-finish-now"), Style.DANGER, sure=True)
        raise Question(call.words("finish-early-question", title=title, count=count), [[confirm]])
    if not playing and (removed := await _remove_unplayed(call, event.parent)):
        return answers.done(call, await call.load(event.running[0].id), removed)
    outcomes = await in_each(call, alone, arguments, playing or event.sections[:1], sure=True)
    return _reply(call, outcomes, await _remove_unplayed(call, event.parent))


async def _remove_unplayed(call: Call, tournament: Tournament) -> str:
    removed = [*map(section_name, await sections.remove_unplayed(call, tournament))]
    return call.words("sections-unplayed", names=removed) if removed else ""
