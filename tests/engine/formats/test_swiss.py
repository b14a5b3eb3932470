from collections import Counter
from fractions import Fraction
from functools import partial
from random import Random

import pytest

from engine.crosstable import Mark
from engine.decisions import results, roster
from engine.formats import swiss, swiss_reasons
from engine.pairing import dutch
from engine.pairing.dutch.reasons import DutchDeparted
from engine.pairing.field import NoLegalPairing
from engine.pairing.lookahead import look_ahead
from engine.tournament.games import Bye, Method, Result
from engine.tournament.settings import FirstRound, System
from engine.tournament.state import Status
from tests.engine.formats.evening import Evening

SYSTEMS = [System.DUTCH, System.SIMPLE]
PLAYED = [Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS]


def season(size, seed, outcomes=PLAYED, **settings):
    """Yields the evening as each round is paired. Those paused for forfeits come straight back."""
    random = Random(seed)
    evening = Evening(size, seed, **settings)
    for _ in range(settings["rounds"]):
        evening.pair()
        yield evening
        evening.score(lambda game: random.choice(outcomes))
        for player in set(evening.state.players) - set(evening.state.active):
            evening.decide(roster.change_status, player, Status.ACTIVE)


def first_round_by(method, size, **settings):
    for seed in range(200):
        for evening in season(size, seed, **settings):
            if evening.round.method is method:
                return evening
    pytest.fail(f"no round was paired by {method}")


def field_of(evening):
    return evening.rules.field(evening.state, frozenset(evening.state.active))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("size", "count"), [(5, 5), (6, 5), (7, 7), (8, 7)])
