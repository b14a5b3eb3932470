"""Who wins each prize and why, as rows for chat, paper and spreadsheets alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile, zip_longest

from bot.chat.replies import Message
from bot.model import prizes
from bot.model.prizes import Entrants, Winners
from bot.model.tournament import Tournament
from bot.text.joining import dotted
from bot.text.wording import Words
from bot.views import prize_names, schools
from bot.views.statements import few
from engine.prizes.awards import Award, Candidate
from engine.prizes.prize_list import Item, Prize, Sharing
from engine.prizes.schools import SchoolRow

_NAMES_IN_A_REASON = 3
_SHARERS_SHOWN = 6
_ON_THE_ENTRY_POST = 12


@dataclass(frozen=True, slots=True)
class PrizeRow:
    prize: str
    # Empty while nobody wins it.
    name: str
    cents: int
    items: tuple[Item, ...]
    reason: str = ""


def rows(words: Words, tournament: Tournament, field: Entrants) -> list[PrizeRow]:
    """A row for each winner and each prize that has none, in the order of the list."""
    rules, found = tournament.state.prizes, prizes.winners(tournament, field)
    pools: dict[tuple[Prize, ...], list[Award]] = {}
    for award in found.awards:
        pools.setdefault(award.prizes, []).append(award)
    made = []
    for prize in rules.prizes:
        pool = next((each for each in pools if prize in each), None)
        listed = [each for each in rules.prizes if each in (pool or (prize,))]
        if listed[0] != prize:
            continue
        name = _pool_name(words, tournament, listed)
        if pool is None:
            reason = words("prize-unclaimed") if found.candidates else ""
            # Before the first result there are no awards, but an organiser may have ruled.
            given = () if found.candidates else prize.given_to
            winner = ", ".join(tournament.name(p) for p in given if p in tournament.state.players)
            made.append(PrizeRow(name, winner, prize.cents, prize.items, reason))
        for award in pools[pool] if pool else ():
            winner = _name(tournament, found, award.winner)
            reason = " ".join(_reasons(words, tournament, found, award))
            made.append(PrizeRow(name, winner, award.cents, award.items, reason))
    return made


def _pool_name(words: Words, tournament: Tournament, pool: Sequence[Prize]) -> str:
    return " + ".join(prize_names.prize_name(words, tournament.state.prizes, each) for each in pool)


def _name(tournament: Tournament, found: Winners, candidate: Candidate) -> str:
    row = found.rows[candidate]
    return schools.team_name(row) if isinstance(row, SchoolRow) else tournament.row_name(row)


def _reasons(words: Words, tournament: Tournament, found: Winners, award: Award) -> Iterator[str]:
    rules, winner = tournament.state.prizes, award.winner
    if award.by_organiser:
        yield words("prize-why-given")
        return
    yield words("prize-why-place", rank=winner.rank, points=found.rows[winner].points)
    if award.shared_by > 1:
        total = prize_names.money(words, rules, sum(prize.cents for prize in award.prizes))
        yield words("prize-why-shared", count=award.shared_by, total=total, sharing=rules.sharing)
        own = max(each.cents for each in award.prizes if each.category in winner.categories)
        if award.cents == own and own < max(each.cents for each in award.prizes):
            yield words("prize-why-capped")
    if award.shared_by > 1 and not award.items:
        return
    categories = {prize.category for prize in award.prizes}
    rivals = [each for each in found.candidates if each.categories & categories]
    elsewhere = {
        each.winner for each in found.awards if not categories & {p.category for p in each.prizes}
    }

    def names(candidates: Sequence[Candidate]) -> str:
        return few(
            words, [_name(tournament, found, each) for each in candidates], _NAMES_IN_A_REASON
        )

    ahead = [*takewhile(lambda each: each != winner, rivals)]
    if passed := [each for each in ahead if each in elsewhere]:
        yield words("prize-why-passed-down", names=names(passed), count=len(passed))
    behind = [each for each in rivals[len(ahead) + 1 :] if each not in elsewhere]
    level = [each for each in behind if each.level == winner.level]
    if award.items and (same := [each for each in behind if each.rank == winner.rank]):
        yield words("prize-why-undecided", names=names(same))
    elif level and (rules.sharing is Sharing.NONE or award.items):
        yield words("prize-why-tiebreak", names=names(level))


def notes(words: Words, tournament: Tournament, field: Entrants) -> list[str]:
    rules = tournament.state.prizes
    said = [*prize_names.conditions(words, rules, field.year)]
    if rules.excluded:
        said.append(
            words("prize-excluded", names=few(words, [*map(tournament.name, rules.excluded)]))
        )
    return said


def stage(words: Words, tournament: Tournament) -> str:
    """Says that the winners are not final yet, if there are any."""
    state = tournament.state
    if state.final or not any(game.result for game in state.games()):
        return ""
    return words("prizes-provisional")


def message(words: Words, field: Entrants, tournament: Tournament, *, why: bool = True) -> Message:
    rules, lines = tournament.state.prizes, []
    for _, sharing in groupby(rows(words, tournament, field), lambda row: row.prize):
        # Early on half of the field may be level, and nobody needs all of their names.
        pool = [*sharing]
        shown = pool if tournament.state.final else pool[:_SHARERS_SHOWN]
        for row, following in zip_longest(shown, shown[1:]):
            value = prize_names.value(words, rules, row.cents, row.items)
            lines.append(f"{row.prize}: {dotted(row.name, value)}")
            said_next = following and following.reason == row.reason
            if row.reason and (why or not row.name) and not said_next:
                lines.append(f"↳ {row.reason}")
        lines += ["…"] * (len(shown) < len(pool))
    blocks = [stage(words, tournament), "\n".join(lines)]
    if why:
        blocks.append("\n" + " ".join(notes(words, tournament, field)))
    return Message(tuple(filter(None, blocks)), words("prizes-title", title=tournament.title))


def announcement(words: Words, tournament: Tournament) -> str:
    """The line on the entry post."""
    rules = tournament.state.prizes
    shown = prize_names.listed(words, rules, rules.prizes[:_ON_THE_ENTRY_POST])
    more = ["…"] if rules.prizes[_ON_THE_ENTRY_POST:] else []
    return words("prizes-announced", prizes=" · ".join([*shown, *more])) if rules else ""
