import pytest

from bot.planning.reading.question import QuestionTooLong, is_plan_question, read_question
from bot.planning.request import PlanRequest
from engine.time_control import TimeControlOutOfRange
from tests.bot.planning.questions import facts_in, questions


@pytest.mark.parametrize(("question", "facts"), questions())
def test_finds_the_facts(question, facts):
    assert facts_in(question, facts) == facts


def test_an_option_outweighs_the_question_and_the_loser_is_named():
    reading = read_question("24 players weekend", PlanRequest(players=30))
    assert (reading.request.players, reading.ignored) == (30, ("24",))


@pytest.mark.parametrize(
    ("text", "refusal"), [("24 G/0", TimeControlOutOfRange), ("24 " * 501, QuestionTooLong)]
)
def test_refusals(text, refusal):
    with pytest.raises(refusal):
        read_question(text)


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("how many rounds fit a weekend?", True),
        ("hány forduló fér bele?", True),
        ("30 kişi, hafta sonu", True),
        ("I can't come on Tuesday", False),
        ("I won round 3", False),
        ("can we play round 2 on saturday at 7?", False),
        ("I'm away for 2 rounds", False),
        ("away for 2 weeks, back for round 5", False),
        ("how many rounds are left?", False),
        ("thanks", False),
        ("is 4 rds ok for 20", True),
        ("we have 4 hours, what time control for 5 rounds", True),
        ("need a clear winner, 28 players", True),
        ("shall we play our game 10+5 tomorrow at 7", False),
        ("my 2 kids want to play on saturday", False),
        ("how long until round 3", False),
        ("hány forduló van még", False),
        ("kaç tur kaldı", False),
    ],
)
def test_tells_a_planning_question_from_other_talk(text, asks):
    assert is_plan_question(text) is asks


def test_two_kinds_of_people_may_be_one_field():
    assert read_question("10 kids, 8 girls").doubts == {"players": ["10", "8", "18"]}


@pytest.mark.parametrize(
    ("words", "feature"),
    [
        ("no prize giving", "prizegiving"),
        ("díjkiosztó nem lesz", "prizegiving"),
        ("ödül töreni yok", "prizegiving"),
        ("over the board, not online", "online"),
        ("no knockout please", "format"),
        ("no kids", "children"),
    ],
)
def test_what_is_turned_down_is_not_planned(words, feature):
    request = read_question(f"30, 15+10, 10-17, {words}").request
    assert (request.players, bool(getattr(request, feature))) == (30, False)


@pytest.mark.parametrize("wish", ["need one champion", "no shared first"])
def test_other_words_for_a_clear_winner(wish):
    assert read_question(f"{wish}, 60 players").request.clear_winner
