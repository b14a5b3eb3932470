"""A knockout as its tree."""

from dataclasses import dataclass, replace

from bot.documents import printing
from bot.documents.sheets.subject import Subject
from bot.text.joining import dotted
from bot.views.bracket import stage_name
from bot.views.standings import heading
from engine.decisions import rounds
from engine.formats.base import Match
from engine.statements import Refusal


@dataclass
class NoBracket(Refusal):
    pass


def bracket(subject: Subject) -> printing.Bracket:
    words, tournament, state = subject.words, subject.tournament, subject.state
    shown = rounds.round_at(state, subject.round).number
    tree = tournament.rules.bracket(replace(state, rounds=state.rounds[:shown]))
    if tree is None:
        raise NoBracket
    seeds = {player: str(seed) for seed, player in enumerate(state.entrants, 1)}

    def slot(match: Match, index: int) -> printing.Slot:
        player = match.players[index]
        if player is None:
            return printing.Slot(words("sheet-bracket-bye") if match.bye else "", vacant=True)
        score = words.points(match.scores[index]) if match.scores else ""
        return printing.Slot(tournament.name(player), seeds[player], score, player == match.winner)

    def stage(name: str, *matches: Match) -> printing.Stage:
        return printing.Stage(name, tuple(printing.Match(slot(m, 0), slot(m, 1)) for m in matches))

    return printing.Bracket(
        tournament.title,
        dotted(heading(words, tournament, subject.round), subject.headline),
        tuple(
            stage(stage_name(words, tree, number), *matches)
            for number, matches in enumerate(tree.rounds, 1)
        ),
        stage(words("stage-third"), tree.third_place) if tree.third_place else None,
    )
