"""/player in an event: `section=` moves a player, and a new rating or age may suggest it."""

from dataclasses import dataclass

from bot.chat import command_line
from bot.chat.replies import Reply
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.commands.common.section_lists import section_named
from bot.commands.common.section_replies import extended
from bot.commands.organisers.player import CorrectionArguments
from bot.commands.sections.each import Handler, in_section
from bot.model.sections import ParentEvent, section_name
from bot.model.tournament import Tournament
from bot.work import placing, sections
from engine.decisions import moves, waiting_list
from engine.statements import Refusal

_ONLY_THE_MOVE = {"player", "section", "tournament"}


@dataclass
class HasNoSections(Refusal):
    title: str


@dataclass
class AlreadyInSection(Refusal):
    player: int
    section: str


async def correct(call: Call, arguments: CorrectionArguments, alone: Handler) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    event = await call.event_of(tournament)
    if event is None:
        if arguments.section:
            raise HasNoSections(tournament.title)
        return await alone(call, arguments)
    player = lookup.player(call, tournament, arguments.player)
    if not arguments.section:
        reply = await in_section(call, alone, arguments, tournament)
        decides = arguments.model_fields_set & {"rating", "born", "fide_id"}
        return await _suggest(call, reply, event, tournament.id, player) if decides else reply
    target = section_named(call, event, arguments.section)
    told: list[str] = []
    if arguments.model_fields_set - _ONLY_THE_MOVE:
        reply = await in_section(call, alone, arguments, tournament)
        if target.id == tournament.id:
            return reply
        told = [block for block in reply.messages[0].blocks if isinstance(block, str)]
    elif target.id == tournament.id:
        raise AlreadyInSection(player, section_name(target))
    return await _move(call, await call.load(tournament.id), player, target, told)


async def _move(
    call: Call, source: Tournament, player: int, target: Tournament, told: list[str]
) -> Reply:
    words, name = call.words, source.name(player)
    who = (await placing.entrants_of(call, source, [player]))[player]
    await sections.move(call, source, {player: target.id})
    after = await call.load(target.id)
    old, new = section_name(source), section_name(target)
    told.append(words("player-moved", name=name, old=old, new=new))
    if moves.has_taken_part(source.state, player):
        told.append(words("games-stay", section=old))
    if waiting_list.is_full(target.state):
        told.append(words("moved-to-waiting", section=new))
    elif after.state.rounds and after.rules.free_pairing:
        told.append(words("moved-plays-from", round=after.state.round_number + 1))
    if not placing.limits(target).allows(who):
        told.append(words("placing-doubt", doubt="limit", names=name))
    if source.person_of(player) != call.actor:
        call.mail.tell_players(
            source,
            [player],
            lambda own: answers.reply(own("moved-notice", title=after.title)).messages[0],
        )
    return answers.done(call, after, *told)


async def _suggest(call: Call, reply: Reply, event: ParentEvent, number: int, player: int) -> Reply:
    section = await call.load(number)
    if player not in section.state.players or moves.has_taken_part(section.state, player):
        return reply
    who = (await placing.entrants_of(call, section, [player]))[player]
    found = placing.fitting(placing.open_to_entries(event), placing.within_band(section, who))
    if any(each.id == number for each in found):
        return reply
    words, name = call.words, section.name(player)
    allowed = placing.limits(section).allows(who)
    warning = "" if allowed else words("placing-doubt", doubt="limit", names=name)
    offers = [
        command_line.button(
            words("button-move", name=name, section=section_name(each)),
            "player",
            player=command_line.ref(player),
            section=command_line.ref(each.id),
            tournament=command_line.ref(number),
        )
        for each in found[:2]
    ]
    return extended(reply, warning, buttons=[offers])
