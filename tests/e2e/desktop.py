"""Drives the real programs, on Windows or under Wine, with probe.exe for the hands and eyes."""

import atexit
import collections
import functools
import os
import pathlib
import queue
import re
import shutil
import struct
import subprocess
import tempfile
import threading
import time
import unittest

ON_WINDOWS = os.name == "nt"
WINE = [] if ON_WINDOWS else ["wine"]
ROOT = pathlib.Path(__file__).resolve().parents[2]
WINDOWS = ROOT / os.environ.get("MINESWEEPER_BUILD", "build/windows")
PROGRAMS = ["minesweeper.exe", "minesweeper-cli.exe"]
WINDOWS_CLI = WINDOWS / "minesweeper-cli.exe"
HOST_CLI = WINDOWS_CLI if ON_WINDOWS else ROOT / "build" / "host" / "minesweeper-cli"
FIXTURES = ROOT / "tests" / "fixtures"
SCALE = int(os.environ.get("MINESWEEPER_TEST_SCALE", 1))
# scripts/test sets this in its own Wine prefix. Elsewhere it costs the user's best times.
MAY_CHANGE_SYSTEM = os.environ.get("MINESWEEPER_TEST_SYSTEM") == "1"
REQUEST_LIMIT_S, PROGRAM_LIMIT_S, TEST_LIMIT_S = 30, 120, 300 * SCALE

KEY = r"Software\NativeMinesweeper"
GAME_CLASS, DIALOG_CLASS, MENU_CLASS = "NativeMinesweeper", "#32770", "#32768"
WM_CLOSE, WM_SYSCOMMAND = 0x10, 0x112
MINIMISE, MAXIMISE, RESTORE = 0xF020, 0xF030, 0xF120
REG_SZ, REG_BINARY, REG_DWORD = 1, 3, 4
STILL_RUNNING = 259
OPEN_STATES = {"empty", *"12345678"}

KEY_EXTENDED, KEY_UP, KEY_UNICODE, MOUSE_WHEEL = 1, 2, 4, 0x800
BUTTON_DOWN = {"left": 0x2, "right": 0x8, "middle": 0x20}  # twice as much is its release
EXTENDED_KEYS = dict(zip("PgUp PgDn End Home Left Up Right Down".split(), range(0x21, 0x29)))
KEYS = {"Backspace": 8, "Tab": 9, "Enter": 0xD, "shift": 0x10, "ctrl": 0x11, "alt": 0x12,
        "Esc": 0x1B, "Space": 0x20, "Del": 0x2E, "plus": 0x6B, "minus": 0x6D, **EXTENDED_KEYS,
        **{f"F{n}": 0x6F + n for n in range(1, 13)}}

Window = collections.namedtuple("Window", "handle process id left top right bottom kind text")
Element = collections.namedtuple(
    "Element", "name value description action left top width height hit focus role state")

changes_system = unittest.skipUnless(
    MAY_CHANGE_SYSTEM, "it installs, or erases best times; MINESWEEPER_TEST_SYSTEM=1 allows that")


class Probe:
    """One probe.exe, started when it is first needed and again after it hung."""

    process = None
    test_deadline = None
    moved_at = 0

    def start(self):
        self.process = subprocess.Popen(
            [*WINE, WINDOWS / "probe.exe"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, encoding="utf-8")
        self.answers = queue.Queue()
        threading.Thread(target=self.listen, args=(self.process.stdout, self.answers),
                         daemon=True).start()

    @staticmethod
    def listen(output, answers):
        with output:
            for line in output:
                answers.put(line)
        answers.put(None)

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait(REQUEST_LIMIT_S)
            self.process.stdin.close()
            self.process = None

    def ask(self, *words, seconds=REQUEST_LIMIT_S):
        if self.test_deadline and time.monotonic() > self.test_deadline:
            self.test_deadline = None
            raise AssertionError(f"the test was still asking {words} after {TEST_LIMIT_S} s")
        if not self.process:
            self.start()
        print(*words, sep="\t", file=self.process.stdin, flush=True)
        try:
            answer = self.answers.get(timeout=seconds)
        except queue.Empty:
            self.stop()
            raise AssertionError(f"gave up waiting for the probe to answer {words}") from None
        if answer is None:
            self.stop()
            raise AssertionError(f"the probe ended without answering {words}")
        return answer.split("\t")[:-1]


probe = Probe()
ask = probe.ask
atexit.register(probe.stop)


def wait_for(condition, what, seconds=15):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.02)
    return result


