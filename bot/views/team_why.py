"""Why a team has its opponent and its place, and why a player has their board."""

from collections.abc import Iterator

from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import games, teams
from bot.views.statements import word
from engine.crosstable import Mark
from engine.decisions.teams import team_format
from engine.tournament.games import Round


def pairing(words: Words, tournament: Tournament, round_: Round, player: int) -> Iterator[str]:
    name, team = tournament.name(player), tournament.state.team_of(player)
    if team is None:
        yield words("teams-teamless", names=name)
        return
    number, paired = team.number, tournament.log.as_paired(round_.number)
    details = {"name": name, "team": tournament.team_name(number), "round": round_.number}
    if match := round_.match_of(number):
        yield teams.match_line(words, tournament, round_, match)
        yield from (games.described(words, tournament, game) for game in round_.games_of(player))
        if player not in match.line_up(number):
            yield words("why-not-in-line-up", **details)
    else:
        yield words("why-no-match", **details)
    if paired is None:
        yield words("why-imported")
        return
    before, original = paired
    first = original.match_of(number)
    had_bye = any(b.team == number and b.mark is Mark.PAIRING_BYE for b in original.team_byes)
    if match and not first:
        yield words("why-added-later")
    elif first or had_bye:
        reasons = team_format(before).explain_match(before, number)
        yield from (word(words, tournament, reason) for reason in reasons)
    if match and first:
        by = "captain" if round_.number in before.teams[number].line_ups else "list"
        changed = match.line_up(number) != first.line_up(number)
        yield words("why-line-up", by="organiser" if changed else by)
