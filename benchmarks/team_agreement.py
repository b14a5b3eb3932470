"""Pairs and ranks random team events with Roundkeeper and gacrux, and lists what differs."""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from random import Random

from benchmarks import team_peer
from benchmarks.team_events import TeamEvent, reports
from engine.crosstable import Colour
from engine.pairing.field import Pairing
from engine.teams.berger import rounds_in_cycle
from engine.teams.swiss.colours import allocate
from engine.teams.swiss.entrants import entrants, scorer_for
from engine.teams.table import (
    THREE_ONE_NIL,
    TWO_ONE_NIL,
    Preferences,
    Score,
    TeamRules,
    alternating_colours,
)
from engine.teams.tiebreaks import parse_team_code, rank_teams
from engine.teams.tiebreaks.codes import ENCOUNTERS, EXTENDED_SB, PLACE_BASES
from engine.trf.teams import TeamReport
from engine.trf.teams.statements import TrfTeamsCannotBePaired

_CODES = (
    *("MPVGP", "WIN", "WIN:GP", "WON", "DE", "DE:GP", "SB", "BC", "TBR", "BBE"),
    *ENCOUNTERS,
    *(f"{base}{cut}" for base in EXTENDED_SB for cut in ("", "/C1", "/C2")),
)
_SWISS_CODES = ("BH", "BH:GP/C1", "BH:MP/M1", "BH/C1/P", "FB", "PS", "EMGSB/C1/P", "EDET/P")


def varied_event(seed: int, most_teams: int) -> TeamEvent:
    chance = Random(seed)
    teams = chance.randint(3, most_teams)
    round_robin = teams <= 10 and chance.random() < 0.3
    rules = TeamRules(
        alternating_colours(chance.randint(2, 6)),
        primary=chance.choice(list(Score)),
        match_scoring=chance.choice([TWO_ONE_NIL, TWO_ONE_NIL, THREE_ONE_NIL]),
        preferences=chance.choice(list(Preferences)),
        secondary_decides_colours=chance.random() < 0.7,
        initial_colour=chance.choice(list(Colour)),
    )
    baku_allowed = rules.primary is Score.MATCH_POINTS and rules.match_scoring is TWO_ONE_NIL
    cycle = rounds_in_cycle(teams)
    return TeamEvent(
        teams,
        cycle * chance.randint(1, 2) if round_robin else chance.randint(2, min(cycle, 12)),
        seed,
        rules,
        draws=chance.choice([0.1, 0.3, 0.7]),
        forfeits=chance.choice([0, 0.03, 0.15]),
        byes=0 if round_robin else chance.choice([0, 0.03, 0.1]),
        accelerated=baku_allowed and not round_robin and chance.random() < 0.3,
        round_robin=round_robin,
    )


def with_raw_parity(report: TeamReport) -> Pairing | None:
    """Our pairing, with the one reading in which we depart from gacrux taken back."""
    try:
        pairing = report.next_pairing()
    except TrfTeamsCannotBePaired:
        return None
    field = report.field_before(len(report.table.rounds) + 1)
    teams = {t.number: replace(t, position=t.number) for t in entrants(field, scorer_for(field))}
    sides = (allocate(teams[w], teams[b], field.table.rules) for w, b in pairing.pairs)
    return replace(pairing, pairs=tuple((white.number, black.number) for white, black, _ in sides))


def differences(event: TeamEvent, checked: Counter[str]) -> Iterator[str]:
    for report in reports(event):
        round = len(report.table.rounds) + 1
        if round <= event.rounds and not event.round_robin:
            checked["rounds"] += 1
            ours, theirs = with_raw_parity(report), team_peer.pairing(report)
            if ours != theirs:
                yield f"round {round}: ours {ours}, gacrux {theirs}"
    if round <= event.rounds:
        checked["events without a pairing"] += 1
        return
    chance = Random(event.seed)
    for _ in range(4):
        order = ["PTS", *chance.sample(_CODES + _SWISS_CODES * (not event.round_robin), 3)]
        if "BC" in order:
            # gacrux applies board count even to teams with different game points, against 12.1.
            order.insert(1, "MPVGP")
        checked["rankings"] += 1
        rows = sorted(rank_teams(report.table, order), key=lambda row: row.number)
        for row, (rank, values) in zip(rows, team_peer.ranking(report, order), strict=True):
            wrong = [
                code
                for code, own, value in zip(order, row.values, values, strict=True)
                if parse_team_code(code).code.base not in PLACE_BASES and own != Fraction(value)
            ]
            if wrong or row.rank != rank:
                yield f"{order}, team {row.number}: {wrong or 'rank'}, gacrux {rank} {values}"
                break


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--most-teams", type=int, default=24)
    options = parser.parse_args()
    checked = Counter(differences=0)
    for seed in range(options.first_seed, options.first_seed + options.events):
        for difference in differences(varied_event(seed, options.most_teams), checked):
            checked["differences"] += 1
            print(f"Seed {seed}, {difference}", flush=True)
    print(", ".join(f"{count} {what}" for what, count in checked.items()))
    return int(checked["differences"] > 0)


if __name__ == "__main__":
    raise SystemExit(main())
