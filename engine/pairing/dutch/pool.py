"""The players of a round, and the criteria that no pairing may break: C1 to C5."""

from engine.pairing.dutch.matching import Matching
from engine.pairing.dutch.players import ABSOLUTE, BLACK, MILD, WHITE, by_rank, read_players
from engine.pairing.field import Field, NoLegalPairing
from engine.pairing.masks import first, mask_of, members

# Up to this many players, trying every opponent is quicker than setting up a matching.
_FEW = 8


class Pool:
    """Players go by rank from 0, and sets of them are masks. The bye is one more 'player'."""

    def __init__(self, field: Field) -> None:
        present = (p for p in read_players(field).values() if p.number not in field.absent)
        self.players = sorted(present, key=by_rank)
        self.everyone = (1 << len(self.players)) - 1
        self.bye = len(self.players) % 2 << len(self.players)
        self.bye_score: int | None = None
        self._sort_into_sets()
        self.opponents = self._c1_not_met_before(field)
        self._most_ruled_out = len(self.players) - min(
            (opponents.bit_count() for opponents in self.opponents), default=0
        )
        self._c3_part_absolute_preferences()
        self._pairable = {0: True}
        if not (self._c5_lowest_bye() if self.bye else self.pairable(self.everyone)):
            raise NoLegalPairing(field.round)

    def _sort_into_sets(self) -> None:
        groups: dict[int, int] = {}
        self.wanting = {WHITE: 0, BLACK: 0, None: 0}
        # Those who cannot be given the other colour by an opponent like themselves.
        self.insisting = self.mild = 0
        for rank, player in enumerate(self.players):
            bit = 1 << rank
            groups[player.score] = groups.get(player.score, 0) | bit
            self.wanting[player.preference] |= bit
            if player.strength is MILD:
                self.mild |= bit
            elif player.strength is ABSOLUTE and not player.topscorer:
                self.insisting |= bit
        self.scoregroups = list(groups.values())
        self._rivals = self.insisting & self.wanting[WHITE], self.insisting & self.wanting[BLACK]

    def _c1_not_met_before(self, field: Field) -> list[int]:
        """C1: no second game. Players who are kept apart count as having met."""
        ranks = {player.number: rank for rank, player in enumerate(self.players)}
        ruled_out = [1 << rank for rank in ranks.values()]
        for rank, player in enumerate(self.players):
            bit = 1 << rank
            for number in player.met:
                if number in ranks:
                    # Both ways, so that a game missing from one card still counts.
                    ruled_out[rank] |= 1 << ranks[number]
                    ruled_out[ranks[number]] |= bit
        for numbers in field.kept_apart:
            apart = mask_of(ranks[number] for number in numbers if number in ranks)
            for rank in members(apart):
                ruled_out[rank] |= apart
        return [self.everyone ^ mask for mask in ruled_out]

    def _c2_may_have_bye(self, group: int) -> int:
        """C2: no bye after a bye or another win without play."""
        return mask_of(rank for rank in members(group) if self.players[rank].may_have_bye)

    def _c3_part_absolute_preferences(self) -> None:
        """C3: the same absolute preference keeps two players apart, topscorers excepted."""
        for rivals in self._rivals:
            for rank in members(rivals):
                self.opponents[rank] &= ~rivals

    def _c5_lowest_bye(self) -> bool:
        """C5: opens the bye to the lowest score that leaves the others pairable, if any does."""
        self.opponents.append(0)
        for group in reversed(self.scoregroups):
            self.opponents[-1] = takers = self._c2_may_have_bye(group)
            for rank in members(takers):
                self.opponents[rank] |= self.bye
            if takers and self._has_perfect_matching(self.everyone | self.bye):
                self.bye_score = self.players[first(group)].score
                return True
            for rank in members(takers):
                self.opponents[rank] ^= self.bye
        return False

    def pairable(self, players: int) -> bool:
        """C4: whether every one of an even set can be given an opponent within it."""
        known = self._pairable.get(players)
        if known is None:
            known = self._pairable[players] = self._has_perfect_matching(players)
        return known

    def most_rivals(self, players: int) -> int:
        """The size of the larger set among them that C3 keeps from meeting each other."""
        white, black = self._rivals
        return max((players & white).bit_count(), (players & black).bit_count())

    def _has_perfect_matching(self, players: int) -> bool:
        size = players.bit_count()
        if players & self.bye and not players & self.opponents[-1]:
            return False
        if size <= _FEW:
            return self._by_trial(players)
        rivals = self.most_rivals(players)
        if 2 * rivals > size:
            return False
        # Dirac's theorem: it is enough that everyone may meet half of the set. Two are held
        # back for the bye and its taker.
        if 2 * (self._most_ruled_out + rivals) <= size - 2:
            return True
        return self._greedily(players) or Matching(self.opponents, [players], [[0]]).complete()

    def _by_trial(self, players: int) -> bool:
        last = players.bit_length() - 1
        others = players ^ 1 << last
        options = self.opponents[last] & others
        while options:
            bit = options & -options
            if others == bit or self._by_trial(others ^ bit):
                return True
            options ^= bit
        return False

    def _greedily(self, players: int) -> bool:
        """Pairs the most constrained players first. False does not prove it impossible."""
        for _ in range((players.bit_count() - _FEW) // 2):
            rank = (players & self.bye or players & self.insisting or players).bit_length() - 1
            options = self.opponents[rank] & players
            if not options:
                return False
            players ^= 1 << rank | options & -options
        return self._by_trial(players)
