"""The console tool's contract, on the host's build and on the Windows one."""

import os
import pathlib
import shlex
import shutil
import subprocess
import tempfile
import unittest

from desktop import FIXTURES, HOST_CLI, ON_WINDOWS, WINDOWS_CLI, WINE, call, cli, table

SHARED = os.environ.get("MINESWEEPER_SHARED")
SAMPLES = FIXTURES / "samples"
GAME = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n0 lc (0 0)\n0 lr (0 0)\n"
WINNING_CLICK = "2 lc (32 0)\n2 lr (32 0)\n"


def windows_cli(*words):
    return subprocess.run([*WINE, WINDOWS_CLI, *map(str, words)], capture_output=True, check=True,
                          timeout=120).stdout.decode()


def files_beside(path):
    return {other.name: other.read_bytes() for other in path.parent.iterdir()}


class ConsoleTool(unittest.TestCase):
    def write(self, name, text):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = pathlib.Path(folder.name, name)
        path.write_text(text)
        return path

    def test_odds_go_on_after_a_bad_file(self):
        good = self.write("局面.MINE", "3x2x1\n1HH\nHFH\n")
        result = cli("odds", self.write("bad.mine", "2x1x1\n2H\n"), "missing", good, check=False)
        grid = "- 0.333333333 0.000000000\n0.333333333 0.333333333 0.000000000\n"
        self.assertEqual((result.returncode, result.stdout), (1, grid))
        self.assertIn("bad.mine: This position is impossible: the 2 at 1,1 cannot", result.stderr)
        self.assertRegex(result.stderr, r"missing: \w")
        self.assertEqual(windows_cli("odds", good), grid)

    def test_estimate_is_labelled(self):
        rows = ["H" * 61, "H3" * 30 + "H"] * 30 + ["H" * 61]
        lattice = self.write("lattice.mine", "\n".join(["61x61x1050", *rows]))
        self.assertTrue(cli("odds", lattice).stdout.startswith("# estimate\n"))

    def test_hint_for_a_proof_and_a_guess(self):
        self.assertEqual(cli("hint", self.write("a.mine", "6x1x2\n1F1HHH\n")).stdout,
                         "open: 4,1\ncertain: yes\nsafety: 1.000000\nclues: 3,1\nknown-mines: 2,1\n"
                         "uses-total: no\nwhy: The 1 at 3,1 already touches its mine, so the cell "
                         "at 4,1 is safe.\n")
        self.assertIn("certain: no\nsafety: 0.500000\nclues:\nknown-mines:\n",
                      cli("hint", self.write("a.mine", "3x1x1\nH1H\n")).stdout)

    def test_generate_and_selfplay_repeat_on_both_systems(self):
        for words in [("generate", "expert", "--seed", 5, "--count", 20, "--logic", "hard"),
                      ("generate", "40x30x400", "--seed", 5, "--start", "1,30"),
                      ("generate", "beginner", "--seed", 5, "--rule", "safe")]:
            self.assertEqual(cli(*words).stdout, windows_cli(*words))
        self.assertEqual(cli("generate", "3x1x2", "--start", "3,1").stdout, "**.\n")
        games = ("selfplay", "beginner", "--games", 200, "--seed", 1, "--threads")
        self.assertRegex(cli(*games, 1).stdout, r"^games: 200\nwins: 1\d\d\nrate: .*95% interval")
        self.assertEqual(cli(*games, 1).stdout, windows_cli(*games, 3))

    def test_review_and_convert(self):
        game = self.write("a.rawvf", "Width: 4\nHeight: 1\nMines: 2\nBoard:\n0*0*\n0 lc (0 0)\n"
                          "0 lr (0 0)\n1 lc (32 0)\n1 lr (32 0)\n")
        self.assertEqual(cli("review", game).stdout, "time_ms\tcell\tverdict\tsafety\tbest_safety\n"
                         "1000\t3,1\tforced-guess\t0.500000\t0.500000\n")
        self.assertEqual(cli("convert", SAMPLES / "v2.rmv", game.with_suffix(".EVF")).stdout, "")
        rows = cli("info", SAMPLES / "v2.rmv", game.with_suffix(".EVF")).stdout.splitlines()
        self.assertEqual(rows[1].split("\t")[1:], rows[2].split("\t")[1:])
        before = game.read_bytes()
        self.assertEqual(cli("convert", SAMPLES / "board.mbf", game, check=False).returncode, 1)
        self.assertEqual(game.read_bytes(), before)

    def test_convert_keeps_a_different_game_and_only_that(self):
        for tool in [cli, lambda *words: call(*WINE, WINDOWS_CLI, *words)]:
            out = self.write("b.evf", "")
            game = self.write("a.rawvf", GAME)
            self.assertEqual(tool("convert", game, out).stderr, "")
            first = out.read_bytes()
            self.assertEqual(tool("convert", game, out).stderr, "")
            self.assertIn("b.old.evf", tool("convert", SAMPLES / "v2.rmv", out).stderr)
            out.write_text("not a game")
            self.assertIn("b.old2.evf", tool("convert", game, out).stderr)
            self.assertEqual(files_beside(out),
                             {"b.evf": first, "b.old.evf": first, "b.old2.evf": b"not a game"})

    def test_convert_refuses_to_write_over_its_source_under_any_name(self):
        game = self.write("a.rawvf", "Country: Peru\n" + GAME)
        names = [game, f"{game.parent}/../{game.parent.name}/a.rawvf", game.with_name("hard.evf")]
        os.link(game, names[-1])
        names.append(game.with_name("linked.rawvf"))
        # On Windows a symbolic link needs a privilege.
        (os.link if ON_WINDOWS else os.symlink)(game, names[-1])
        ours = game.with_name("ours.evf")
        cli("convert", game, ours)
        before = files_beside(game)
        for source, out in [*((game, name) for name in names), (names[-1], game), (ours, ours)]:
            result = cli("convert", source, out, check=False)
            self.assertEqual((result.returncode, files_beside(game)), (1, before), out)
            self.assertIn("same file", result.stderr)

    def test_convert_keeps_another_programs_file_of_the_same_game(self):
        for source, name, theirs in [
                ("game.rawvf", "b.rawvf", b"Skin: 1\n" + (SAMPLES / "game.rawvf").read_bytes()),
                ("v3.evf", "b.evf", (SAMPLES / "v4.evf").read_bytes()),
                ("board.mbf", "b.mine", (SAMPLES / "board.mine").read_bytes() + b"MSG:Hello\n")]:
            out = self.write(name, "")
            out.write_bytes(theirs)
            self.assertIn("same game", cli("convert", SAMPLES / source, out).stderr)
            self.assertEqual(files_beside(out),
                             {name: out.read_bytes(), name.replace(".", ".old."): theirs})

    def test_convert_replaces_its_own_file_only_if_nothing_is_lost(self):
        plain = GAME + WINNING_CLICK
        for richer, marked in [("Mode: UPK\n" + plain, True),
                               ("Mode: Cheat (hinted)\n" + plain, True),
                               ("Rule: Fair\n" + plain, False), ("Marks: On\n" + plain, False),
                               ("Timestamp: 2024-02-29T23:30:00\n" + plain, False),
                               (GAME + "1 mv (20 3)\n" + WINNING_CLICK, False)]:
            for first, second in [(richer, plain), (plain, richer)]:
                out = self.write("b.rawvf", "")
                cli("convert", self.write("a.rawvf", first), out)
                old = out.read_bytes()
                said = cli("convert", self.write("a.rawvf", second), out).stderr
                self.assertEqual(files_beside(out).get("b.old.rawvf"),
                                 old if marked or first == richer else None, (first, second))
                self.assertEqual("different game" in said, marked)

    def test_converting_twice_leaves_no_old_file(self):
        for name in ["b.rawvf", "b.evf", "b.mbf", "b.mine"]:
            out, copy = self.write(name, ""), self.write(name, "")
            for source, target in [(SAMPLES / "v2.rmv", out), (out, copy)] * 2:
                self.assertEqual(cli("convert", source, target).stderr, "")
                self.assertEqual(list(files_beside(target)), [name])

    def test_batch_never_overwrites_and_goes_on(self):
        for program in [[HOST_CLI], [*WINE, WINDOWS_CLI]]:
            taken = self.write("game.evf", "mine")
            files = [shutil.copy(SAMPLES / name, taken.parent) for name in ("game.avf", "v2.rmv")]
            result = call(*program, "convert", "--to", "evf", *files, check=False)
            self.assertEqual((result.returncode, taken.read_text()), (1, "mine"))
            self.assertIn("game.evf exists", result.stderr)
            before, after = table(cli("info", files[1], taken.with_name("v2.evf")).stdout)
            self.assertEqual(before["layout"], after["layout"])

    @unittest.skipIf(ON_WINDOWS, "Windows allows no such name")
    def test_name_adds_no_column_or_row_to_a_table(self):
        odd = self.write("a\tb\r\nc.avf", "")
        shutil.copy(SAMPLES / "game.avf", odd)
        for command in ["info", "metrics"]:
            self.assertEqual([row["file"] for row in table(cli(command, odd).stdout)],
                             [str(odd.with_name("a b  c.avf"))])

    @unittest.skipIf(ON_WINDOWS, "it needs a pseudo-terminal, which Wine makes a console")
    def test_console_shows_any_script_with_errors_in_their_place(self):
        board = self.write("局面.mine", "2x1x1\n1H\n")
        line = shlex.join(map(str, [*WINE, WINDOWS_CLI, "info", "Сапёр", *[board] * 100, "конец"]))
        shown = call("script", "--quiet", "--command", "stty cols 200 rows 200; " + line,
                     os.devnull, stdin=subprocess.DEVNULL, check=False).stdout
        self.assertRegex(shown, "(?s)layout.*Сапёр.*局面.*конец")
        self.assertEqual(shown.count("局面"), 100)

    @unittest.skipIf(ON_WINDOWS, "it needs a pseudo-terminal, which Wine makes a console")
    def test_console_shows_sentences_as_they_are_redirected(self):
        games = [self.write("a.rawvf", GAME + WINNING_CLICK.replace("2 l", f"{50 - i} l"))
                 for i in range(45)]
        line = shlex.join(map(str, [*WINE, WINDOWS_CLI, "advise", *games]))
        shown = call("script", "--quiet", "--command", "stty cols 900 rows 99; " + line,
                     os.devnull, stdin=subprocess.DEVNULL).stdout
        signs = {sign for sign in windows_cli("advise", *games) if not sign.isascii()}
        self.assertTrue(signs)
        self.assertEqual({sign for sign in shown if not sign.isascii()}, signs)

    def test_wrong_usage_is_status_2_and_says_why(self):
        for line, why in [("", "Usage"), ("dig", "unknown command"), ("odds", "missing"),
                          ("generate 9x9x81", "safe cell"), ("generate 9x9", "not a size"),
                          ("generate expert --start 31,1", "off the board"),
                          ("generate expert --count", "needs a value"),
                          ("selfplay expert --rule no-guess", "safe|opening"),
                          ("convert a.avf b.avf", "must end in"), ("convert a.avf", "missing"),
                          ("convert a.evf b.evf c.evf", "--to"), ("convert --to avf a", "takes")]:
            result = cli(*line.split(), check=False)
            self.assertEqual((result.returncode, result.stdout), (2, ""), line)
            self.assertIn(why, result.stderr)
        self.assertRegex(cli("--version").stdout, r"^minesweeper-cli \d+\.\d+\.\d+\n$")
        self.assertIn("selfplay SIZE", cli("--help").stdout)

    @unittest.skipUnless(SHARED, "MINESWEEPER_SHARED is not set")
    def test_info_reproduces_the_reference_table(self):
        folder = pathlib.Path(SHARED, "replays")
        lines = (folder / "expected.tsv").read_text(encoding="utf-8").splitlines()
        header, *expected = [line.split("\t") for line in lines]
        files = [folder / row[0] for row in expected]
        words = ["info", "--encoding", "gbk", *files]
        for output in [cli(*words).stdout, windows_cli(*words)]:
            found_header, *found = [line.split("\t") for line in output.splitlines()]
            self.assertEqual(found_header, header)
            self.assertEqual([[a if a == "-" else b for a, b in zip(want[1:], got[1:])]
                              for want, got in zip(expected, found)], [row[1:] for row in expected])
