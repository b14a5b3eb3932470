"""Why this opponent, this colour, this bye and this place: only what the engine can show."""

from collections.abc import Iterator, Sequence

from bot.model.tournament import Tournament
from bot.text.wording import Words, words_for
from bot.views import games, team_why
from bot.views.standings import value_text
from bot.views.statements import few, word
from bot.views.tiebreak_names import tiebreak_explanation, tiebreak_name
from engine.decisions import wishes
from engine.tiebreaks import breakdown
from engine.tournament.games import GameKind, Round
from engine.tournament.state import Standing, Standings


def pairing(words: Words, tournament: Tournament, round_: Round, player: int) -> Iterator[str]:
    own, bye, name = round_.games_of(player), round_.bye_of(player), tournament.name(player)
    yield from (games.described(words, tournament, game) for game in own)
    paired = tournament.log.as_paired(round_.number)
    if any(game.by_hand for game in own):
        yield words("why-by-hand")
    elif not own and not bye and paired and wishes.rested(paired[0], player):
        yield word(words, tournament, wishes.HousePlayerRested(player, round_.number))
    elif not own and not bye:
        yield words("why-absent", name=name, round=round_.number)
    elif paired is None:
        yield words("why-imported")
    elif bye and bye != paired[1].bye_of(player):
        yield words("why-bye-by-hand", name=name, round=round_.number)
    elif bye and (request := paired[0].players[player].request(round_.number)):
        worth = games.bye_worth(words, tournament, bye.mark)
        yield words("why-bye-asked", name=name, round=request.round, worth=worth)
    elif own and own[0].id not in {game.id for game in paired[1].games_of(player)}:
        yield words("why-added-later")
    else:
        before, original = paired
        reasons = wishes.explain(before, original, player)
        yield from (word(words, tournament, reason) for reason in reasons)
        if any(game.kind is not GameKind.REGULAR for game in own):
            yield words("rule-decider", decider=before.settings.decider)


def place(words: Words, tournament: Tournament, player: int) -> Iterator[str]:
    state = tournament.state
    standings = tournament.standings()
    row = standings.of(player)
    if row is None:
        return
    name = tournament.row_name(row)
    key = "card-team-place" if row.team else "why-place"
    yield words(key, name=name, rank=row.rank, count=len(standings.rows), points=row.points)
    reasons = tournament.rules.explain_place(state, player)
    yield from (word(words, tournament, reason) for reason in reasons)
    level = [other for other in standings.rows if standings.are_level(other, row)]
    if standings.by_percentage:
        share = row.values[0]
        yield words("why-percentage", share=None if share is None else words.decimal(share))
        if len(level) == 1:
            return
    if not standings.tiebreaks or (reasons and not any(row.values)):
        return
    if len(level) == 1:
        yield words("why-points-alone")
        return
    above = [other for other in level if other.rank < row.rank][-1:]
    below = [other for other in level if other.rank > row.rank][:1]
    deciding = []
    for rival in above + below:
        index = next((i for i, value in enumerate(row.values) if value != rival.values[i]), None)
        if index is not None:
            deciding.append(standings.tiebreaks[index])
            yield _comparison(words, tournament, standings, row, rival, index)
    if shared := [other for other in level if other.rank == row.rank and other is not row]:
        yield words("why-shared", names=few(words, [tournament.row_name(o) for o in shared]))
    for code in dict.fromkeys(deciding):
        if row.team:
            yield f"\n{tiebreak_name(words, code)}: {tiebreak_explanation(words, code)}"
            continue
        yield from _added_up(words, tournament, player, standings.tiebreaks, code)


def _comparison(
    words: Words,
    tournament: Tournament,
    standings: Standings,
    row: Standing,
    rival: Standing,
    index: int,
) -> str:
    code = standings.tiebreaks[index]
    return words(
        "why-encounter" if code.startswith(("DE", "EDE")) else "why-tiebreak",
        ahead=row.rank < rival.rank,
        rival=tournament.row_name(rival),
        tiebreak=tiebreak_name(words, code),
        own=value_text(words, row.values[index]),
        theirs=value_text(words, rival.values[index]),
    )


def _added_up(
    words: Words, tournament: Tournament, player: int, order: Sequence[str], code: str
) -> Iterator[str]:
    sheet, legs = tournament.rules.scoresheet(tournament.state), tournament.state.settings.games
    working = breakdown(sheet.table, code, sheet.numbers[player], after=order[: order.index(code)])
    yield f"\n{tiebreak_name(words, code)}: {tiebreak_explanation(words, code)}"
    for element in working.elements:
        yield words(
            "why-element" if element.opponent else "why-element-unplayed",
            round=(element.round + legs - 1) // legs,
            opponent=tournament.side_name(sheet.side(element.opponent)) if element.opponent else "",
            amount=value_text(words, element.amount),
            cut=element.cut,
        )
    if working.elements and not code.startswith("DE"):
        yield words("why-total", value=value_text(words, working.value))


def explanation(
    language: str, tournament: Tournament, round_: Round, player: int
) -> tuple[str, str]:
    """The pairing's reasons and the place's. It takes a language so as to run in a worker."""
    words = words_for(language)
    reasons = team_why.pairing if tournament.rules.by_teams else pairing
    return "\n".join(reasons(words, tournament, round_, player)), "\n".join(
        place(words, tournament, player)
    )
