"""The functions and constants of pyffish, with its answers: `import betza.pyffish as sf`."""

import os
import warnings
from typing import Final

from ._native import Error, __version__, _pyffish

VALUE_MATE: Final = 32000
VALUE_DRAW: Final = 0

NOTATION_DEFAULT: Final = 0
NOTATION_SAN: Final = 1
NOTATION_LAN: Final = 2
NOTATION_SHOGI_HOSKING: Final = 3
NOTATION_SHOGI_HODGES: Final = 4
NOTATION_SHOGI_HODGES_NUMBER: Final = 5
NOTATION_JANGGI: Final = 6
NOTATION_XIANGQI_WXF: Final = 7
NOTATION_THAI_SAN: Final = 8
NOTATION_THAI_LAN: Final = 9

FEN_OK: Final = 1
FEN_INVALID_PROMOTED_PIECE: Final = -12

error = Error

captures_to_hand = _pyffish.captures_to_hand
game_result = _pyffish.game_result
get_fen = _pyffish.get_fen
get_fog_fen = _pyffish.get_fog_fen
get_san = _pyffish.get_san
get_san_moves = _pyffish.get_san_moves
gives_check = _pyffish.gives_check
has_insufficient_material = _pyffish.has_insufficient_material
is_capture = _pyffish.is_capture
is_immediate_game_end = _pyffish.is_immediate_game_end
is_optional_game_end = _pyffish.is_optional_game_end
legal_moves = _pyffish.legal_moves
load_variant_config = _pyffish.load_variant_config
piece_to_partner = _pyffish.piece_to_partner
start_fen = _pyffish.start_fen
two_boards = _pyffish.two_boards
validate_fen = _pyffish.validate_fen
variants = _pyffish.variants

# Fairy-Stockfish's options that bear on no function here.
_IDLE_OPTIONS: Final = (
    "protocol,debug log file,threads,hash,clear hash,ponder,multipv,skill level,move overhead,slow mover,nodestime,"
    "contempt,analysis contempt,uci_chess960,uci_variant,uci_analysemode,uci_limitstrength,uci_elo,uci_showwdl,"
    "syzygypath,syzygyprobedepth,syzygy50moverule,syzygyprobelimit,use nnue,evalfile,tsumemode,usemillisec"
)


def version() -> tuple[int, int, int]:
    """The version of pyffish whose answers these are."""
    return (0, 0, 90)


def info() -> str:
    """The name and version of what gives them."""
    return f"betza {__version__}"


def set_option(name: str, value: object) -> None:
    """Loads the files of `VariantPath`. Fairy-Stockfish's other options change nothing."""
    if name.lower() == "variantpath":
        for path in str(value).split(os.pathsep):
            if path not in ("", "<empty>"):
                try:
                    _pyffish.load_variant_file(path)
                except OSError as error:
                    warnings.warn(str(error), stacklevel=2)
    elif name.lower() not in _IDLE_OPTIONS.split(","):
        raise Error(f"No such option {name!r}")
