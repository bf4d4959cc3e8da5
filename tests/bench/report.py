"""Runs the benchmarks beside their peers and prints the tables of docs/performance.md."""

import collections
import contextlib
import itertools
import os
import pathlib
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time

import desktop
from desktop import HOST_CLI, ROOT, WINDOWS, ask

SHARED = os.environ.get("MINESWEEPER_SHARED")
# The quoted peers were timed on a machine where sgt-mines took this long for an Expert board.
YARDSTICK_MS = 4.9


def run(*command):
    """Returns the output, the CPU milliseconds and the peak megabytes."""
    with tempfile.NamedTemporaryFile("r") as usage:
        before = os.times()
        output = subprocess.run(["/usr/bin/time", "-f", "%M", "-o", usage.name, *map(str, command)],
                                check=True, capture_output=True, text=True,
                                timeout=900).stdout
        return output, (sum(os.times()[2:4]) - sum(before[2:4])) * 1000, int(usage.read()) / 1024


def figures(output):
    return {name: float(value) for name, value in
            (line.rsplit(maxsplit=1) for line in output.splitlines())}


def row(*cells):
    print("|", " | ".join(f"{c:.3g}" if isinstance(c, float) and c < 999 else
                          f"{c:,.0f}" if isinstance(c, float) else str(c) for c in cells), "|")


def table(*titles):
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def core():
    output, _, peak_mb = run(ROOT / "build" / "host" / "bench_core")
    builds = [figures(output), figures(run("wine", WINDOWS / "bench_core.exe")[0])]

    def compare(work, peer_ms, pick, timed_out=False):
        """A peer that timed out took at least that long, so its ratio is only a bound."""
        ours = [pick(build) for build in builds]
        bound = "over " if timed_out else ""
        tenths = peer_ms * 10 // max(ours)
        ratio = f"{tenths / 10:.1f}" if tenths < 100 else f"{tenths // 10:,.0f}"
        row(work, f"over {peer_ms:,.0f} (timed out)" if timed_out else peer_ms, *ours,
            f"{bound}{ratio}x")

    def of_class(build, name):
        return [ms for position, ms in build.items() if position.startswith(name)]

    table("Work, ms", "Peer", "Linux", "Windows", "The slower is ahead by")
    peer = {}
    for size, count in [("30x16x99", 1000), ("30x16x170", 60), ("100x100x2000", 20),
                        ("255x255x13005", 3)]:
        peer[size] = run("/usr/games/sgt-mines", "--generate", count,
                         "n".join(size.rsplit("x", 1)))[1] / count
        compare(f"No-guess {size}", peer[size], lambda build: build[size])
    scale = peer["30x16x99"] / YARDSTICK_MS
    if SHARED:
        for name, quoted_ms in [("exp", 0.097), ("big", 27)]:
            compare(f"Odds, `{name}` median", quoted_ms * scale,
                    lambda build: statistics.median(of_class(build, name)))
        compare("Odds, `hard` worst", 605 * scale, lambda build: max(of_class(build, "hard")))
        compare("Odds, `blowup` 1 to 3, worst", 12000 * scale,
                lambda build: max(build[f"blowup-00{n}"] for n in (1, 2, 3)), timed_out=True)
    else:
        row("Odds: skipped, since MINESWEEPER_SHARED is not set")
    compare("Self-play, an Expert game", 1000 / 65 * scale, lambda build: build["selfplay"])
    table("The hardest positions, ms", "Linux", "Windows")
    for name in ["blowup-004"] * bool(SHARED) + ["lattice-41", "lattice-255"]:
        row(name, *(build[name] for build in builds))
    print(f"\nPeak memory of the whole Linux run: {peak_mb:.0f} MB.")


def other_benchmarks(chosen):
    """Each tests/bench/bench_NAME.c without a table of its own above."""
    for source in sorted((ROOT / "tests" / "bench").glob("bench_*.c")):
        name = source.stem.removeprefix("bench_")
        if name not in ("core", "keeping", "window") and (not chosen or name in chosen):
            table(f"`{source.stem}`", "Linux")
            for line in run(ROOT / "build" / "host" / source.stem)[0].splitlines():
                row(*line.split("\t"))


