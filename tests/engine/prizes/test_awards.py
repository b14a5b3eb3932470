"""Who wins what: the published examples of each way to divide prizes, and that money adds up."""

from random import Random

import pytest

from engine.prizes.awards import Candidate, award
from engine.prizes.categories import OVERALL, Category, Entrant
from engine.prizes.prize_list import Item, Prize, PrizeList, Sharing

BAND, JUNIOR = Category(rating_under=1600), Category(age_under=18)


def prizes(category, *amounts):
    return [Prize(category, place, 100 * each) for place, each in enumerate(amounts, 1)]


def field(*players):
    """Each player is their points and then their categories, in the order of the standings."""
    return [
        Candidate((rank,), rank, points, frozenset({OVERALL, *own}))
        for rank, (points, *own) in enumerate(players, 1)
    ]


def paid(listed, players, sharing=Sharing.NONE, **rules):
    awards = award(PrizeList(tuple(listed), sharing=sharing, **rules), players)
    return [sum(a.cents for a in awards if a.winner == each) / 100 for each in players]


def test_a_player_takes_the_most_valuable_prize_and_the_other_passes_down():
    listed = prizes(OVERALL, 100, 60) + prizes(BAND, 70)
    assert paid(listed, field([5], [4, BAND], [3], [2, BAND])) == [100, 70, 60, 0]


def test_hort_gives_half_by_tiebreak_and_half_equally():
    listed = prizes(OVERALL, 200, 150, 100)
    assert paid(listed, field([4], [4], [4], [3]), Sharing.HORT) == [175, 150, 125, 0]
    assert paid(listed, field([4], [4], [4], [4]), Sharing.HORT) == [156.25, 131.25, 106.25, 56.25]


def test_tied_players_pool_at_most_one_prize_a_head():
    listed = prizes(OVERALL, 300, 200) + prizes(JUNIOR, 150)
    assert paid(listed, field([4], [4], [4, JUNIOR], [4]), Sharing.EQUAL) == [162.5] * 4
    assert paid(listed, field([4], [4, JUNIOR], [3, JUNIOR]), Sharing.EQUAL) == [250, 250, 150]


def test_whoever_gains_by_taking_only_a_restricted_prize_does_so():
    listed = prizes(OVERALL, 300, 200) + prizes(JUNIOR, 150)
    players = field([4, JUNIOR], [4], [4], [4], [4])
    assert paid(listed, players, Sharing.EQUAL) == [150, 125, 125, 125, 125]


def test_nobody_gets_more_than_their_best_untied_prize():
    under = Category(rating_under=2400)
    listed = prizes(OVERALL, 536, 306) + prizes(under, 1379, 766)
    players = field([6], [6, under], [6, under], [6, under])
    assert paid(listed, players, Sharing.EQUAL) == [536, 817, 817, 817]


def test_odd_coins_go_by_tiebreak_and_forints_stay_whole():
    players = field([4], [4], [4])
    assert paid(prizes(OVERALL, 100), players, Sharing.EQUAL) == [33.34, 33.33, 33.33]
    assert paid(prizes(OVERALL, 100), players, Sharing.EQUAL, currency="Ft") == [34, 33, 33]


def test_players_whom_no_tiebreak_parts_share_even_without_sharing():
    level = [Candidate((number,), 1, 1, frozenset({OVERALL})) for number in (1, 2)]
    assert paid(prizes(OVERALL, 100, 60), level) == [80, 80]


def test_a_trophy_goes_by_tiebreak_and_first_place_comes_before_second():
    cup = (Item.TROPHY,)
    listed = (Prize(JUNIOR, 1, 0, cup), Prize(OVERALL, 1, 0, cup), Prize(OVERALL, 2, 0, cup))
    won = award(PrizeList(listed, sharing=Sharing.EQUAL), field([4, JUNIOR], [4], [4, JUNIOR]))
    assert {each.winner.rank: each.prizes[0] for each in won} == dict(
        zip((3, 1, 2), listed, strict=True)
    )
    assert paid([Prize(OVERALL, 1, 0, cup), Prize(OVERALL, 2, 5000)], field([4], [3])) == [0, 50]


def test_an_organiser_gives_a_prize_or_rules_a_player_out():
    listed = [Prize(OVERALL, 1, 10000), Prize(OVERALL, 2, 6000, given_to=(3, 4))]
    assert paid(listed, field([4], [3], [2], [1]), excluded=(1,)) == [0, 100, 30, 30]


@pytest.mark.parametrize("sharing", Sharing)
def test_every_cent_of_a_prize_is_paid_and_only_to_those_who_may_win_it(sharing):
    luck = Random(sharing.value)
    for _ in range(150):
        listed = [
            prize
            for category in (OVERALL, BAND, JUNIOR)
            for prize in prizes(
                category, *sorted(luck.sample(range(1, 300), luck.randrange(4)))[::-1]
            )
        ]
        scores = sorted((luck.randrange(3) for _ in range(luck.randint(1, 9))), reverse=True)
        players = field(
            *([each, *luck.sample((BAND, JUNIOR), luck.randrange(3))] for each in scores)
        )
        awards = award(PrizeList(tuple(listed), sharing=sharing), players)
        won = {prize for each in awards for prize in each.prizes}
        assert sum(each.cents for each in awards) == sum(prize.cents for prize in won)
        assert len({each.winner for each in awards}) == len(awards)
        for each in awards:
            own = (prize.cents for prize in listed if prize.category in each.winner.categories)
            assert 0 < each.cents <= max(own)
        for player in set(players) - {each.winner for each in awards}:
            assert all(prize in won for prize in listed if prize.category in player.categories)


@pytest.mark.parametrize(
    ("category", "entrant", "inside"),
    [
        (BAND, Entrant(1599), True),
        (BAND, Entrant(1600), False),
        (BAND, Entrant(None), False),
        (Category(age_under=12), Entrant(born="2019"), True),
        (Category(age_under=12), Entrant(born="2019-01-02"), True),
        (Category(age_under=12), Entrant(born="2019-01-01"), False),
        (Category(age_under=12), Entrant(born="2018-12-31"), False),
        (Category(age_under=12), Entrant(), False),
        (Category(age_from=60), Entrant(born="1971-12-31"), True),
        (Category(age_from=60), Entrant(born="1972"), False),
        (Category(sex="f", young=True), Entrant(sex="f"), True),
        (Category(sex="f", young=True), Entrant(sex="f", born="1990"), False),
    ],
)
def test_who_is_in_a_category_in_2031(category, entrant, inside):
    assert category.holds(entrant, 2031) is inside