def call(*command, check=True, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8",
                          check=check, timeout=PROGRAM_LIMIT_S, **options)


def cli(*words, check=True):
    return call(HOST_CLI, *words, check=check)


def table(text):
    header, *rows = [line.split("\t") for line in text.rstrip("\n").split("\n")]
    assert all(len(row) == len(header) for row in rows), text
    return [dict(zip(header, row)) for row in rows]


def run(command_line):
    """Runs a Windows program to its end and returns its exit code."""
    process = ask("launch", command_line)[0]
    assert process != "0", f"cannot start {command_line}"
    code = int(ask("wait", process, PROGRAM_LIMIT_S * 1000, seconds=PROGRAM_LIMIT_S + 10)[0])
    assert code != STILL_RUNNING, f"gave up waiting for {command_line} to end"
    return code


@functools.cache
def _winepath(direction, path):
    return call("winepath", direction, path).stdout.rstrip("\r\n")


def windows_path(path):
    if ON_WINDOWS:
        return str(path).replace("/", "\\")
    return _winepath("--windows", "/").rstrip("\\") + str(path).replace("/", "\\")


def local_path(path):
    if ON_WINDOWS:
        return pathlib.Path(path)
    return pathlib.Path(_winepath("--unix", path[:3]), path[3:].replace("\\", "/"))


def windows(parent=0):
    words = ask("windows", parent)
    return [Window(*map(int, words[i:i + 7]), *words[i + 7:i + 9]) for i in range(0, len(words), 9)]


def usual_data_folder():
    return local_path(ask("folders")[0]) / "NativeMinesweeper"


def read_key(key):
    words = ask("read-key", key)
    return {words[i]: bytes.fromhex(words[i + 2]) for i in range(0, len(words), 3)}


def write_value(key, name, value):
    assert MAY_CHANGE_SYSTEM
    if isinstance(value, int):
        kind, data = REG_DWORD, struct.pack("<I", value)
    elif isinstance(value, str):
        kind, data = REG_SZ, (value + "\0").encode("utf-16-le")
    else:
        kind, data = REG_BINARY, value
    ask("write-value", key, name, kind, data.hex())


def records(board):
    """The best times in the registry."""
    return read_key(KEY + "\\BestTimes\\" + board)


def forget_stored_data():
    assert MAY_CHANGE_SYSTEM
    ask("delete-key", KEY)
    ask("delete-key", r"Software\Microsoft\WinMine")
    shutil.rmtree(usual_data_folder(), ignore_errors=True)


def send_input(*request, insist=True):
    wait_for(lambda: ask(*request) == ["1"] or not insist, f"a window of ours to take {request}", 5)


def set_key(name, down):
    if down and name in ("shift", "ctrl", "alt") and not ON_WINDOWS:
        # Soon after a move, Wine resets its modifiers to X's, which has seen no key.
        time.sleep(max(0, probe.moved_at + 0.2 - time.monotonic()))
    send_input("key", KEYS.get(name) or ord(name.upper()),
               KEY_EXTENDED * (name in EXTENDED_KEYS) | KEY_UP * (not down))


def press(keys):
    """Like "F2" or "ctrl+z"."""
    names = keys.split("+")
    try:
        for name in names:
            set_key(name, True)
    finally:
        for name in reversed(names):
            set_key(name, False)


def type_text(text):
    for character in text:
        for flags in (KEY_UNICODE, KEY_UNICODE | KEY_UP):
            send_input("key", ord(character), flags)


def mouse(place, steps="", insist=True):
    """Moves there. Then "left" clicks, "+left" presses and "-left" releases, as for any button or
    key, and "wheel-up" and "wheel-down" turn a notch. Without `insist`, a press that would miss
    our windows is dropped."""
    send_input("mouse", *place, 0, 0)
    probe.moved_at = time.monotonic()
    for step in steps.split():
        name = step.lstrip("+-")
        if name.startswith("wheel"):
            turn = 120 if name == "wheel-up" else -120
            send_input("mouse", *place, MOUSE_WHEEL, turn, insist=insist)
            continue
        for down in {"+": [True], "-": [False]}.get(step[0], [True, False]):
            if name in BUTTON_DOWN:
                send_input("mouse", *place, BUTTON_DOWN[name] * (1 if down else 2), 0,
                           insist=insist)
            else:
                set_key(name, down)


