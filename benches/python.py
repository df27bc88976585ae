#!/usr/bin/env python3
"""Times the Python package against pyffish and python-chess. Prints tables for docs/speed.md.

pip install pyffish==0.0.90 chess numpy ./bindings/python
"""

import random
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import betza
import betza.pyffish
import chess
import pyffish
from betza.batch import BatchEnv

VARIANTS = ["chess", "crazyhouse", "seirawan", "capablanca", "makruk", "xiangqi", "shogi"]
PLIES = 80
GAMES = 3


def seconds(job: Callable[[], object], rounds: int) -> float:
    times = []
    for _ in range(rounds):
        started = time.perf_counter()
        job()
        times.append(time.perf_counter() - started)
    return min(times)


def random_game(variant: str, seed: int) -> list[str]:
    rng, moves = random.Random(seed), list[str]()
    while len(moves) < PLIES and (legal := betza.pyffish.legal_moves(variant, "startpos", moves)):
        moves.append(rng.choice(sorted(legal)))
    return moves


def serve(sf: Any, variant: str, games: list[list[str]]) -> None:
    """What a server asks for each move, with its games taking turns."""
    start = sf.start_fen(variant)
    fens = [start] * len(games)
    for ply in range(PLIES):
        for index, game in enumerate(games):
            if ply < len(game):
                moves = game[: ply + 1]
                sf.get_san(variant, fens[index], game[ply])
                fens[index] = sf.get_fen(variant, fens[index], [game[ply]])
                sf.legal_moves(variant, start, moves)
                sf.gives_check(variant, fens[index], [])
                sf.has_insufficient_material(variant, fens[index], [])
                sf.is_immediate_game_end(variant, start, moves)
                sf.is_optional_game_end(variant, start, moves)


def replay(new_board: Callable[[], Any], game: list[str]) -> None:
    board = new_board()
    for text in game:
        list(board.legal_moves)
        move = board.parse_uci(text)
        board.san(move)
        board.push(move)
        board.fen()
        board.outcome()


def perft(board: Any, depth: int) -> int:
    if depth == 1:
        return int(board.legal_moves.count())
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += perft(board, depth - 1)
        board.pop()
    return total


def step(batch: BatchEnv) -> None:
    state = batch.reset()
    for _ in range(PLIES):
        state = batch.step(state.action_mask.argmax(axis=1))


def row(name: str, ours: float, theirs: float, count: int) -> None:
    print(f"| {name} | {ours / count * 1e6:,.1f} µs | {theirs / count * 1e6:,.1f} µs | {theirs / ours:,.0f} |")


def main() -> None:
    print("| Variant | betza | pyffish | Ratio |\n| --- | --- | --- | --- |")
    for variant in VARIANTS:
        games = [random_game(variant, seed) for seed in range(GAMES)]
        ours, theirs = (seconds(partial(serve, sf, variant, games), 2) for sf in [betza.pyffish, pyffish])
        row(variant, ours, theirs, 7 * sum(map(len, games)))

    print("\n| Chess | betza | python-chess | Ratio |\n| --- | --- | --- | --- |")
    game = random_game("chess", 0)
    ours, theirs = (seconds(partial(replay, board, game), 20) for board in [betza.Board, chess.Board])
    row("For each move of a game: legal moves, SAN, FEN and outcome", ours, theirs, len(game))
    ours, theirs = (seconds(partial(perft, board(), 4), 3) for board in [betza.Board, chess.Board])
    row("For each position of a perft that is written in Python", ours, theirs, 1 + 20 + 400 + 8902)

    batch = BatchEnv("chess", 256)
    print(
        f"\nA `BatchEnv` of 256 games of chess makes {256 * PLIES / seconds(partial(step, batch), 3):,.0f} moves a second."
    )


if __name__ == "__main__":
    main()
