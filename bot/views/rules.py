"""A tournament's rules in a few lines."""

from collections.abc import Iterator
from dataclasses import asdict

from bot.competition import Competition
from bot.views.tiebreak_names import tiebreak_name
from bot.wording import Words
from engine.crosstable import Mark, Scoring


def headline(words: Words, competition: Competition) -> str:
    """`Swiss · 5 rounds · G/30 d5`"""
    state, settings = competition.state, competition.state.settings
    known = state.start or (settings.rounds and competition.rules.free_pairing)
    rounds = words("round-count", count=competition.rules.planned_rounds(state))
    parts = [
        words(f"format-{settings.format}"),
        rounds if known else words("rounds-by-field"),
        words("two-games") if settings.games > 1 else "",
        settings.time,
    ]
    return " · ".join(filter(None, parts))


def tiebreak_line(words: Words, competition: Competition) -> str:
    order = competition.rules.tiebreaks(competition.state)
    names = ", ".join(tiebreak_name(words, code) for code in order)
    return words("tiebreak-order", order=names) if order else ""


def announced(words: Words, competition: Competition) -> Iterator[str]:
    """What players should know before they enter."""
    settings, rules = competition.state.settings, competition.rules
    yield headline(words, competition)
    yield tiebreak_line(words, competition)
    if settings.scoring != Scoring():
        scoring = settings.scoring
        yield words(
            "rule-points",
            win=scoring.win,
            draw=scoring.draw,
            loss=scoring.loss,
            bye=scoring.pairing_bye,
        )
    if rules.free_pairing and rules.limits_byes:
        yield words("rule-byes", count=settings.half_point_byes)
        yield words("rule-late-entry", open=settings.late_entry, catch_up=settings.catch_up)
    if rules.bye_share(competition.state, Mark.PAIRING_BYE) is not None:
        shares = {name: str(share) for name, share in asdict(settings.shares).items()}
        yield words("rule-values", top=settings.top_value, **shares)
    if rules.has_deciders:
        yield words("rule-decider", decider=settings.decider)
    if rules.side_size > 1:
        yield words("rule-partners", partners=settings.partners)
    if settings.online:
        yield words("rule-online", timed=settings.time is not None)
    if settings.site_ratings and not competition.state.start:
        yield words("rule-site-ratings")
    if settings.check_in and not competition.state.start:
        yield words("rule-check-in")
