"""Why a player got their opponent, colour or bye.

No cause is inferred. Where the plain choice was passed over, the bracket is solved again with
that choice forced, and the criterion that then comes out worse is the reason.
"""

from fractions import Fraction

from engine.crosstable import Colour
from engine.pairing.dutch import reasons
from engine.pairing.dutch.colours import Rule, colour_of
from engine.pairing.dutch.criteria import Bracket, Pairs
from engine.pairing.dutch.matching import Matching
from engine.pairing.dutch.players import ABSOLUTE, STRONG, Player, Scores, by_rank, read_players
from engine.pairing.dutch.pool import Pool
from engine.pairing.dutch.reasons import Bar, Claim, Drawback, FloatCause
from engine.pairing.dutch.rounds import paired_brackets, quickest
from engine.pairing.dutch.solver import least_cost
from engine.pairing.field import Field, NoLegalPairing, Pairing
from engine.pairing.masks import first, mask_of, members
from engine.statements import Statement

_MOST_STATEMENTS = 5
_MOST_NAMES = 5

# Each with the last criterion that it covers.
_DRAWBACKS = {
    "c7": Drawback.DOWNFLOATERS,
    "c8_scores": Drawback.NEXT_GROUP,
    "c9": Drawback.MISSED_GAMES,
    "c13": Drawback.COLOURS,
    "c21": Drawback.REPEATED_FLOATS,
}


def explain(field: Field, pairing: Pairing, player: int) -> list[Statement]:
    """Explains a player's board in the published `pairing`, or says that the rules differ."""
    if player == pairing.bye:
        return _explain_opponent(field, player, None)
    for white, black in pairing.pairs:
        if player in (white, black):
            about_opponent = _explain_opponent(field, player, white + black - player)
            colour = explain_colour(field, (white, black), player)
            return [*about_opponent[: _MOST_STATEMENTS - 1], colour]
    return [reasons.DutchNotPaired(player)]


def explain_colour(field: Field, board: tuple[int, int], player: int) -> Statement:
    players = read_players(field)
    colours = dict(zip(board, Colour, strict=True))
    own, opponent = players[player], players[sum(board) - player]
    higher, lower = sorted((own, opponent), key=by_rank)
    colour, rule = colour_of(higher, lower, field.initial_colour)
    if colours[higher.number] is not colour:
        return reasons.DutchColourDeparted(player)
    if rule is Rule.INITIAL_COLOUR:
        return reasons.DutchColourByLot(player, colours[player])
    if own.preference is None:
        return reasons.DutchColourLeft(player, opponent.number, colours[player])
    if rule is Rule.BOTH_PREFERENCES:
        return reasons.DutchColourDue(player, own.preference, _claim(own))
    winner, loser = (own, opponent) if colours[player] is own.preference else (opponent, own)
    decider = _claim(winner) if rule is Rule.STRONGER_PREFERENCE else rule
    return reasons.DutchColourContested(winner.number, loser.number, own.preference, decider)


def _claim(player: Player) -> Claim:
    if player.strength is ABSOLUTE:
        return Claim.TWO_BEHIND if abs(player.colour_difference) > 1 else Claim.TWICE_RUNNING
    return Claim.ONE_BEHIND if player.strength is STRONG else Claim.ALTERNATE


def _explain_opponent(field: Field, player: int, opponent: int | None) -> list[Statement]:
    try:
        paired = _Round(field, player)
    except NoLegalPairing:
        return [reasons.DutchDeparted(player)]
    if player in paired.numbers:
        rank = paired.numbers.index(player)
        mate = paired.mates.get(rank)
        if opponent == (None if mate is None else paired.numbers[mate]):
            return paired.bye(rank) if mate is None else paired.game(rank, mate)
    return [reasons.DutchDeparted(player)]


