#!/usr/bin/env python3
"""Holds `betza.pyffish` against pyffish along seeded random games.

    pip install pyffish==0.0.90 ./bindings/python
    scripts/compare_binding.py [--ini variants.ini] [NAME...]

Each call is made to pyffish once, and its answer is kept in --work, since pyffish needs milliseconds for each.
The exit status is 1 if an answer differs and docs/python.md does not list the cause.
"""

import argparse
import json
import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyffish

ROOT = Path(__file__).resolve().parent.parent
Call = tuple[str, list[Any]]

OF_POSITION = ["legal_moves", "get_fen", "gives_check", "has_insufficient_material"]
OF_POSITION += ["is_immediate_game_end", "is_optional_game_end", "piece_to_partner"]
SHUFFLED = {
    "chess": "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w CAca - 0 1",
    "crazyhouse": "nrkrbbqn/pppppppp/8/8/8/8/PPPPPPPP/NRKRBBQN[] w DBdb - 0 1",
    "seirawan": "nrkrbbqn/pppppppp/8/8/8/8/PPPPPPPP/NRKRBBQN[HEhe] w DBACEFGHdbacefgh - 0 1",
}

# The variants and functions in which pyffish has a fault that docs/python.md lists.
FAULTS = {
    "legal_moves": "annexation cfour-anyside gale",
    "get_san_moves": "manchu",
    "gives_check": "petrified",
    "validate_fen": "seirawan shouse wolf",
}


def notations(variant: str) -> list[int]:
    """Those that any variant can have, and those of its own family."""
    start = pyffish.start_fen(variant)
    first = pyffish.legal_moves(variant, start, [])[:1]
    is_shogi = pyffish.get_san_moves(variant, start, first) != pyffish.get_san_moves(variant, start, first, False, 1)
    is_xiangqi = "xiangqi" in variant or variant in ("manchu", "supply")
    return [0, 1, 2, 8, 9] + [3, 4, 5] * is_shogi + [6] * ("janggi" in variant) + [7] * is_xiangqi


def calls(variant: str, seed: int, plies: int) -> Iterator[Call]:
    """The calls along one game. In odd games a piece captures more often, which leads to endgames."""
    rng = random.Random(f"{variant} {seed}")
    is_960 = seed % 4 == 2 and variant in SHUFFLED
    start = SHUFFLED[variant] if is_960 else pyffish.start_fen(variant)
    yield from [(name, [variant]) for name in ["start_fen", "two_boards", "captures_to_hand"]]
    moves: list[str] = []
    while True:
        fen = pyffish.get_fen(variant, start, moves, is_960)
        legal = sorted(pyffish.legal_moves(variant, start, moves, is_960))
        is_last = not legal or len(moves) == plies
        yield from [(name, [variant, start, moves, is_960]) for name in OF_POSITION]
        if is_last or rng.random() < 0.15:
            yield "get_fen", [variant, start, moves, is_960, False, True]
            yield "get_fen", [variant, start, moves, is_960, True]
            yield "get_fen", [variant, start, moves, is_960, False, False, rng.randrange(-1, len(moves) + 1)]
            yield from [(name, [variant, fen, [], is_960]) for name in ["legal_moves", "get_fen"]]
            yield from [(name, [fen, variant, is_960]) for name in ["validate_fen", "get_fog_fen"]]
        if is_last:
            break
        tries = rng.sample(legal, min(len(legal), 1 + 3 * (seed % 2)))
        move = next((it for it in tries[1:] if pyffish.is_capture(variant, fen, [], it, is_960)), tries[0])
        yield "is_capture", [variant, start, moves, move, is_960]
        if move in pyffish.legal_moves(variant, fen, [], is_960):
            yield "get_san", [variant, fen, move, is_960]
        moves = [*moves, move]
    if not legal:
        yield "game_result", [variant, start, moves, is_960]
    yield from [("get_san_moves", [variant, start, moves, is_960, notation]) for notation in notations(variant)]


def answer(module: Any, call: Call) -> Any:
    """What a call gives, as JSON has it, without what pyffish leaves to chance."""
    name, arguments = call
    try:
        found = json.loads(json.dumps(getattr(module, name)(*arguments)))
    except (ValueError, SystemError) as error:
        return f"error: {error}"
    if name.endswith("game_end") and not found[0]:
        return [False]
    return sorted(found) if name == "legal_moves" else found


def recorded(arguments: argparse.Namespace, variant: str, seed: int) -> list[tuple[Call, Any]]:
    path: Path = arguments.work / f"{variant}-{seed}-{arguments.plies}.json"
    if not path.exists():
        answers = [(call, answer(pyffish, call)) for call in calls(variant, seed, arguments.plies)]
        path.write_text(json.dumps(answers))
    return list(json.loads(path.read_text()))


def is_mating_drop(call: Call, move: str) -> bool:
    """Whether `move` is a drop that mates, which pyffish lists although it makes its own side lose."""
    variant, start, moves, is_960 = call[1]
    after = (variant, start, [*moves, move], is_960)
    return "@" in move and not pyffish.legal_moves(*after) and pyffish.game_result(*after) > 0


def differences(ours: Any, record: list[tuple[Call, Any]]) -> Iterator[tuple[str, str]]:
    """Each function that differs and how, up to the first position whose moves do."""
    for call, expected in record:
        name, found = call[0], answer(ours, call)
        if found == expected:
            continue
        if name == "legal_moves" and isinstance(found, list):
            if set(found) < set(expected) and all(is_mating_drop(call, it) for it in set(expected) - set(found)):
                yield "mating drop", ""
                return
            found, expected = sorted(set(found) - set(expected))[:5], sorted(set(expected) - set(found))[:5]
        elif name == "get_san_moves" and isinstance(found, list):
            found, expected = next(pair for pair in zip(found, expected) if pair[0] != pair[1])
        shown = [f"{len(it)} moves to {it[-1:]}" if isinstance(it, list) else it for it in call[1][1:]]
        yield name, f"{name}{shown}\n    betza   {found}\n    pyffish {expected}"
        if name == "legal_moves":
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every built-in variant, or those of --ini")
    parser.add_argument("--ini", type=Path)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--plies", type=int, default=150)
    parser.add_argument("--work", type=Path, default=ROOT / "target/compare-binding")
    parser.add_argument("--record", action="store_true", help="only ask pyffish")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)

    config = arguments.ini.read_text(encoding="utf-8-sig") if arguments.ini else ""
    built_in = set(pyffish.variants()) if config else set()
    pyffish.load_variant_config(config)
    names = arguments.names or sorted(set(pyffish.variants()) - built_in)
    games = [(name, recorded(arguments, name, seed)) for seed in range(arguments.games) for name in names]
    if arguments.record:
        return

    import betza.pyffish

    if config:
        betza.pyffish.load_variant_config(config)
    listed, unlisted = 0, Counter[tuple[str, str]]()
    for variant, record in games:
        for function, text in differences(betza.pyffish, record):
            if function == "mating drop" or variant in FAULTS.get(function, "").split():
                listed += 1
                continue
            unlisted[variant, function] += 1
            if unlisted[variant, function] == 1:
                print(variant, text)
    total = sum(len(record) for _, record in games)
    print(f"{total} calls in {len(names)} variants: {listed} listed differences, {unlisted.total()} others")
    sys.exit(1 if unlisted else 0)


if __name__ == "__main__":
    main()
