"""Cheapest perfect matchings, by Edmonds' primal-dual method, for vertices of few kinds.

A bracket's graph is dense, but an edge's cost depends only on the kinds of its two ends. With
vertices grouped by kind and dual value, one mask operation stands for a whole row of edges, and
the solution can be refined a vertex at a time. A general library can do neither.
"""

from dataclasses import dataclass, field

from engine.pairing.dutch.blossoms import Blossom, Blossoms
from engine.pairing.masks import first, mask_of, members

_UNMATCHED = -1

# A kind and a dual value. The value includes those of the blossoms around the vertex.
_Level = tuple[int, int]


@dataclass(slots=True)
class _Tree:
    """Alternating paths from one unmatched vertex, along edges without slack."""

    outer: int
    inner: int = 0
    # For each inner blossom, the edge (outer end, own end) by which it was reached.
    entries: dict[Blossom, tuple[int, int]] = field(default_factory=dict)


class Matching:
    """`kinds` are disjoint masks of vertices, and `costs[a][b]` is symmetric and not negative."""

    def __init__(self, neighbours: list[int], kinds: list[int], costs: list[list[int]]) -> None:
        self.mates = [_UNMATCHED] * len(neighbours)
        self._neighbours = list(neighbours)
        # Doubled, so that half a slack is a whole number.
        self._costs = [[2 * cost for cost in row] for row in costs]
        self._live = self.unmatched = sum(kinds)
        self._levels = {(kind, 0): vertices for kind, vertices in enumerate(kinds)}
        self._level = {v: level for level, mask in self._levels.items() for v in members(mask)}
        self._tight_levels: dict[_Level, int] = {}
        self._blossoms = Blossoms(len(neighbours))

    def complete(self) -> bool:
        """Matches as many as can be. If that is everyone, no such matching is cheaper."""
        # Trees move their duals together only if those are all odd or all even.
        waiting = self.unmatched
        while waiting and self.unmatched.bit_count() > 1:
            parity = self._level[first(waiting)][1] % 2
            roots = [root for root in members(waiting) if self._level[root][1] % 2 == parity]
            while (forest := self._grow_forest(roots)) and self._adjust_duals(forest, self._live):
                pass
            waiting &= self.unmatched & ~mask_of(roots)
        return not self.unmatched

    def prefer_first(self, vertex: int) -> int:
        """Gives the vertex the lowest mate that it has in any cheapest perfect matching."""
        bit = 1 << vertex
        self._set_aside(vertex)
        self.complete()
        self._take_up_slack(vertex)
        while True:
            wanted = self._tight(vertex)
            tree = self._grow(first(self.unmatched), until=wanted & -wanted)
            assert tree, "a lone unmatched vertex has no augmenting path"
            if wanted & tree.outer:
                break
            self._adjust_duals(tree, self._live | bit)
        self._live |= bit
        self._augment(tree, first(wanted & tree.outer), vertex)
        return self.mates[vertex]

    def confine(self, vertex: int, to: int) -> None:
        """Drops the other edges of a vertex that has just been through `prefer_first`."""
        for other in members(self._neighbours[vertex] & ~to):
            self._neighbours[other] &= ~(1 << vertex)
        self._neighbours[vertex] &= to

    def take_first(self, vertex: int) -> int:
        """As `prefer_first`, and the pair leaves the graph."""
        mate = self.prefer_first(vertex)
        self._set_aside(vertex)
        self._set_aside(mate)
        return mate

    def _set_aside(self, vertex: int) -> None:
        while (blossom := self._blossoms.around(vertex)).children:
            if blossom.dual:
                self._shift(blossom.vertices, -blossom.dual)
                self._unmatch(blossom.base)
            self._blossoms.open(blossom)
        self._unmatch(vertex)
        self._live &= ~(1 << vertex)
        self.unmatched &= self._live

    def _unmatch(self, vertex: int) -> None:
        mate = self.mates[vertex]
        if mate != _UNMATCHED:
            self.mates[vertex] = self.mates[mate] = _UNMATCHED
            self.unmatched |= 1 << vertex | 1 << mate

    def _take_up_slack(self, vertex: int) -> None:
        slack = self._least_slack(self._level[vertex], self._neighbours[vertex] & self._live)
        if slack:
            self._shift(1 << vertex, slack)

    def _least_slack(self, level: _Level, targets: int) -> int | None:
        costs, own = self._costs[level[0]], level[1]
        slacks = [costs[k] - own - dual for (k, dual), at in self._levels.items() if at & targets]
        return min(slacks, default=None)

    def _tight(self, vertex: int) -> int:
        level = self._level[vertex]
        tight = self._tight_levels.get(level)
        if tight is None:
            costs, own = self._costs[level[0]], level[1]
            tight = sum([at for (k, dual), at in self._levels.items() if costs[k] - own == dual])
            self._tight_levels[level] = tight
        return tight & self._neighbours[vertex] & self._live

    def _shift(self, vertices: int, amount: int) -> None:
        moving = [(level, at & vertices) for level, at in self._levels.items() if at & vertices]
        for level, moved in moving:
            self._levels[level] ^= moved
            if not self._levels[level]:
                del self._levels[level]
        for (kind, dual), moved in moving:
            level = kind, dual + amount
            self._levels[level] = self._levels.get(level, 0) | moved
            self._level.update(dict.fromkeys(members(moved), level))
        self._tight_levels.clear()

    def _grow_forest(self, roots: list[int]) -> _Tree | None:
        """Augments from every root that can. Gives the trees of the others as one, if any."""
        forest = _Tree(0)
        for root in roots:
            if self.unmatched == 1 << root:
                return None
            if self.unmatched >> root & 1 and (tree := self._grow(root, avoid=forest.inner)):
                forest.outer |= tree.outer
                forest.inner |= tree.inner
                forest.entries |= tree.entries
        return forest if forest.outer and self.unmatched.bit_count() > 1 else None

    def _grow(self, root: int, avoid: int = 0, until: int = 0) -> _Tree | None:
        """Augments if it can. If not, gives the tree: whole, or as soon as `until` is outer."""
        around = self._blossoms.around
        tree = _Tree(around(root).vertices)
        todo = members(tree.outer)
        ends = self.unmatched ^ 1 << root
        while todo and not tree.outer & until:
            vertex = todo[-1]
            edges = self._tight(vertex) & ~(avoid | tree.inner | around(vertex).vertices)
            if edges & ends:
                self._augment(tree, vertex, first(edges & ends))
                return None
            if not edges:
                todo.pop()
            elif edges & tree.outer:
                todo += members(self._close_cycle(tree, vertex, first(edges & tree.outer)))
            elif self._extend(tree, vertex, first(edges), todo):
                return None
        return tree

    def _extend(self, tree: _Tree, vertex: int, reached: int, todo: list[int]) -> bool:
        """Adds a blossom and its mate, or augments (True) if it has none."""
        around = self._blossoms.around
        # An inner blossom with no dual value may hide a path, so it is opened.
        while (blossom := around(reached)).children and not blossom.dual:
            self._blossoms.open(blossom)
        if self.mates[blossom.base] == _UNMATCHED:
            self._augment(tree, vertex, reached)
            return True
        beyond = around(self.mates[blossom.base]).vertices
        tree.entries[blossom] = vertex, reached
        tree.inner |= blossom.vertices
        tree.outer |= beyond
        todo += members(beyond)
        return False

    def _close_cycle(self, tree: _Tree, one: int, other: int) -> int:
        """Shrinks the cycle that an edge between outer vertices closes. Gives the newly outer."""
        around = self._blossoms.around
        paths = [around(one)], [around(other)]
        links: tuple[list[tuple[int, int]], ...] = [], []
        seen = {paths[0][0], paths[1][0]}
        side = 1
        while True:
            side ^= 1
            base = paths[side][-1].base
            if self.mates[base] == _UNMATCHED:
                continue
            inner = around(self.mates[base])
            above, entry = tree.entries[inner]
            joint = around(above)
            paths[side].extend((inner, joint))
            links[side].extend(((base, self.mates[base]), (entry, above)))
            if joint in seen:
                break
            seen.add(joint)
        down, up = paths[0].index(joint), paths[1].index(joint)
        children = paths[0][down::-1] + paths[1][:up]
        descent = [(upper, lower) for lower, upper in reversed(links[0][:down])]
        for child in children:
            tree.entries.pop(child, None)
        blossom = self._blossoms.close(children, [*descent, (one, other), *links[1][:up]])
        turned = blossom.vertices & tree.inner
        tree.inner ^= turned
        tree.outer |= turned
        return turned

    def _augment(self, tree: _Tree, outer: int, other: int) -> None:
        """Matches an outer vertex into an unmatched blossom, flipping the path to the root."""
        blossoms, mates = self._blossoms, self.mates
        self.unmatched &= ~(1 << blossoms.around(other).base)
        while True:
            base = blossoms.around(outer).base
            above = mates[base]
            blossoms.rebase(outer, mates)
            blossoms.rebase(other, mates)
            mates[outer], mates[other] = other, outer
            if above == _UNMATCHED:
                self.unmatched &= ~(1 << base)
                return
            outer, other = tree.entries[blossoms.around(above)]

    def _adjust_duals(self, tree: _Tree, vertices: int) -> bool:
        """Takes the largest safe step, which lets the tree grow. False if nothing can."""
        reach: dict[_Level, int] = {}
        outer_blossoms = set()
        for vertex in members(tree.outer):
            blossom, level = self._blossoms.around(vertex), self._level[vertex]
            outer_blossoms.add(blossom)
            reach[level] = reach.get(level, 0) | self._neighbours[vertex] & ~blossom.vertices
        limits = [blossom.dual for blossom in tree.entries if blossom.children]
        outside = vertices & ~(tree.outer | tree.inner)
        for level, reached in reach.items():
            for targets, ends in (reached & outside, 1), (reached & tree.outer, 2):
                if targets and (slack := self._least_slack(level, targets)) is not None:
                    limits.append(slack // ends)
        if not limits:
            return False
        step = min(limits)
        self._shift(tree.outer, step)
        self._shift(tree.inner, -step)
        for blossom in outer_blossoms:
            blossom.dual += step
        for blossom in tree.entries:
            blossom.dual -= step
        return True
