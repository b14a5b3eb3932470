"""/player: an organiser's corrections to one entry."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.chat.command_line import Loose
from bot.chat.replies import Reply
from bot.commands.anyone import site_account
from bot.commands.anyone.entries import NoPartnerYet, team_label
from bot.commands.common import answers, lookup, mentions
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, PlayerName
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.commands.common.member_details import DETAIL_PHRASES, DetailArguments
from bot.commands.common.people import person_named
from bot.commands.common.values import checked_rating
from bot.commands.organisers import player_fide, player_member
from bot.model.club import Role
from bot.model.members import NO_DETAILS
from bot.model.tournament import Label, Tournament
from bot.storage import members
from bot.views import history, players, site_notices
from engine.decisions import roster, wishes
from engine.limits import MAX_PLAYERS
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.roster import PlayerRelabelled
from engine.tournament.state import TournamentState


@dataclass
class HasAnotherEntry(Refusal):
    player: int


class CorrectionArguments(DetailArguments, InTournament, frozen=True):
    positional = ("player",)
    phrases = (
        "player",
        "name",
        "apart",
        "together",
        "merge",
        "account",
        "partner",
        "team",
        "section",
        *DETAIL_PHRASES,
    )
    player: Annotated[str, Hint.PLAYER]
    name: str | None = None
    rating: int | None = None
    apart: PlayerName = None
    together: PlayerName = None
    board: Annotated[int | None, Field(ge=0, le=MAX_PLAYERS)] = None
    merge: PlayerName = None
    account: Annotated[str | None, Hint.PERSON] = None
    partner: PlayerName = None
    team: str | None = None
    lichess: str | None = None
    house: bool | None = None
    spare_bye: bool | None = None
    section: str | None = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        if "player" in named:
            return super().natural(loose, named)
        return cls.name_and_options(loose, "player")


async def correct(call: Call, arguments: CorrectionArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    player = lookup.player(call, tournament, arguments.player)
    if arguments.lichess:
        if arguments.model_fields_set - {"player", "lichess", "tournament"}:
            raise site_account.SiteAccountAlone
        return await site_account.assign(call, tournament, player, arguments.lichess)
    arguments = await _with_fide_details(call, tournament, player, arguments)
    others = {
        option: lookup.player(call, tournament, typed, option)
        for option in ("apart", "together", "merge", "partner")
        if (typed := getattr(arguments, option))
    }
    state = tournament.state
    events: list[Event] = []
    for step in _steps(arguments, player, others):
        events += (more := step(state))
        state = apply_events(state, more)
    old = tournament.labels.players[player]
    label = _corrected(call, tournament, arguments, player, others.get("merge"))
    label = await player_member.relinked(call, tournament, old, label)
    labels = [*([label] if label != old else []), *_team(state, player, arguments.team)]
    saved = await player_member.save_details(call, label, arguments.details())
    if saved and not (labels or events):
        return answers.reply(saved)
    if labels:
        events.append(PlayerRelabelled(player))
    if not events:
        card = players.card(call.words, tournament, player)
        account = site_notices.account_line(call.words, call.club, tournament, player)
        return answers.reply(
            *card,
            account,
            await player_member.details_on_card(call, tournament, player),
            call.words("player-hint"),
            title=tournament.name(player),
        )
    after = call.record(tournament, events, labels)
    if arguments.spare_bye and state.settings.strict:
        call.notes.append(call.words("spare-bye-strict"))
    seeds_stay = call.words("seeds-stay") if arguments.rating is not None and state.start else ""
    left = tournament.member_of(others["merge"]) if "merge" in others else None
    former = old.member if label.member != old.member else left
    offer, buttons = await player_member.offer_record(call, label, former)
    did = history.summary(call.words, after, after.log.actions[-1])
    return answers.done(call, after, did, seeds_stay, saved, offer, buttons=[buttons])


async def _with_fide_details(
    call: Call, tournament: Tournament, player: int, arguments: CorrectionArguments
) -> CorrectionArguments:
    """What the organiser typed wins over FIDE's list, and so does a full date of birth."""
    if not (fide_id := arguments.details().get("fide_id")):
        return arguments
    listed = await player_fide.look_up(call, tournament, player, fide_id)
    member = await members.get(
        call.services.store.database, call.club.id, tournament.member_of(player)
    )
    known = member.details if member else NO_DETAILS
    # A mistyped id has filled in a stranger's title and year of birth.
    is_corrected = bool(listed) and known.fide_id not in (None, fide_id)
    if is_corrected and known.title:
        listed.setdefault("title", "none")
    if known.born and not (is_corrected and known.born.isdecimal()):
        listed.pop("born", None)
    missing = {key: value for key, value in listed.items() if getattr(arguments, key) is None}
    return arguments.model_copy(update=missing)


def _steps(
    arguments: CorrectionArguments, player: int, others: dict[str, int]
) -> Iterator[Callable[[TournamentState], list[Event]]]:
    if arguments.rating is not None:
        yield partial(roster.change_rating, player=player, rating=checked_rating(arguments.rating))
    if arguments.house is not None:
        yield partial(wishes.set_house_player, player=player, house=arguments.house)
    if arguments.spare_bye is not None:
        yield partial(wishes.spare_the_bye, player=player, spared=arguments.spare_bye)
    if arguments.board is not None:
        yield partial(roster.fix_board, player=player, board=arguments.board or None)
    for option in others.keys() & {"apart", "together"}:
        yield partial(
            roster.keep_apart, player=player, other=others[option], apart=option == "apart"
        )
    if "partner" in others:
        yield partial(roster.choose_partner, player=player, other=others["partner"], agreed=True)
    if "merge" in others:
        yield partial(roster.merge, player=player, other=others["merge"])


def _corrected(
    call: Call,
    tournament: Tournament,
    arguments: CorrectionArguments,
    player: int,
    merged: int | None,
) -> Label:
    label = tournament.labels.players[player]
    if arguments.name:
        label = replace(label, text=mentions.as_name(call, arguments.name))
    if merged and label.person is None:
        label = replace(label, person=tournament.person_of(merged))
    if arguments.account and arguments.account.lower() == "none":
        label = replace(label, person=None)
    elif arguments.account:
        person = person_named(call, arguments.account, "account")
        if (own := tournament.player_of(person.id)) not in (None, player, merged):
            raise HasAnotherEntry(own or player)
        label = replace(label, person=person.id, member=person.id)
    return label


def _team(state: TournamentState, player: int, name: str | None) -> list[Label]:
    partner = state.players[player].partner
    if name and partner is None:
        raise NoPartnerYet
    return team_label(player, partner, name) if partner else []


COMMANDS = (
    Command("player", CorrectionArguments, Role.ORGANISER, correct, help=HelpEntry(Topic.CORRECT)),
)
