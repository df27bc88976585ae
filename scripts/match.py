#!/usr/bin/env python3
"""Plays a match between the engine and a rival, and prints the score with its error margin.

Each opening is a few random plies, played once with either colour. Both sides get one thread and the
same mean time for a move, and nobody loses on time. Fairy-Stockfish's rules (`pip install pyffish`)
referee the games.
"""

import argparse
import ctypes
import math
import pathlib
import random
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import time

import pyffish

HASH_MEGABYTES = 16
OPENING_PLIES = 4
MOST_PLIES = 400
# A move that takes this many times its share was held up by the machine, and is not timed.
STALL = 25
FAIRY_STOCKFISH = [sys.executable, __file__, "--be-fairy-stockfish"]


class Forfeit(Exception):
    """An engine resigned, refused a legal move, claimed a result, or died."""


class Engine:
    """A process that is asked for moves, and the time that it has taken for them."""

    def __init__(self, command, variant, seconds):
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, errors="replace"
        )
        self.variant, self.seconds, self.times = variant, seconds, []
        self.allowance = seconds

    def send(self, *lines):
        self.process.stdin.write("".join(line + "\n" for line in lines))
        self.process.stdin.flush()

    def expect(self, pattern):
        for line in self.process.stdout:
            if found := re.match(pattern, line):
                return found
        raise Forfeit("its process ended")

    def move(self, moves):
        started = time.perf_counter()
        move = self.think(moves)
        taken = time.perf_counter() - started
        if taken < STALL * self.seconds:
            self.times.append(taken)
            # Engines take more or less than they are given, so that is steered until the mean is right.
            allowance = self.allowance * math.exp(0.02 * (1 - taken / self.seconds))
            self.allowance = min(max(allowance, self.seconds / 4), self.seconds * 4)
        return move

    def close(self):
        self.process.kill()
        self.process.wait()


class UciEngine(Engine):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        options = {"UCI_Variant": self.variant, "Hash": HASH_MEGABYTES, "Threads": 1}
        self.send("uci", *(f"setoption name {name} value {value}" for name, value in options.items()))

    def new_game(self):
        self.send("ucinewgame", "isready")
        self.expect("readyok")

    def think(self, moves):
        self.send("position startpos moves " + " ".join(moves), f"go movetime {max(self.allowance * 1000, 1):.0f}")
        return self.expect(r"bestmove (\S+)")[1]


class Referee(UciEngine):
    def look(self, moves):
        """The legal moves after `moves`, and the fields of the FEN."""
        self.send("position startpos moves " + " ".join(moves), "d", "go perft 1")
        fields, legal = self.expect("Fen: (.*)")[1].split(), []
        while move := self.expect(r"(\S+): 1$|Nodes searched")[1]:
            legal.append(move)
        return sorted(legal), fields


class XBoardEngine(Engine):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.known = 0
        self.rank_offset = int(pyffish.start_fen(self.variant).count("/") == 9)
        self.send("xboard", "protover 2")
        self.expect("feature.* done=1")
        self.send(f"memory {HASH_MEGABYTES}")

    def new_game(self):
        self.known = 0
        variant = "normal" if self.variant == "chess" else self.variant
        self.send("new", f"variant {variant}", "easy", "nopost", "force", "level 0 5 0", "ping 1")
        self.expect("pong 1")

    def time_command(self):
        return f"st {self.allowance:.4f}"

    def think(self, moves):
        unknown = [renumbered(move, -self.rank_offset) for move in moves[self.known :]]
        self.known = len(moves) + 1
        self.send("force", *unknown, self.time_command(), "go")
        reply = self.expect(r"move (\S+)|resign|Illegal move|1-0|0-1|1/2-1/2")
        if not reply[1]:
            raise Forfeit(reply.string.strip())
        return renumbered(reply[1], self.rank_offset)


class FairyMax(XBoardEngine):
    def time_command(self):
        """It knows no fractions of a second for a move, but takes about a fortieth of its clock."""
        return f"time {self.allowance * 4000:.0f}"


def renumbered(move, offset):
    return re.sub(r"\d+", lambda rank: str(int(rank[0]) + offset), move)


def installed(name):
    return [shutil.which(name) or shutil.which(name, path="/usr/games") or sys.exit(f"install {name}")]


def start_rival(name, variant, seconds):
    if name == "fairymax":
        rival = FairyMax(installed(name), variant, seconds)
        rival.send("option Claim draw after=200")
    elif name == "sjaakii":
        rival = XBoardEngine(installed(name), variant, seconds)
        rival.send("option Randomise opening moves=0", "option Claim repetitions=0")
        rival.send("option Send O-O/O-O-O for castling=0")
    elif name == "fairy-stockfish":
        rival = UciEngine(FAIRY_STOCKFISH, variant, seconds)
    else:
        rival = UciEngine(shlex.split(name), variant, seconds)
    return rival


