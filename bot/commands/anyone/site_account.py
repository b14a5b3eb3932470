"""`/link lichess=` and `/player lichess=`. A site account belongs to one person only."""

from dataclasses import dataclass, replace

from bot.chat.replies import Reply
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.model.club import Person, Phase
from bot.model.tournament import Label, LabelKind, Tournament
from bot.sites.accounts import accounts_in
from bot.sites.site import SiteUnavailable
from bot.text import names
from bot.work.site_requests import ask
from engine.statements import Refusal
from engine.tournament.events.roster import PlayerRelabelled


@dataclass
class BadSiteName(Refusal):
    pass


@dataclass
class NoSuchSiteAccount(Refusal):
    account: str


@dataclass
class SiteAccountClosed(Refusal):
    account: str


@dataclass
class SiteAccountTaken(Refusal):
    account: str
    name: str


@dataclass
class SiteAccountAlone(Refusal):
    pass


async def claim(call: Call, typed: str) -> Reply:
    account, note = await _checked(call, typed)
    if account:
        if holder := _holder(call, account, call.caller.person.id):
            raise SiteAccountTaken(account, holder.name)
        for tournament in await call.tournaments(Phase.RUNNING):
            own = lookup.entry_in(call, tournament)
            _require_free(call, tournament, account, own, call.caller.person.name)
    call.save_caller(replace(call.caller.person, site_account=account))
    return answers.reply(_told(call, call.caller.person.name, account), note)


async def assign(call: Call, tournament: Tournament, player: int, typed: str) -> Reply:
    """Sets a player's site account for an organiser, taking it from any member who had it."""
    account, note = await _checked(call, typed)
    tournament = await call.load(tournament.id)
    name, person = tournament.name(player), _person_behind(call, tournament, player)
    moved = ""
    if account:
        holder = _holder(call, account, person.id if person else None)
        # An entry typed in under a member's name is most likely that member.
        if holder and (person or names.name_key(holder.name) != names.name_key(name)):
            _save(call, replace(holder, site_account=None))
            moved = call.words("site-account-moved", name=holder.name)
        for each in await call.tournaments(Phase.RUNNING):
            own = each.player_of(person.id) if person else None
            _require_free(call, each, account, player if each.id == tournament.id else own, name)
    told = (_told(call, name, account), moved, note)
    if person:
        _save(call, replace(person, site_account=account))
        if not tournament.labels.get(LabelKind.SITE_ACCOUNT, player):
            return answers.reply(*told)
    label = Label(LabelKind.SITE_ACCOUNT, player, "" if person else account or "")
    after = call.record(tournament, [PlayerRelabelled(player)], [label])
    return answers.reply(*told) if person else answers.done(call, after, *told)


async def _checked(call: Call, typed: str) -> tuple[str | None, str]:
    """The account as the site spells it, and a warning if the site could not be asked."""
    if typed.lower() == "none":
        return None, ""
    site_client = call.services.site_client
    name = site_client.site.account_in(typed)
    if name is None:
        raise BadSiteName
    try:
        account = (await ask(call, lambda: site_client.look_up([name]))).get(name.lower())
    except SiteUnavailable:
        return name, call.words("site-account-unchecked")
    if account is None:
        raise NoSuchSiteAccount(name)
    if account.closed:
        raise SiteAccountClosed(account.name)
    return account.name, ""


def _person_behind(call: Call, tournament: Tournament, player: int) -> Person | None:
    if person := tournament.person_of(player):
        return call.club.people.get(person)
    account = accounts_in(call.club, tournament).get(player)
    return _holder(call, account, None) if account else None


def _holder(call: Call, account: str, but: int | None) -> Person | None:
    holders = (
        person
        for person in call.club.people.values()
        if person.id != but and (person.site_account or "").lower() == account.lower()
    )
    return next(holders, None)


def _require_free(
    call: Call, tournament: Tournament, account: str, own: int | None, name: str
) -> None:
    """Refuses an account that is somebody else's. Typed-in entries are compared by name."""
    for player, held in accounts_in(call.club, tournament).items():
        if player != own and held.lower() == account.lower():
            other = tournament.name(player)
            if own is not None or names.name_key(other) != names.name_key(name):
                raise SiteAccountTaken(account, other)


def _save(call: Call, person: Person) -> None:
    if person.id == call.caller.person.id:
        call.save_caller(person)
    else:
        call.save_person(person)


def _told(call: Call, name: str, account: str | None) -> str:
    key = "site-account-set" if account else "site-account-removed"
    return call.words(key, name=name, account=account)
