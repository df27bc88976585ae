#!/usr/bin/env python3
"""Reruns the speed comparison, and rewrites the tables in docs/speed.md and the chart.

usage: benches/run.py [crates] [wheel] [beyond] [flags] [loaded] [command] [builds]

Without arguments it runs every part, and records the machine. Nothing else should be running.
"""

import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from chart import write_chart

BENCHES = Path(__file__).resolve().parent
ROOT = BENCHES.parent
PAGE = ROOT / "docs/speed.md"
NATIVE = {**os.environ, "RUSTFLAGS": "-C target-cpu=native"}
DEFAULT = {**os.environ, "RUSTFLAGS": ""}
FAST_PATHS = ["bmi1", "bmi2", "avx2", "avx512vbmi2", "avx512vpopcntdq"]
WHEEL = "Fairy-Stockfish"
INVENTED = re.findall(r"^\[(\w+):", (BENCHES / "invented.ini").read_text(), re.MULTILINE)
HEADLINE = [
    "capablanca",
    "grand",
    "shako",
    "berolina",
    "grasshopper",
    "nightrider",
    "makruk",
    "courier",
    "xiangqi",
    "shogi",
    "crazyhouse",
    "atomic",
]
BY_FLAGS = ["chess", "capablanca", "shako", "grasshopper", "xiangqi", "shogi", "crazyhouse"]
SINGLE_VARIANTS = {
    "chess, 8x8": "variants/src/chess.rs",
    "janggi, 9x10": "variants/src/janggi.rs",
    "shogi, 9x9": "variants/src/shogi.rs",
    "Terachess II, 16x16": "variants/src/terachess.rs",
}

# Our speed and the peer's, in each position.
Speeds = list[tuple[float, ...]]