def long_replays(folder):
    source = folder / "source.rawvf"
    desktop.cli("convert", pathlib.Path(SHARED, "replays", "evf-cus-04.evf"), source)
    lines = source.read_text().splitlines(keepends=True)
    moves = sum(" mv " in line for line in lines)
    table("Reading and reviewing a replay", "Events", "CPU ms", "Peak MB")
    for times in (1, 10, 40):
        repeats = 1 + round((times - 1) * len(lines) / moves)
        text = "".join(line * (repeats if " mv " in line else 1) for line in lines)
        (folder / "long.rawvf").write_text(text)
        runs = [run(HOST_CLI, "review", folder / "long.rawvf") for _ in range(10)]
        row(f"{times}x the longest sample", f"{text.count('('):,}",
            statistics.mean(r[1] for r in runs), runs[0][2])


def long_library(folder, games):
    """Made once, and kept beside the other scratch files."""
    data = folder / f"{games} games"
    if not data.exists():
        run(ROOT / "build" / "host" / "bench_keeping", data, games)
    return data


def keeping(folder):
    def timed(*words):
        start = time.monotonic()
        peak_mb = run(HOST_CLI, *words)[2]
        return time.monotonic() - start, peak_mb

    results = collections.defaultdict(list)
    for games in (10000, 100000):
        data, file = long_library(folder, games), folder / "backup"
        results["`check`"] += timed("check", "--data", data)
        for title, lost in [("the list and best times", ["history.log"]),
                            ("those and every digest", ["history.log", "digests.log"])]:
            shutil.rmtree(data / "values")
            for name in lost:
                (data / name).unlink()
            results[f"`check --repair`, of {title}"] += timed("check", "--repair", "--data", data)
        results["`backup`"] += timed("backup", file, "--data", data)
        results["`restore`, to an empty folder"] += timed("restore", file, "--data", folder / "new")
        shutil.rmtree(folder / "new")
    table("Keeping", "10,000 games, s", "Peak MB", "100,000 games, s", "Peak MB")
    for title, cells in results.items():
        row(title, *cells)
    print(f"\nThe larger backup is {file.stat().st_size / 1e6:,.0f} MB.")


def process_folder(program):
    """The Linux process behind a Windows program in this Wine prefix."""
    for folder in pathlib.Path("/proc").glob("[0-9]*"):
        try:
            if (program.encode() in (folder / "cmdline").read_bytes() and
                    os.environ["WINEPREFIX"].encode() + b"\0" in (folder / "environ").read_bytes()):
                return folder
        except OSError:
            continue
    raise LookupError(program)


def wakeups(folder):
    """The context switches of each thread. One that has just ended is left out."""
    counts = {}
    for status in folder.glob("task/*/status"):
        with contextlib.suppress(ProcessLookupError, FileNotFoundError):
            counts[status] = sum(map(int, re.findall(r"ctxt_switches:\s+(\d+)",
                                                     status.read_text())))
    return counts


def launch(path, window_class, idle_s=0):
    """Returns the milliseconds to first paint, the private megabytes, and wake-ups while idle."""
    process, _, elapsed_ms = ask("time-launch", f'"{path}"', window_class)
    time.sleep(0.3 + idle_s / 2)
    folder = process_folder(path.split("\\")[-1])
    private_kb = int(re.search(r"RssAnon:\s+(\d+)", (folder / "status").read_text())[1])
    before = wakeups(folder)
    time.sleep(idle_s)
    woken = sum(count - before.get(thread, 0) for thread, count in wakeups(folder).items())
    ask("kill", process)
    return float(elapsed_ms), private_kb / 1024, woken


