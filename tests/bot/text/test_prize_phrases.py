"""Prize lists as organisers type them."""

import pytest

from bot.text.phrases import prizes as phrases
from bot.text.wording import words_for
from bot.views.prize_names import listed
from engine.prizes.prize_list import PrizeList

LISTS = """
1st 100, 2nd 60, U1600 70, U12 trophy => 1st: 100; 2nd: 60; U1600: 70; U12: trophy
1st 100 2nd 60 u1600 70 u12 trophy => 1st: 100; 2nd: 60; U1600: 70; U12: trophy
1st 100,2nd 60,3rd 40 => 1st: 100; 2nd: 60; 3rd: 40
1st 100, U1600 70, 2nd 60 => 1st: 100; U1600: 70; 2nd: 60
1st 100, 2nd 60, U1600 70, 2nd 40 => 1st: 100; 2nd: 60; U1600 1st: 70; U1600 2nd: 40
1st 100, U1600 1st 70 2nd 40 => 1st: 100; U1600 1st: 70; U1600 2nd: 40
1st 100, U1600: 1st 70, 2nd 40 => 1st: 100; U1600 1st: 70; U1600 2nd: 40
1st U2400 1379, 2nd U2400 766 => U2400 1st: 1,379; U2400 2nd: 766
U1600 70, 1st 100, 2nd 60 => U1600: 70; 1st: 100; 2nd: 60
U2400 1379, U2400 766 => U2400 1st: 1,379; U2400 2nd: 766
1st gold, 2nd silver => 1st: medal; 2nd: medal
U1600 70/40 => U1600 1st: 70; U1600 2nd: 40
100, 60, 40 => 1st: 100; 2nd: 60; 3rd: 40
100,60,40 => 1st: 100; 2nd: 60; 3rd: 40
300,200,100 => 1st: 300; 2nd: 200; 3rd: 100
$300-200-100 => 1st: $300; 2nd: $200; 3rd: $100
1 100, 2 60 => 1st: 100; 2nd: 60
1) 100 2) 60 => 1st: 100; 2nd: 60
First place: £1,000; runner-up – £12.50. => 1st: £1,000; 2nd: £12.50
1st 100€, 2nd 60,50 EUR => 1st: €100; 2nd: €60.50
$100 1st, $60 2nd, trophy for best girl => 1st: $100; 2nd: $60; Girls: trophy
1st 100+trophy, 2nd trophy and 50 => 1st: 100 + trophy; 2nd: 50 + trophy
best girl 30, best woman 40, top unrated a book => Girls: 30; Women: 40; Unrated: book
veterans 60+ 50, seniors 40, junior 150 => 60+: 50; 50+: 40; U18: 150
veterans 55+ trophy, over 70 medal => 55+: trophy; 70+: medal
1400-1599 50, 1800+ 20, under 1400 30 => 1400–1599: 50; 1800+: 20; U1400: 30
Class B 40 => 1600–1799: 40
U12 girls trophy, girls under-10 medal => U12 girls: trophy; U10 girls: medal
U8, U10, U12 trophy => U8: trophy; U10: trophy; U12: trophy
U8/U10 top 2 medals => U8 1st: medal; U8 2nd: medal; U10 1st: medal; U10 2nd: medal
1st-3rd trophy, 4th 20 => 1st: trophy; 2nd: trophy; 3rd: trophy; 4th: 20
U10 2 trophies => U10 1st: trophy; U10 2nd: trophy
12 and under 20, ages 13-15 10 => U13: 20; 13–15: 10
U99 5, U100 6 => U99: 5; U100: 6
best school trophy => School or club: trophy
1. 20 000 Ft, 2. 10.000 Ft, 3. 5e Ft => 1st: 20,000 Ft; 2nd: 10,000 Ft; 3rd: 5,000 Ft
1. hely 10000 2. hely 500, legjobb nő kupa => 1st: 10,000; 2nd: 500; Women: trophy
első díj kupa, 1600 alatti 50, 60 év feletti érem => 1st: trophy; U1600: 50; 60+: medal
I. 300, II. 200 => 1st: 300; 2nd: 200
birinci 1.000 TL, 2.'ye 500₺, en iyi kız madalya => 1st: ₺1,000; 2nd: ₺500; Girls: medal
1'inci 5 bin, 12 yaş altı kupa, 60 yaş üstü plaket => 1st: 5,000; U12: trophy; 60+: plaque
"""


@pytest.mark.parametrize("case", LISTS.strip().splitlines())
def test_a_list_is_read_as_it_was_meant(case):
    typed, meant = case.split(" => ")
    prizes, currency = phrases.read_prizes(typed)
    assert "; ".join(listed(words_for("en"), PrizeList(tuple(prizes), currency), prizes)) == meant


def test_a_list_may_have_a_line_for_each_prize():
    pasted = phrases.read_prizes("- 1st: 100\n- 2nd: 60\n\n- U12: trophy")
    assert pasted == phrases.read_prizes("1st 100, 2nd 60, U12 trophy")


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("1st 100, best game 20", phrases.PrizeWordsUnknown("game")),
        ("1st 50%", phrases.PrizeWordsUnknown("%")),
        ("1st 100, U12", phrases.PrizeWithoutValue("u12")),
        ("0th 5", phrases.PrizeWordsUnknown("0th")),
        ("U1600/unrated 50", phrases.PrizeCategoryEmpty("u1600 unrated")),
        ("1st 0", phrases.PrizeWithoutValue("0")),
        ("1st $100, 2nd €60", phrases.PrizeCurrenciesMixed(("$", "€"))),
        ("U1400 1600+ 50", phrases.PrizeCategoryEmpty("u1400 1600+")),
        ("1st " + "9" * 40, phrases.PrizeListTooLarge()),
        ("5 " * 101, phrases.PrizeListTooLarge()),
        ("x" * 5000, phrases.PrizeListTooLarge()),
    ],
    ids=lambda case: str(case)[:30],
)
def test_what_cannot_be_read_is_named(typed, refusal):
    with pytest.raises(type(refusal)) as caught:
        phrases.read_prizes(typed)
    assert caught.value == refusal
