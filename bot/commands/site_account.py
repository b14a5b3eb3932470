"""`/link lichess=` and `/player lichess=`: one person to a name on the chess site."""

from dataclasses import dataclass, replace

from bot import names
from bot.call import Call
from bot.club import Person, Phase
from bot.competition import Competition, Label, LabelKind
from bot.online.accounts import accounts_in
from bot.online.asking import ask
from bot.online.site import SiteUnavailable
from bot.replies import Reply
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
        if holder := _holder(call, account, call.person.id):
            raise SiteAccountTaken(account, holder.name)
        for competition in await call.competitions(Phase.RUNNING):
            own = call.entry_in(competition)
            _require_free(call, competition, account, own, call.person.name)
    call.save_caller(replace(call.person, site_account=account))
    return call.reply(_told(call, call.person.name, account), note)


async def assign(call: Call, competition: Competition, player: int, typed: str) -> Reply:
    """An organiser's word also takes the name from a member who had claimed it."""
    account, note = await _checked(call, typed)
    competition = await call.load(competition.id)
    name, person = competition.name(player), _person_behind(call, competition, player)
    moved = ""
    if account:
        holder = _holder(call, account, person.id if person else None)
        # An entry typed in under a member's name is most likely that member.
        if holder and (person or names.fold(holder.name) != names.fold(name)):
            _save(call, replace(holder, site_account=None))
            moved = call.words("site-account-moved", name=holder.name)
        for each in await call.competitions(Phase.RUNNING):
            own = each.player_of(person.id) if person else None
            _require_free(call, each, account, player if each.id == competition.id else own, name)
    told = (_told(call, name, account), moved, note)
    if person:
        _save(call, replace(person, site_account=account))
        if not competition.labels.get(LabelKind.SITE_ACCOUNT, player):
            return call.reply(*told)
    label = Label(LabelKind.SITE_ACCOUNT, player, "" if person else account or "")
    after = call.record(competition, [PlayerRelabelled(player)], [label])
    return call.reply(*told) if person else call.done(after, *told)


async def _checked(call: Call, typed: str) -> tuple[str | None, str]:
    """The account as the site spells it, and a warning if the site could not be asked."""
    if typed.lower() == "none":
        return None, ""
    desk = call.services.desk
    name = desk.site.account_in(typed)
    if name is None:
        raise BadSiteName
    try:
        account = (await ask(call, lambda: desk.look_up([name]))).get(name.lower())
    except SiteUnavailable:
        return name, call.words("site-account-unchecked")
    if account is None:
        raise NoSuchSiteAccount(name)
    if account.closed:
        raise SiteAccountClosed(account.name)
    return account.name, ""


def _person_behind(call: Call, competition: Competition, player: int) -> Person | None:
    if person := competition.person_of(player):
        return call.club.people.get(person)
    account = accounts_in(call.club, competition).get(player)
    return _holder(call, account, None) if account else None


def _holder(call: Call, account: str, but: int | None) -> Person | None:
    holders = (
        person
        for person in call.club.people.values()
        if person.id != but and (person.site_account or "").lower() == account.lower()
    )
    return next(holders, None)


def _require_free(
    call: Call, competition: Competition, account: str, own: int | None, name: str
) -> None:
    """An entry that was typed in has only its name to say whose it is."""
    for player, held in accounts_in(call.club, competition).items():
        if player != own and held.lower() == account.lower():
            other = competition.name(player)
            if own is not None or names.fold(other) != names.fold(name):
                raise SiteAccountTaken(account, other)


def _save(call: Call, person: Person) -> None:
    if person.id == call.person.id:
        call.save_caller(person)
    else:
        call.save_person(person)


def _told(call: Call, name: str, account: str | None) -> str:
    key = "site-account-set" if account else "site-account-removed"
    return call.words(key, name=name, account=account)
