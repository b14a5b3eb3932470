"""A tournament's rules in a few lines."""

from collections.abc import Iterator
from dataclasses import asdict

from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views.tiebreak_names import tiebreak_name
from engine.crosstable import Mark, Scoring


def headline(words: Words, tournament: Tournament) -> str:
    """`Swiss · 5 rounds · G/30 d5`"""
    state, settings = tournament.state, tournament.state.settings
    known = state.start or (settings.rounds and tournament.rules.free_pairing)
    rounds = words("round-count", count=tournament.rules.planned_rounds(state))
    parts = [
        words(f"format-{settings.format}"),
        rounds if known else words("rounds-by-field"),
        words("two-games") if settings.games > 1 else "",
        settings.time,
    ]
    return " · ".join(filter(None, parts))


def tiebreak_line(words: Words, tournament: Tournament) -> str:
    order = tournament.rules.tiebreaks(tournament.state)
    names = ", ".join(tiebreak_name(words, code) for code in order)
    return words("tiebreak-order", order=names) if order else ""


def announced(words: Words, tournament: Tournament) -> Iterator[str]:
    """What players should know before they enter."""
    settings, rules = tournament.state.settings, tournament.rules
    yield headline(words, tournament)
    yield tiebreak_line(words, tournament)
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
    if rules.bye_share(tournament.state, Mark.PAIRING_BYE) is not None:
        shares = {name: str(share) for name, share in asdict(settings.shares).items()}
        yield words("rule-values", top=settings.top_value, **shares)
    if rules.has_deciders:
        yield words("rule-decider", decider=settings.decider)
    if rules.side_size > 1:
        yield words("rule-partners", partners=settings.partners)
    if settings.online:
        yield words("rule-online", timed=settings.time is not None)
    if settings.site_ratings and not tournament.state.start:
        yield words("rule-site-ratings")
    if settings.check_in and not tournament.state.start:
        yield words("rule-check-in")
