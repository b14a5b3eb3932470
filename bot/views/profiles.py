"""A member's profile, a head-to-head record and the roll of honour in words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import tzinfo
from fractions import Fraction

from bot.chat.replies import Message
from bot.model.records import HeadToHead, Honour, Placing, PlayedGame, Profile, Score
from bot.model.results import record_holder
from bot.model.tournament import Tournament
from bot.text.names import with_rating
from bot.text.wording import Words
from bot.views import notices
from bot.views.statements import few
from engine.tournament.games import Round

_MOST_EVENTS = 5
_OUTCOMES = {Fraction(1): "win", Fraction(1, 2): "draw", Fraction(0): "loss"}


def profile_blocks(words: Words, profile: Profile) -> list[str]:
    """Returns the profile's paragraphs. One with nothing to say is left out."""
    parts = (
        [*rating_lines(words, profile)],
        [*record_lines(words, profile)],
        _events(words, profile.events),
        _games(words, profile.recent),
    )
    blocks = ["\n".join(lines) for lines in parts if lines]
    return [blocks[0], *(f"\n{block}" for block in blocks[1:])] if blocks else []


def head_to_head_blocks(words: Words, record: HeadToHead) -> list[str]:
    if not record.score.games:
        return [words("never-met", name=record.name, opponent=record.opponent)]
    summary = words("head-to-head-score", name=record.name, score=_score(words, record.score))
    return [summary, "\n" + "\n".join(_games(words, record.recent))]


def pairing_with_past(
    tournament: Tournament,
    round_: Round,
    player: int,
    past: Mapping[tuple[int, int], Score],
    words: Words,
) -> Message:
    """A player's private pairing, and their score against that opponent if they have met."""
    message = notices.own_round(words, tournament, round_, player)
    for game in round_.games_of(player)[:1]:
        opponent = game.seating_of(player).opponent_of(player)
        if score := past.get(
            (record_holder(tournament, player), record_holder(tournament, opponent))
        ):
            line = words(
                "met-before", opponent=tournament.name(opponent), score=_score(words, score)
            )
            return replace(message, blocks=(*message.blocks, line))
    return message


def honour_line(words: Words, honour: Honour, zone: tzinfo) -> str:
    winners = few(words, [" & ".join(side) for side in honour.winners], 4)
    line = f"{honour.title} · {words.day(honour.finished, zone)}"
    return f"{line}\n🏆 {winners}" if winners else line


def _score(words: Words, score: Score) -> str:
    return words(
        "score-record",
        points=score.points,
        games=score.games,
        wins=score.wins,
        draws=score.draws,
        losses=score.losses,
    )


def rating_lines(words: Words, profile: Profile) -> Iterator[str]:
    for each in profile.ratings:
        speed = words("speed-name", speed=each.speed)
        yield words("profile-rating", speed=speed, rating=each.rating, count=each.games)
        if each.performance is not None:
            yield words("profile-form", peak=each.peak, performance=each.performance)


def record_lines(words: Words, profile: Profile) -> Iterator[str]:
    if titles := [event.title for event in profile.titles]:
        yield words("profile-titles", count=len(titles), titles=few(words, titles, _MOST_EVENTS))
    if profile.as_white.games:
        yield words("profile-white", score=_score(words, profile.as_white))
    if profile.as_black.games:
        yield words("profile-black", score=_score(words, profile.as_black))
    if best := profile.best_win:
        opponent = with_rating(best.opponent, best.opponent_rating)
        yield words("profile-best-win", opponent=opponent, title=best.title)


def _events(words: Words, events: Sequence[Placing]) -> list[str]:
    lines = [
        words("profile-place", title=e.title, place=e.place, field=e.field, shared=e.shared)
        if e.place
        else words("profile-playing", title=e.title)
        for e in events[:_MOST_EVENTS]
    ]
    return [words("profile-events", count=len(events)), *lines] if lines else []


def _games(words: Words, games: Sequence[PlayedGame]) -> list[str]:
    lines = [
        words(
            "profile-game",
            outcome=_OUTCOMES[game.score],
            opponent=game.opponent,
            colour=game.colour,
            title=game.title,
            round=game.round,
        )
        for game in games
    ]
    return [words("profile-recent"), *lines] if lines else []