def store_settings():
    desktop.forget_stored_data()
    desktop.write_value(desktop.KEY + r"\Settings", "Board", 30 << 24 | 16 << 16 | 99)
    desktop.write_value(desktop.KEY + r"\Settings", "Modern", 1)
    desktop.write_value(desktop.KEY, "ImportedOldTimes", 1)
    for name, value in dict(Difficulty=2, Width=30, Height=16, Mines=99).items():
        desktop.write_value(r"Software\Microsoft\WinMine", name, value)


def pages(inside):
    steps = [("Opening Games from the game", "games-open", 100),
             ("Filtering Games", "games-filter", 100), ("Sorting Games", "games-sort", 100),
             *((f"Switching to {page}", f"switch-{page}", 30)
               for page in ("Daily", "Learn", "Progress", "Games", "Settings")),
             *((f"A frame of scrolling {page}", f"scroll-{page}", 8)
               for page in ("Games", "Settings"))]
    table("From input to painted, ms", "100 games", "Their CPU", "100,000 games", "Their CPU",
          "Target")
    for title, name, target_ms in steps:
        row(title, *(inside[f"{name}{clock}-{games}"]
                     for games in (100, 100000) for clock in ("", "-cpu")), target_ms)


def window(folder):
    history = long_library(folder, 100000)
    inside = figures(run("wine", WINDOWS / "bench_window.exe")[0])
    store_settings()
    # Wine wakes a window that tracks the pointer for as long as that rests on it.
    desktop.mouse([int(edge) - 1 for edge in ask("work-area", 0)[2:]])
    game = (desktop.windows_path(WINDOWS / "minesweeper.exe"), "NativeMinesweeper")
    peer = ("winemine.exe", "WineMine")

    def launch_with_history():
        shutil.rmtree(desktop.usual_data_folder(), ignore_errors=True)
        desktop.usual_data_folder().symlink_to(history)
        result = launch(*game)
        desktop.usual_data_folder().unlink()
        store_settings()
        return result

    ways = [lambda: launch(*game), lambda: launch(*peer), launch_with_history]
    runs = [[], [], []]
    # Each order is taken equally often, since a launch feels what came before it.
    for order in list(itertools.permutations(range(3))) * 7:
        for way in order:
            runs[way].append(ways[way]()[:2])
    ours, theirs, long_history = ([*map(statistics.median, zip(*each))] for each in runs)
    table("On Expert", "Ours", "winemine", "Ratio")
    row("Launch to first paint, ms", ours[0], theirs[0], ours[0] / theirs[0])
    row("Private memory, MB", ours[1], theirs[1], ours[1] / theirs[1])
    row("Wake-ups in 5 idle seconds", launch(*game, 5)[2], launch(*peer, 5)[2], "")
    table("In the window", "ms", "Target")
    for side in (9, 255):
        row(f"A click on {side}x{side}", inside[f"click-{side}"], 1)
    for title, name in [("Opening all of an empty 255x255 board", "open-all"),
                        ("Seeking in the longest sample", "seek"),
                        ("Progress with 10 games", "statistics-10"),
                        ("Progress with 100,000 games", "statistics-100000"),
                        ("Of that, until the window answers", "statistics-window-thread-100000")]:
        row(title, inside.get(name, "skipped"), "")
    row("Launch with 100,000 games", long_history[0], "")
    pages(inside)
    print(f"\nminesweeper.exe is {(WINDOWS / 'minesweeper.exe').stat().st_size:,} bytes.")


if __name__ == "__main__":
    parts = sys.argv[1:] or ["core", "replays", "keeping", "window"]
    with tempfile.TemporaryDirectory() as scratch:
        if "core" in parts:
            core()
        if "replays" in parts and SHARED:
            long_replays(pathlib.Path(scratch))
        elif "replays" in parts:
            print("\nReplays: skipped, since MINESWEEPER_SHARED is not set.")
        other_benchmarks(sys.argv[1:])
        if "keeping" in parts:
            keeping(pathlib.Path(scratch))
        if "window" in parts:
            window(pathlib.Path(scratch))