def test_a_small_field_gets_all_its_rounds_whatever_the_results(system, size, count):
    for seed in range(20):
        outcomes = PLAYED * 3 + list(Result) * (seed % 2)
        *_, evening = season(size, seed, outcomes, system=system, rounds=count)
        state = evening.state
        played = Counter(frozenset(g.players) for g in state.games() if not g.result.is_forfeit)
        byes = Counter(bye.player for round_ in state.rounds for bye in round_.byes)
        assert [len(round_.games) for round_ in state.rounds] == [size // 2] * count
        assert max((played + byes).values()) == 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_strict_neither_looks_ahead_nor_relaxes(system):
    methods, stuck = set(), 0
    for seed in range(20):
        try:
            for evening in season(6, seed, system=system, rounds=5, strict=True):
                methods.add(evening.round.method.value)
        except NoLegalPairing:
            stuck += 1
    assert methods == {system.value}
    assert stuck


@pytest.mark.parametrize(("size", "seed"), [(10, 137), (12, 103)])
def test_games_to_spare_after_forfeits_do_not_exhaust_the_look_ahead(size, seed):
    for evening in season(size, seed, PLAYED * 3 + list(Result), rounds=size - 1):
        assert evening.round.method is not Method.UNCHECKED


def test_the_default_is_dutch_untouched():
    for evening in season(13, 1, rounds=5):
        before = evening.before
        pairing = dutch.pair(evening.rules.field(before, frozenset(before.active)))
        assert (evening.round.method, evening.boards) == (Method.DUTCH, list(pairing.pairs))
        assert evening.round.byes == (Bye(pairing.bye, Mark.PAIRING_BYE, unpaired=True),)


def test_simple_draws_round_one_unless_it_goes_by_rating():
    drawn = Evening(8, system=System.SIMPLE)
    seeded = Evening(8, system=System.SIMPLE, first_round=FirstRound.RATING)
    drawn.pair()
    seeded.pair()
    order = drawn.state.start.order
    assert order != seeded.state.start.order == tuple(range(1, 9))
    assert [set(board) for board in drawn.boards] == [{order[n], order[n + 4]} for n in range(4)]
    assert drawn.why(1)[0] == swiss_reasons.SwissStartingOrder(by_lot=True)


def test_the_look_ahead_says_what_it_changed():
    evening = first_round_by(Method.LOOKAHEAD, 6, rounds=5)
    usual = dutch.pair(evening.rules.field(evening.before, frozenset(range(1, 7)))).pairs
    white, black = next(pair for pair in usual if {pair, pair[::-1]}.isdisjoint(evening.boards))
    assert evening.why(white)[:2] == [
        swiss_reasons.SwissLookedAhead(),
        swiss_reasons.SwissUsualOpponent(white, black),
    ]


def test_relaxed_colours_are_announced():
    evening = first_round_by(Method.RELAXED, 8, rounds=7)
    assert evening.why(1)[0] == swiss_reasons.SwissRelaxed()


def test_past_the_budget_the_dutch_pairing_stays_with_a_warning(monkeypatch):
    monkeypatch.setattr(swiss, "look_ahead", partial(look_ahead, steps=0))
    evening, strict = Evening(6, rounds=5), Evening(6, rounds=5, strict=True)
    assert evening.pair().method is Method.UNCHECKED
    assert evening.round.games == strict.pair().games
    assert evening.why(1)[0] == swiss_reasons.SwissLookAheadGaveUp()


@pytest.mark.parametrize("size", [2, 3, 4, 5, 6])
def test_with_leave_to_repeat_there_is_always_a_round(size):
    fresh = size + size % 2 - 1
    evening = Evening(size, rounds=3 * fresh)
    for _ in range(fresh):
        assert evening.pair(rematches=True).method is not Method.REMATCHES
        evening.score()
    with pytest.raises(NoLegalPairing):
        evening.pair()
    for _ in range(2 * fresh):
        assert evening.pair(rematches=True).method is Method.REMATCHES
        assert all(evening.why(player) for player in evening.state.active)
        evening.score()


@pytest.mark.parametrize("system", SYSTEMS)
def test_players_kept_apart_do_not_meet(system):
    evening = Evening(6, system=system, rounds=4)
    evening.decide(roster.keep_apart, 1, 4, apart=True)
    evening.play(4)
    assert {1, 4} not in [set(game.players) for game in evening.state.games()]


def test_a_postponed_game_is_a_draw_for_pairing():
    evening = Evening(8)
    game = evening.pair().games[0]
    evening.decide(results.postpone, [game])
    for other in evening.round.games[1:]:
        evening.decide(results.rule, other, Result.WHITE_WINS)
    cell = field_of(evening).table.cards[0].cells[0]
    assert (cell.mark, cell.points) == (Mark.DRAW, Fraction(1, 2))
    evening.pair()
    assert evening.round.games_of(game.white) != evening.round.games_of(game.black)
    assert swiss_reasons.SwissOpenGameAsDraw(1) in evening.why(1)


def test_two_games_a_pairing_are_one_round_to_pair_from():
    evening = Evening(3, games=2, rounds=3)
    first = evening.pair().games[0]
    evening.score(lambda game: Result.WHITE_WINS if game.leg == 1 else Result.DRAW)
    table = field_of(evening).table
    assert (table.rounds, table.planned_rounds, table.scoring.win) == (1, 3, 2)
    assert {card.number: (card.cells[0].mark, card.points) for card in table.cards} == {
        first.white: (Mark.WIN, Fraction(3, 2)),
        first.black: (Mark.LOSS, Fraction(1, 2)),
        3: (Mark.PAIRING_BYE, 2),
    }
    evening.play(2)
    assert len({game.players for game in evening.state.games()}) == 6


def test_acceleration_keeps_its_group_when_someone_enters_late():
    evening = Evening(8, accelerated=True, rounds=4)
    evening.play()
    assert [set(board) for board in evening.boards] == [{1, 3}, {2, 4}, {5, 7}, {6, 8}]
    assert evening.state.start.last_accelerated == 4
    evening.enter(2800)
    expected = dict.fromkeys(range(1, 6), (1, Fraction(1, 2)))
    assert evening.rules.virtual_points(evening.state) == expected


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("games", [1, 2])
def test_everyone_is_told_why_in_players_own_numbers(system, games):
    settings = {"system": system, "games": games, "first_round": FirstRound.RANDOM, "rounds": 7}
    for seed in range(3):
        for evening in season(7, seed, PLAYED + list(Result), accelerated=seed == 0, **settings):
            for player in evening.state.active:
                facts, own = evening.why(player), evening.round.games_of(player)
                board = set(own[0].players) if own else {player}
                named = [{f.player, f.opponent} for f in facts if hasattr(f, "opponent")]
                assert facts
                assert not any(isinstance(fact, DutchDeparted) for fact in facts)
                assert named == [board] * len(named)
