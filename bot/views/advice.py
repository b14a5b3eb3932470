"""The planner's advice for a tournament that has not started."""

from bot.chat.replies import Button
from bot.model.sections import is_quads
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import buttons
from engine.planner import field_size
from engine.tournament.settings import FormatName


def format_advice(words: Words, tournament: Tournament) -> tuple[str, list[Button]]:
    """Advises on the format, for a Swiss (the default) whose field is known."""
    state = tournament.state
    players = len(state.active)
    if (
        state.start
        or state.settings.format is not FormatName.SWISS
        or players < 2
        or is_quads(tournament)
    ):
        return "", []
    rounds, most = tournament.rules.planned_rounds(state), field_size.hard_maximum(players)
    # A section cannot play more rounds than the calendar that it shares with the others has.
    may_grow = not (tournament.parent and state.settings.rounds)
    is_small = field_size.advised_format(players) == FormatName.ROUND_ROBIN
    if players > 2 and (rounds >= most or (is_small and may_grow)):
        switch = buttons.maker(words, tournament)(
            "round-robin", "settings", format=FormatName.ROUND_ROBIN
        )
        return words("advice-round-robin", count=players, rounds=most), [switch]
    key = (
        "advice-many-rounds"
        if rounds
        > max(field_size.recommended_rounds(players), field_size.practical_maximum(players))
        else "advice-swiss"
    )
    return words(
        key, count=players, rounds=rounds, advised=field_size.recommended_rounds(players)
    ), []
