"""Any chess variant: legal moves, notations, PGN and an engine.

>>> board = Board("xiangqi")
>>> board.push("C2=5")
<Move h3e3>
"""

from ._native import (
    Board,
    Error,
    FenError,
    Games,
    LegalMoves,
    Move,
    MoveError,
    RecordError,
    Variant,
    VariantError,
    __version__,
    load,
    loads,
    read_games,
    variants,
)
from .values import BLACK, WHITE, Analysis, Change, Outcome, Piece

__all__ = [
    "BLACK",
    "WHITE",
    "Analysis",
    "Board",
    "Change",
    "Error",
    "FenError",
    "Games",
    "LegalMoves",
    "Move",
    "MoveError",
    "Outcome",
    "Piece",
    "RecordError",
    "Variant",
    "VariantError",
    "__version__",
    "load",
    "loads",
    "read_games",
    "variants",
]
