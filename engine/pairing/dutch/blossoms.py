"""The odd cycles that a matching treats as single vertices (Edmonds' blossoms)."""

from dataclasses import dataclass, field

from engine.pairing.masks import members


@dataclass(slots=True, eq=False)
class Blossom:
    """One vertex, or an odd cycle of blossoms. Only the base is matched outside it."""

    vertices: int
    base: int
    # Inherited from the largest child, whose vertices then need no relabelling.
    tag: int
    # The first child holds the base. Link i joins child i to the next; the odd ones are matched.
    children: list["Blossom"] = field(default_factory=list)
    links: list[tuple[int, int]] = field(default_factory=list)
    dual: int = 0


class Blossoms:
    """The outermost blossom of every vertex."""

    def __init__(self, size: int) -> None:
        self._tags = list(range(size))
        self._outermost: dict[int, Blossom] = {}

    def around(self, vertex: int) -> Blossom:
        tag = self._tags[vertex]
        blossom = self._outermost.get(tag)
        if blossom is None:
            blossom = self._outermost[tag] = Blossom(1 << vertex, vertex, vertex)
        return blossom

    def close(self, children: list[Blossom], links: list[tuple[int, int]]) -> Blossom:
        tag = max(children, key=lambda child: child.vertices.bit_count()).tag
        vertices = 0
        for child in children:
            vertices |= child.vertices
            if child.tag != tag:
                self._label(child, tag)
        blossom = self._outermost[tag] = Blossom(vertices, children[0].base, tag, children, links)
        return blossom

    def open(self, blossom: Blossom) -> None:
        for child in blossom.children:
            self._outermost[child.tag] = child
            if child.tag != blossom.tag:
                self._label(child, child.tag)

    def rebase(self, vertex: int, mates: list[int]) -> None:
        """Rematches the inside of the vertex's blossom so as to leave that vertex out."""
        todo = [(self.around(vertex), vertex)]
        while todo:
            blossom, base = todo.pop()
            if blossom.base == base:
                continue
            at = next(i for i, child in enumerate(blossom.children) if child.vertices >> base & 1)
            blossom.base = base
            blossom.children = children = blossom.children[at:] + blossom.children[:at]
            blossom.links = blossom.links[at:] + blossom.links[:at]
            todo.append((children[0], base))
            for i in range(1, len(children), 2):
                one, other = blossom.links[i]
                mates[one], mates[other] = other, one
                todo += (children[i], one), (children[i + 1], other)

    def _label(self, blossom: Blossom, tag: int) -> None:
        for vertex in members(blossom.vertices):
            self._tags[vertex] = tag