class Game:
    """One running minesweeper.exe. Cells are (column, row), counted from 0."""

    def __init__(self, data, file=None, exe=None):
        """With no `data` folder, the game uses the registry unless it is portable."""
        command = f'"{exe or windows_path(WINDOWS / "minesweeper.exe")}"'
        command += f' --data "{windows_path(data)}"' if data else ""
        command += f' "{windows_path(file)}"' if file else ""
        self.process, self.id = map(int, ask("launch", command))
        self.handle = None

    def wait_until_shown(self):
        self.handle = wait_for(lambda: self.find(GAME_CLASS), "the window").handle
        self.settle()

    def find(self, kind):
        return next((w for w in windows() if w.process == self.id and w.kind == kind), None)

    @property
    def window(self):
        return self.find(GAME_CLASS)

    def dialog(self):
        """One of Windows's file pickers."""
        found = wait_for(lambda: self.find(DIALOG_CLASS), "a dialog")
        self.settle()
        return found

    def close_dialog(self, key="Esc"):
        self.key(key)
        wait_for(lambda: not self.find(DIALOG_CLASS), "the dialog to close")
        self.settle()

    def settle(self):
        """Lets queued input be handled, and a window manager finish with the window."""
        time.sleep(0.15)
        wait_for(lambda: ask("send", self.handle, 0, 0, 0)[0] == "1", "the window to answer")

    def element(self, index=0, of="board"):
        words = ask(of, self.handle, "describe", index)
        assert words, "the window has no accessible object"
        return Element(*words[:4], *map(int, words[4:]))

    @property
    def size(self):
        """None while a page or a sheet shows."""
        found = re.fullmatch(r"Minefield, (\d+) rows, (\d+) columns", self.element().name)
        return found and (int(found[2]), int(found[1]))

    def names(self):
        """Of all but the cells. An item that says nothing has an empty one."""
        return ask("items", self.handle, "names")

    def items(self, pattern):
        """Those whose whole name matches, by their number."""
        return {i: self.element(i, "items") for i, name in enumerate(self.names(), 1)
                if name and re.fullmatch(pattern, name)}

    def expect_item(self, pattern):
        wait_for(lambda: self.items(pattern), lambda: f"{pattern!r} in {self.names()}")

    def use(self, *patterns):
        """Presses each control in turn, as a screen reader does."""
        for pattern in patterns:
            found = wait_for(lambda: [i for i, e in self.items(pattern).items() if e.action],
                             lambda: f"a control called {pattern!r} in {self.names()}")
            assert ask("items", self.handle, "act", found[0]) == ["0"]

    def expect_screen(self, title):
        """A page or a sheet."""
        wait_for(lambda: re.match(title, self.element().name),
                 lambda: f"{title!r}, not {self.element().name!r}")

    def open_page(self, title):
        self.key("alt+o", title[0].lower())
        self.expect_screen(title)
        self.settle()

    def field(self):
        """The name and the text of the edit control, if there is one."""
        return tuple(w.text for w in windows(self.handle))

    def expect_field(self, name, text=None):
        wait_for(lambda: (field := self.field())[:1] == (name,) and text in (None, field[-1]),
                 lambda: f"the field {name} to hold {text!r}, not {self.field()}")

    @property
    def said(self):
        return self.element().description

    def says(self, pattern):
        return re.search(pattern, self.said, re.IGNORECASE)

    def expect(self, pattern):
        """Wording changes, so ask for a key word rather than a sentence."""
        wait_for(lambda: self.says(pattern), lambda: f"{pattern!r} in {self.said!r}")

    def index(self, cell):
        return cell[1] * self.size[0] + cell[0] + 1

    def cell(self, cell):
        return self.element(self.index(cell)).name.split(": ")[1]

    def expect_cell(self, cell, state):
        wait_for(lambda: self.cell(cell) == state,
                 lambda: f"{cell} to be {state}, not {self.cell(cell)}")

    def cells(self):
        names = (re.fullmatch(r"Row (\d+), column (\d+): (.+)", name)
                 for name in ask("board", self.handle, "names"))
        return {(int(name[2]) - 1, int(name[1]) - 1): name[3] for name in names if name}

    def aim(self, cell):
        e = self.element(self.index(cell))
        return e.left + e.width // 2, e.top + e.height // 2

    def front(self):
        if ask("front", self.handle) != ["1"]:
            wait_for(lambda: ask("front", self.handle) == ["1"], "the game to come to the front")
            self.settle()

    def click(self, *cells, steps="left"):
        self.front()
        for place in [self.aim(cell) for cell in cells]:
            mouse(place, steps)

    def act(self, *cells):
        for cell in cells:
            assert ask("board", self.handle, "act", self.index(cell)) == ["0"]

    def key(self, *keys):
        self.front()
        for key in keys:
            press(key)
            time.sleep(0.06)

    def choose(self, width, height, mines):
        self.key("alt+g", "c")
        for name, number in dict(Width=width, Height=height, Mines=mines).items():
            self.expect_field(name)
            type_text(str(number))
            press("Enter" if name == "Mines" else "Tab")
        wait_for(lambda: self.size == (width, height), "the custom board")
        self.settle()

    def choose_no_guessing(self):
        self.key("alt+o", "s")
        self.use("Rule: .*", "No guessing", "Play")
        self.settle()

    def odds(self, mines):
        """Each covered cell's risk, from what a screen reader is told and nothing else."""
        (width, height), cells = self.size, self.cells()
        marks = {"empty": "0", "covered": "H", "flag": "H"}
        rows = ["".join(marks.get(cells[x, y], cells[x, y]) for x in range(width))
                for y in range(height)]
        with tempfile.TemporaryDirectory() as folder:
            position = pathlib.Path(folder, "position.mine")
            position.write_text("\n".join([f"{width}x{height}x{mines}", *rows]))
            rows = cli("odds", position).stdout.splitlines()
        return {(x, y): float(risk) for y, row in enumerate(rows)
                for x, risk in enumerate(row.split()) if risk != "-"}

    def is_won(self, mines):
        return sum(state not in OPEN_STATES for state in self.cells().values()) == mines

    def expect_win(self, mines):
        wait_for(lambda: self.is_won(mines), "every safe cell to be open")

    def win(self, mines, open_cells=None):
        """Plays a board that needs no guess to its end."""
        while len(risks := self.odds(mines)) > mines:
            safe = [cell for cell, risk in risks.items() if risk == 0]
            assert safe, "the board needs a guess"
            # An opening may have won the game, and a click after that would go to the result.
            for cell in safe:
                if self.cell(cell) == "covered":
                    (open_cells or self.click)(cell)
                    wait_for(lambda: self.cell(cell) != "covered", f"{cell} to open")

    def close(self):
        ask("post", self.handle, WM_CLOSE, 0, 0)
        code = int(ask("wait", self.process, 15000)[0])
        assert code != STILL_RUNNING, "gave up waiting for the game to close"
        assert code == 0, f"the game ended with {code:#x}"

    def kill(self):
        if probe.process:
            ask("kill", self.process)


