"""Reads a whole question, such as `how many rounds fit a weekend with 30 players at 90+30?`."""

from dataclasses import dataclass, field

from bot.planning.reading import breaks, controls, counts, days, mentions
from bot.planning.reading.sentence import Facts, Sentence
from bot.planning.request import PlanRequest
from engine.statements import Refusal

LONGEST_QUESTION = 1500


@dataclass
class QuestionTooLong(Refusal):
    most: int = LONGEST_QUESTION


@dataclass(frozen=True)
class Reading:
    request: PlanRequest
    # The typed words that were not used.
    ignored: tuple[str, ...] = ()
    # By field of the request, the readings between which the asker must choose.
    doubts: dict[str, list[str]] = field(default_factory=dict)


def read_question(text: str, given: PlanRequest | None = None) -> Reading:
    """Finds the facts in the text. Those of `given` outweigh them."""
    if len(text) > LONGEST_QUESTION:
        raise QuestionTooLong
    sentence, facts = Sentence(text), Facts()
    # The facts that are hardest to mistake go first, so that their figures confuse no other.
    counts.set_aside_other_figures(sentence, facts)
    controls.find_written_control(sentence, facts)
    counts.find_kind(sentence, facts)
    found = [*mentions.find_dates(sentence, facts), *mentions.find_round_times(sentence, facts)]
    counts.find_counts(sentence, facts)
    breaks.find_breaks(sentence, facts)
    controls.find_control_in_words(sentence, facts)
    days.find_calendar(sentence, facts, days.find_extent(sentence, facts), found)
    breaks.find_bare_prize_giving(sentence, facts)
    counts.find_bare_field(sentence, facts)
    if facts.assumed:
        facts.values["assumed"] = ",".join(dict.fromkeys(facts.assumed))
    named = given.model_dump(exclude_defaults=True) if given else {}
    outweighed = (
        str(facts.values[key]) for key in named if facts.values.get(key, named[key]) != named[key]
    )
    return Reading(
        PlanRequest.model_validate(facts.values | named),
        (*sentence.left_out(), *outweighed),
        {key: readings for key, readings in facts.doubts.items() if key not in named},
    )


def is_plan_question(text: str) -> bool:
    """Returns whether free text asks how many rounds to play, or describes an event."""
    try:
        reading = read_question(text)
    except Refusal:
        return False
    request, sentence = reading.request, Sentence(text)
    has_field = bool(request.players and sentence.first("player |child |team "))
    has_days = bool(request.shape or request.hours)
    if sentence.first(r"how-many (?:\S+ )?round "):
        return bool(request.players or request.time or has_days or not reading.ignored)
    return bool(has_field or request.time) and (
        sum(map(bool, (request.players, request.time, has_days, request.rounds))) > 1
    )