def run(*command, env=DEFAULT, cwd=BENCHES):
    return subprocess.run(command, env=env, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def measure(*command, env=DEFAULT, cwd=BENCHES):
    """The seconds that a command takes."""
    start = time.perf_counter()
    run(*command, env=env, cwd=cwd)
    return time.perf_counter() - start


def best_times(*commands, rounds=5):
    """Runs the commands in turn, and gives each one's best time."""
    times = [[measure(*command) for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*times)]


def publish(name, header, rows, note=""):
    lines = [header, ["---"] * len(header), *rows]
    table = "".join("| " + " | ".join(line) + " |\n" for line in lines) + (f"\n{note}\n" if note else "")
    print(table)
    pattern = re.compile(f"(<!-- {name} -->\n).*?(<!-- end -->)", re.DOTALL)
    PAGE.write_text(pattern.sub(lambda found: found[1] + table + found[2], PAGE.read_text()))


def pyffish_python():
    """A Python that has the wheel."""
    if "PYFFISH_PYTHON" in os.environ:
        return os.environ["PYFFISH_PYTHON"]
    folder = BENCHES / "target/venv"
    if not folder.exists():
        run(sys.executable, "-m", "venv", folder)
        run(folder / "bin/pip", "install", "pyffish==0.0.90")
    return str(folder / "bin/python")


def build(kind):
    """Builds the benchmarks with "native" or "default" flags, and gives the folder of their binaries."""
    env, features = (NATIVE, ["--features", "pext"]) if kind == "native" else (DEFAULT, [])
    run("cargo", "build", "--release", "--bins", "--target-dir", f"target/{kind}", *features, env=env)
    return BENCHES / "target" / kind / "release"


def pairings(kind: str, filters: list[str], **settings: str) -> dict[tuple[str, str, str], Speeds]:
    """By variant, mode and peer: our best speed and theirs."""
    compare, speeds = build(kind) / "compare", {}
    env = {**os.environ, "PYFFISH_PYTHON": pyffish_python(), **settings}
    for line in run(compare, *filters, env=env).splitlines():
        variant, _, mode, peer, *pair = line.split("\t")
        speeds.setdefault((variant, mode, peer), []).append(tuple(map(float, pair)))
    return speeds


def cells(speeds):
    def figure(value):
        return f"{value:.0f}" if value >= 10 else f"{value:.1f}" if value >= 1.5 else f"{value:.2f}"

    ours, theirs = zip(*speeds)
    return [" / ".join(map(figure, ours)), " / ".join(map(figure, theirs)), " / ".join(map(figure, ratios(speeds)))]


def ratios(speeds):
    return [ours / theirs for ours, theirs in speeds]


def processor() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return model[1] if model else platform.machine()


def publish_machine():
    target = re.search(r"currently (\S+)\)", run("rustc", "--print", "target-cpus"))[1]
    enabled = run("rustc", "--print", "cfg", "-C", "target-cpu=native")
    features = [feature.upper() for feature in FAST_PATHS if f'"{feature}"' in enabled]
    row = [f"{processor()} ({target})", str(os.cpu_count()), ", ".join(features), run("rustc", "-V").split()[1]]
    publish("machine", ["Processor", "Cores", "Fast paths", "Rust"], [row])


def publish_ratios(name: str, header: list[str], speeds: dict[tuple[str, ...], Speeds]) -> None:
    """A table with a row for each key, and the mean of its ratios."""
    every = [ratio for value in speeds.values() for ratio in ratios(value)]
    mean, lowest = statistics.geometric_mean(every), min(every)
    digits = 1 if mean >= 2 else 2
    note = f"The geometric mean of the ratios is {mean:.{digits}f}, and the lowest {lowest:.{digits}f}."
    publish(name, [*header, "Ratio"], [[*key, *cells(value)] for key, value in speeds.items()], note)


def crates() -> None:
    peers = ["/gigachess", "/cozy-chess", "/shakmaty", "/shunsai", "/atomic-movegen"]
    for kind, filters in ("native", peers), ("default", ["chess/gigachess", "chess/cozy-chess"]):
        rows = [[*key, *cells(value)] for key, value in pairings(kind, filters).items()]
        publish(kind, ["Variant", "Mode", "Peer", "betza", "Peer", "Ratio"], rows)


def wheel() -> None:
    speeds = {key[:1]: value for key, value in pairings("default", [f"/{WHEEL}"]).items()}
    groups = {
        name: {(it,): speeds.pop((it,)) for it in variants}
        for name, variants in (("wheel", HEADLINE), ("invented", INVENTED))
    }
    for name, group in {**groups, "catalogue": speeds}.items():
        publish_ratios(name, ["Variant", "betza", WHEEL], group)
    means = {
        key[0]: [statistics.geometric_mean(side) for side in zip(*value)] for key, value in groups["wheel"].items()
    }
    write_chart(ROOT / "docs/images/speed.svg", means)


def beyond() -> None:
    rows = [[key[0], *cells(value)] for key, value in pairings("default", ["/own-chess"]).items()]
    publish("beyond", ["Variant", "betza", "Its chess", "Ratio"], rows)


def flags() -> None:
    filters, native = [f"{variant}/other-build" for variant in BY_FLAGS], str(build("native") / "compare")
    speeds = pairings("default", filters, OTHER_BUILD=native)
    publish_ratios("flags", ["Variant", "Mode", "Default", "Native"], {key[:2]: value for key, value in speeds.items()})


def loaded() -> None:
    speeds = pairings("default", [f"{variant}/loaded" for variant in HEADLINE + INVENTED[:5]])
    publish_ratios("loaded", ["Variant", "Loaded", WHEEL], {key[:1]: value for key, value in speeds.items()})
    *lines, memory = (line.split("\t") for line in run(build("default") / "load").splitlines())
    times = [(float(time), name, int(squares)) for name, squares, time in lines]
    slowest = max(entry for entry in times if entry[2] <= 100)
    publish(
        "loading",
        ["Work", "Result"],
        [
            ["Loading a catalogue variant, the median", f"{statistics.median(time for time, *_ in times):.0f} ms"],
            [f"The slowest of up to 10x10, {slowest[1]}", f"{slowest[0]:.0f} ms"],
            [f"The slowest of all, {max(times)[1]}", f"{max(times)[0]:.0f} ms"],
            [
                "Memory after loading and dropping 1,000 and 10,000 different variants",
                f"{memory[0]} MB and {memory[1]} MB",
            ],
        ],
    )


def command():
    binaries = build("default")
    cli = [
        "-p",
        "betza-cli",
        "--no-default-features",
        "--features",
        "chess",
        "--target-dir",
        BENCHES / "target/command",
    ]
    run("cargo", "build", "--release", *cli, cwd=ROOT)
    betza, pgn, games = BENCHES / "target/command/release/betza", binaries / "pgn", 50_000
    perft = (betza, "perft", "chess", "7", "--threads")
    one, two, apart = best_times((*perft, "1"), (*perft, "2"), ("sh", "-c", '"$@" & "$@"; wait', "sh", *perft, "1"))
    with tempfile.TemporaryDirectory() as folder:
        small, large, text = Path(folder, "small.pgn"), Path(folder, "large.pgn"), run(pgn, "write", str(games))
        small.write_text(text)
        with large.open("w") as file:
            file.writelines([text] * 10)
        del text
        # No game has this position, but for one that the file ends with, so every move is replayed.
        for path in small, large:
            with path.open("a") as file:
                file.write('[FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 1"]\n\n*\n')
        find = (betza, "find", "--count", "--threads", "1", "--fen", "4k3/8/8/8/8/8/8/4K3")
        ours, theirs = best_times((*find, small), (pgn, "replay", small))
        memory = [peak_memory(*find, path) for path in (small, large)]
    publish(
        "command",
        ["Work", "Result"],
        [
            ["`perft chess 7`, two threads against one", f"{one / two:.2f} times as fast"],
            ["The same by two processes that share nothing", f"{2 * one / apart:.2f} times as fast"],
            ["`find` on one thread", f"{games / ours:,.0f} games a second"],
            ["pgn-reader with shakmaty", f"{games / theirs:,.0f} games a second"],
            [
                f"Peak memory of `find` on {games:,} and {10 * games:,} games",
                f"{memory[0]:.0f} MB and {memory[1]:.0f} MB",
            ],
            ["Reading a shuffle of 16 pieces and drawing once", f"{run(binaries / 'shuffle').strip()} µs"],
        ],
    )


def peak_memory(*command):
    """In MB. The kernel's figure for a child would include this process, which it starts as a copy of."""
    process, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        peak = int(found[1]) if found else peak
        time.sleep(0.005)
    return peak / 1024


def builds():
    """Clean builds of the README's first command and of the whole command, then what one variant adds."""
    target, rows = BENCHES / "target/builds", []
    env = {**DEFAULT, "CARGO_TARGET_DIR": str(target), "CARGO_INCREMENTAL": "0"}
    for label, arguments in ("The README's example", ["-p", "capablanca"]), ("The whole command", ["-p", "betza-cli"]):
        shutil.rmtree(target, ignore_errors=True)
        rows.append(
            [
                f"{label}, from nothing",
                "",
                f"{measure('cargo', 'build', '-q', '--release', *arguments, env=env, cwd=ROOT):.0f} s",
            ]
        )
    crate = target / "user"
    (crate / "src").mkdir(parents=True)
    shutil.copy(ROOT / "Cargo.lock", crate)
    (crate / "Cargo.toml").write_text(
        f'[package]\nname = "user"\nedition = "2024"\n[workspace]\n[dependencies]\nbetza.path = "{ROOT}"\n'
    )
    sources = {"none": "", **{label: (ROOT / path).read_text() for label, path in SINGLE_VARIANTS.items()}}
    times = {}
    for label, source in sources.items():
        for arguments in ["check"], ["build", "--release"]:
            samples = []
            for _ in range(2):
                (crate / "src/lib.rs").write_text(source)
                samples.append(measure("cargo", *arguments, "-q", env=env, cwd=crate))
            times.setdefault(label, []).append(min(samples))
    base = times.pop("none")
    rows += [
        [f"One variant: {label}", *(f"{time - empty:.1f} s" for time, empty in zip(pair, base))]
        for label, pair in times.items()
    ]
    publish("builds", ["Build", "`cargo check`", "Release"], rows)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (crates, wheel, beyond, flags, loaded, command, builds)}
    if not set(sys.argv[1:]) <= parts.keys():
        sys.exit(__doc__)
    if not sys.argv[1:]:
        publish_machine()
    for name in sys.argv[1:] or parts:
        parts[name]()