class GameTest(unittest.TestCase):
    """Gives the game a data folder of its own, and ends what it started."""

    def setUp(self):
        probe.test_deadline = time.monotonic() + TEST_LIMIT_S
        self.addCleanup(setattr, probe, "test_deadline", None)
        ask("heard", 0)
        self.folder = pathlib.Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.folder, ignore_errors=True)
        self.data = self.folder / "data"

    def start(self, file=None, exe=None, size=None):
        game = Game(self.data, file, exe)
        self.addCleanup(game.kill)
        game.wait_until_shown()
        if size:
            game.choose(*size)
        return game

    def history(self):
        """A row for each game that has ended."""
        listed = cli("history", "--data", self.data or usual_data_folder(), check=False).stdout
        return table(listed) if listed else []

    def expect_history(self, column, values):
        def found():
            return [row[column] for row in self.history()]
        wait_for(lambda: found() == values, lambda: f"{column} to be {values}, not {found()}")

    def board_file(self, *rows, name="board.mine"):
        """A .mine file, in which ? is a mine and H a safe covered cell."""
        mines = sum(row.count("?") + row.count("F") for row in rows)
        path = self.folder / name
        path.write_text("\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows]))
        return path


@changes_system
class SystemTest(GameTest):
    """Starts from a machine that has never seen the game, and lets it use the registry."""

    def setUp(self):
        super().setUp()
        self.data = None
        forget_stored_data()
        self.addCleanup(forget_stored_data)
