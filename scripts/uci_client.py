#!/usr/bin/env python3
"""Has python-chess's UCI client (`pip install chess`) play whole games through the engine.

python-chess checks every move and every line of analysis by its own rules.
"""

import argparse
import logging
import shlex
import sys

import chess
import chess.engine
import chess.variant

BOARDS = {
    "chess": chess.Board,
    "chess960": lambda: chess.Board.from_chess960_pos(177),
    "crazyhouse": chess.variant.CrazyhouseBoard,
    "atomic": chess.variant.AtomicBoard,
    "antichess": chess.variant.AntichessBoard,
    "horde": chess.variant.HordeBoard,
    "kingofthehill": chess.variant.KingOfTheHillBoard,
    "racingkings": chess.variant.RacingKingsBoard,
    "3check": chess.variant.ThreeCheckBoard,
}


class Complaints(logging.Handler):
    """python-chess only logs what it cannot read."""

    count = 0

    def emit(self, record):
        self.count += 1
        print(self.format(record), file=sys.stderr)


def play(engine, board):
    lines = engine.analyse(board, chess.engine.Limit(depth=3), multipv=3)
    if len({line["pv"][0] for line in lines}) != 3:
        sys.exit(f"expected three different lines, not {lines}")
    while not board.is_game_over(claim_draw=True):
        # Black ponders and gets fewer nodes, so that both ways of playing are used and games end soon.
        limit = chess.engine.Limit(nodes=2000 if board.turn == chess.WHITE else 200)
        result = engine.play(board, limit, info=chess.engine.INFO_ALL, ponder=board.turn == chess.BLACK)
        board.push(result.move)
    return board.outcome(claim_draw=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", help="default: " + " ".join(BOARDS))
    parser.add_argument("--engine", default="target/release/betza engine", help="default: %(default)s")
    arguments = parser.parse_args()
    if unknown := set(arguments.variants) - set(BOARDS):
        parser.error("python-chess does not play " + ", ".join(sorted(unknown)))
    complaints = Complaints(logging.WARNING)
    logging.getLogger("chess.engine").addHandler(complaints)
    with chess.engine.SimpleEngine.popen_uci(shlex.split(arguments.engine), timeout=60) as engine:
        for name in arguments.variants or BOARDS:
            board = BOARDS[name]()
            outcome = play(engine, board)
            print(f"{name}: {outcome.result()} by {outcome.termination.name.lower()} after {board.ply()} plies")
    sys.exit(1 if complaints.count else 0)


if __name__ == "__main__":
    main()