def be_fairy_stockfish():
    """Runs the UCI loop that the pyffish wheel's shared object exports."""
    library = next(pathlib.Path(pyffish.__file__).parent.glob("*pyffish*.so"))
    ctypes.CDLL(str(library)).main(1, (ctypes.c_char_p * 2)(b"fairy-stockfish", None))


def draw_opening(referee, generator):
    """Random plies, after which there is still a move."""
    for _ in range(1000):
        moves, legal = [], referee.look([])[0]
        while legal and len(moves) < OPENING_PLIES:
            moves.append(generator.choice(legal))
            legal = referee.look(moves)[0]
        if legal:
            return moves
    sys.exit(f"found no opening for {referee.variant}")


def play_game(referee, players, moves):
    """Plays on from `moves`, and returns White's points and the reason."""
    variant, start, seen = referee.variant, pyffish.start_fen(referee.variant), set()
    for player in players:
        player.new_game()
    while len(moves) < MOST_PLIES:
        turn = len(moves) % 2
        points = lambda value, turn=turn: 0.5 if value == 0 else float((value > 0) == (turn == 0))
        legal, (*position, clock, _) = referee.look(moves)
        if not legal:
            return points(pyffish.game_result(variant, start, moves)), "no move"
        # A call to pyffish takes as long as a move, so it is made only when it could end the game.
        if tuple(position) in seen or int(clock) >= 100:
            is_over, value = pyffish.is_optional_game_end(variant, start, moves)
            if is_over:
                return points(value), "repetition or move limit"
        seen.add(tuple(position))
        try:
            move = players[turn].move(moves)
        except Forfeit as cause:
            # Engines differ on when to claim a draw, which should not count against them.
            is_draw = str(cause).startswith("1/2")
            return (0.5, f"claim: {cause}") if is_draw else (points(-1), f"forfeit: {cause}")
        if move not in legal:
            return points(-1), f"forfeit: illegal move {move}"
        moves.append(move)
    return 0.5, "length"


def summary(points, engines):
    """The margin is the 95% interval of the mean over pairs of games, which share an opening."""
    pairs = [statistics.mean(points[index : index + 2]) for index in range(0, len(points), 2)]
    margin = 1.96 * statistics.stdev(pairs) / math.sqrt(len(pairs)) if len(pairs) > 1 else 1
    times = " and ".join(f"{1000 * statistics.mean(engine.times or [0]):.1f}" for engine in engines)
    return (
        f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}, "
        f"{100 * statistics.mean(points):.1f}% ± {100 * margin:.1f}, {times} ms a move"
    )


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=pyffish.variants(), metavar="variant")
    parser.add_argument("rival", help="fairymax, sjaakii, fairy-stockfish, or the command of a UCI engine")
    parser.add_argument("--engine", default="target/release/betza engine", help="default: %(default)s")
    parser.add_argument("--pairs", type=int, default=50, help="pairs of games; default: %(default)s")
    parser.add_argument("--ms", type=int, default=20, help="the time for a move; default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="chooses the openings; default: %(default)s")
    arguments = parser.parse_args()
    if arguments.pairs < 1 or arguments.ms < 1:
        parser.error("--pairs and --ms must be at least 1")
    return arguments


def main():
    arguments = parse_arguments()
    variant, seconds = arguments.variant, arguments.ms / 1000
    engines = [UciEngine(shlex.split(arguments.engine), variant, seconds)]
    referee = Referee(FAIRY_STOCKFISH, variant, seconds)
    generator, points, forfeits = random.Random(arguments.seed), [], 0
    try:
        engines.append(start_rival(arguments.rival, variant, seconds))
        for _ in range(arguments.pairs):
            opening = draw_opening(referee, generator)
            for players in (engines, engines[::-1]):
                moves = list(opening)
                white, reason = play_game(referee, players, moves)
                points.append(white if players is engines else 1 - white)
                forfeits += reason.startswith("forfeit")
                print(f"game {len(points)}: {points[-1]:g} ({reason})", *moves, file=sys.stderr)
    finally:
        for engine in [referee, *engines]:
            engine.close()
    print(f"{variant} against {arguments.rival}: {summary(points, engines)}, {forfeits} forfeits")


if __name__ == "__main__":
    be_fairy_stockfish() if sys.argv[1:] == FAIRY_STOCKFISH[2:] else main()