class _Round:
    """The round as the rules pair it, down to the bracket in which `player` gets an opponent.

    Methods take ranks; statements hold pairing numbers.
    """

    def __init__(self, field: Field, player: int) -> None:
        self.field = field
        self.pool = Pool(field)
        self.players = self.pool.players
        self.numbers = [player.number for player in self.players]
        self.per_point = Scores(field).per_point
        self.brackets: list[tuple[Bracket, Pairs]] = []
        for bracket, found in paired_brackets(self.pool, quickest):
            self.brackets.append((bracket, found))
            if any(self.numbers[rank] == player for pair in found for rank in pair):
                break
        pairs = [pair for _, pairs in self.brackets for pair in pairs]
        self.mates = dict(pairs) | {lower: higher for higher, lower in pairs}

    def game(self, rank: int, mate: int) -> list[Statement]:
        if self.players[rank].score == self.players[mate].score:
            return self._within_group(rank, mate)
        higher, lower = sorted((rank, mate))
        moved, *why_them = self._moved_down(higher)
        virtual = [
            reasons.DutchVirtualPoints(self.numbers[each], points)
            for each in (higher, lower)
            if (points := self._virtual_points(each))
        ]
        choice = self._opponent_below(higher, lower)
        if rank == higher:
            return [moved, *[*virtual[:1], *why_them][:2], choice]
        up = reasons.DutchPlaysUp(self.numbers[rank], self.numbers[mate], self._score(rank))
        return [up, moved, *virtual[-1:], choice]

    def bye(self, rank: int) -> list[Statement]:
        told: list[Statement] = [reasons.DutchOddField(len(self.players))]
        lower = range(len(self.players) - 1, rank, -1)
        if barred := [self.numbers[r] for r in lower if not self.players[r].may_have_bye]:
            told.append(reasons.DutchByeBarred(tuple(barred[:_MOST_NAMES])))
        other = next((r for r in lower if self.players[r].may_have_bye), None)
        if other is None:
            return [*told, reasons.DutchByeLowest(self.numbers[rank])]
        drawbacks = (
            self._drawback(bracket, pairs, {other: self.pool.bye})
            for bracket, pairs in self.brackets
            if bracket.players >> other & 1
        )
        tie = Drawback.LATER_IN_ORDER
        cause = next((drawback for drawback in drawbacks if drawback is not tie), tie)
        return [*told, reasons.DutchByePassedOver(self.numbers[rank], self.numbers[other], cause)]

    def _within_group(self, rank: int, mate: int) -> list[Statement]:
        bracket, pairs = self._home(rank)
        player, opponent = self.numbers[rank], self.numbers[mate]
        group = members(bracket.residents)
        accelerated = any(map(self._virtual_points, group))
        opening = reasons.DutchSameGroup(
            player, opponent, self._score(rank), len(group), accelerated
        )
        inside = sorted(r for pair in pairs if bracket.residents >> pair[0] & 1 for r in pair)
        place = inside.index(rank)
        facing = (place + len(inside) // 2) % len(inside)
        plain = inside[facing]
        choice: Statement
        if plain == mate:
            choice = reasons.DutchHalves(player, opponent, place + 1, facing + 1, len(inside))
        else:
            choice = self._passed_over(rank, plain)
        return [opening, choice, *self._ruled_out(rank, bracket.residents & ~(1 << plain))]

    def _moved_down(self, rank: int) -> list[Statement]:
        bracket, pairs = self._home(rank)
        floaters = bracket.left_by(pairs)
        cause = self._float_cause(rank, bracket, floaters)
        player = self.numbers[rank]
        moved = reasons.DutchMovedDown(player, self._score(rank), cause)
        if cause in (FloatCause.ALONE, FloatCause.NO_OPPONENT):
            return [moved, *self._ruled_out(rank, bracket.players)]
        other = (bracket.players ^ floaters).bit_length() - 1
        if other > rank:
            drawback = self._drawback(bracket, pairs, {rank: bracket.players, other: bracket.below})
            return [moved, reasons.DutchLowerStayed(player, self.numbers[other], drawback)]
        return [moved, reasons.DutchLowestMoves(player)] if pairs else [moved]

    def _float_cause(self, rank: int, bracket: Bracket, floaters: int) -> FloatCause:
        if bracket.players == 1 << rank:
            return FloatCause.ALONE
        if not self.pool.opponents[rank] & bracket.players:
            return FloatCause.NO_OPPONENT
        if floaters == 1 << rank:
            return FloatCause.ODD_GROUP
        by_themselves = Matching(self.pool.opponents, [bracket.players], [[0]])
        by_themselves.complete()
        if by_themselves.unmatched.bit_count() < floaters.bit_count():
            return FloatCause.NEEDED_BELOW
        return FloatCause.GROUP_UNPAIRABLE

    def _opponent_below(self, mdp: int, resident: int) -> Statement:
        bracket, pairs = self._home(resident)
        plain = first(bracket.residents & ~mask_of(r for higher, r in pairs if higher < mdp))
        if plain != resident:
            return self._passed_over(mdp, plain)
        player, opponent = self.numbers[mdp], self.numbers[resident]
        return reasons.DutchTopOfLowerGroup(player, opponent, self._score(resident))

    def _passed_over(self, rank: int, other: int) -> Statement:
        cause = self._bar(rank, other) or self._drawback(*self._home(other), {rank: 1 << other})
        return reasons.DutchPassedOver(self.numbers[rank], self.numbers[other], cause)

    def _ruled_out(self, rank: int, among: int) -> list[Statement]:
        barred: dict[Bar | None, list[int]] = {}
        for other in members(among & ~(1 << rank)):
            barred.setdefault(self._bar(rank, other), []).append(self.numbers[other])
        return [
            reasons.DutchRuledOut(self.numbers[rank], tuple(barred[bar][:_MOST_NAMES]), bar)
            for bar in Bar
            if bar in barred
        ]

    def _bar(self, rank: int, other: int) -> Bar | None:
        if self.pool.opponents[rank] >> other & 1:
            return None
        one, two = self.players[rank], self.players[other]
        if one.number in two.met or two.number in one.met:
            return Bar.MET
        if any({one.number, two.number} <= apart for apart in self.field.kept_apart):
            return Bar.KEPT_APART
        return Bar.COLOUR

    def _drawback(self, bracket: Bracket, pairs: Pairs, confined: dict[int, int]) -> Drawback:
        with_c9 = bracket.c9_applies(bracket.left_by(pairs).bit_count())
        actual, forced = (least_cost(bracket, each, with_c9) for each in ({}, confined))
        if actual is None or forced is None:
            return Drawback.STRANDS
        for criterion, drawback in _DRAWBACKS.items():
            weight = getattr(bracket.weights, criterion)
            if forced // weight != actual // weight:
                return drawback
        return Drawback.LATER_IN_ORDER

    def _home(self, rank: int) -> tuple[Bracket, Pairs]:
        return next(each for each in self.brackets if each[0].residents >> rank & 1)

    def _score(self, rank: int) -> Fraction:
        return Fraction(self.players[rank].score, self.per_point)

    def _virtual_points(self, rank: int) -> Fraction:
        by_round = self.field.virtual_points.get(self.numbers[rank], ())
        return sum(by_round[self.field.round - 1 : self.field.round], Fraction(0))
