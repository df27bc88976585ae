"""The plain values that a `Board` gives."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

if TYPE_CHECKING:
    from ._native import Move

WHITE: Final = True
BLACK: Final = False


class Piece(NamedTuple):
    """A kind of piece, of one side. `id` is as in FEN."""

    id: str
    color: bool
    name: str

    def symbol(self) -> str:
        """Its `id`."""
        return self.id

    def __str__(self) -> str:
        return self.id


class Outcome(NamedTuple):
    """How a game ended. `winner` is `None` for a draw, and `reason` a word such as `checkmate`."""

    winner: bool | None
    reason: str
    text: str

    def result(self) -> str:
        """The result as PGN writes it."""
        return {WHITE: "1-0", BLACK: "0-1", None: "1/2-1/2"}[self.winner]

    def __str__(self) -> str:
        return self.text


class Change(NamedTuple):
    """A `difference` in the pieces with this `id`, or in walls for `*`, on a square or else in a hand."""

    id: str
    square: str | None
    difference: int


class Analysis(NamedTuple):
    """A line of best play. Its score is for the side to move: centipawns, or else moves to a win or, if negative,
    to a loss. `time` is in seconds."""

    line: list[Move]
    centipawns: int | None
    mate: int | None
    depth: int
    nodes: int
    time: float

    @property
    def move(self) -> Move:
        """The best move."""
        return self.line[0]
