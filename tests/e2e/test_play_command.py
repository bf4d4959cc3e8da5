"""Plays games through the host's console tool, as a program and as a person would."""

import os
import subprocess
import tempfile
import threading
import unittest

from desktop import HOST_CLI as CLI, ON_WINDOWS

TIME_LIMIT_S = 30


def cli(*words, typed="", stdout=subprocess.PIPE):
    return subprocess.run([CLI, *map(str, words)], input=typed, stdout=stdout,
                          stderr=subprocess.PIPE, encoding="utf-8", timeout=TIME_LIMIT_S)


class Game:
    """Reads each answer before it sends the next line, so it needs the flushing."""

    def __init__(self, test, size, rule, seed):
        self.process = subprocess.Popen([CLI, "play", size, "--rule", rule, "--seed", str(seed)],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        watchdog = threading.Timer(TIME_LIMIT_S, self.process.kill)
        watchdog.start()
        test.addCleanup(watchdog.cancel)
        test.addCleanup(self.process.communicate)
        self.read()

    def line(self, wanted):
        line = self.process.stdout.readline()
        assert line, f"the game ended or ran out of time while the test waited for {wanted}"
        return line.rstrip("\n")

    def read(self):
        self.size = self.line("a position")
        self.rows = [self.line("a row") for _ in range(int(self.size.split("x")[1]))]
        self.state = self.line("the state").removeprefix("state: ")
        if self.state != "playing":
            self.layout = self.line("the layout").removeprefix("layout: ").split("/")

    def send(self, verb, cell):
        print(f"{verb} {cell[0] + 1},{cell[1] + 1}", file=self.process.stdin, flush=True)
        self.read()

    def risks(self):
        with tempfile.NamedTemporaryFile("w", suffix=".mine") as position:
            print(self.size, *self.rows, sep="\n", file=position, flush=True)
            rows = cli("odds", position.name).stdout.splitlines()
        return {(x, y): float(risk) for y, row in enumerate(rows)
                for x, risk in enumerate(row.split()) if risk != "-"}

    def play_logically(self):
        """Returns the number of guesses."""
        guesses = 0
        self.send("open", (4, 4))
        while self.state == "playing":
            risks = self.risks()
            safe = [cell for cell in risks if risks[cell] == 0]
            guesses += not safe
            for cell in safe or [max((cell for cell in risks if risks[cell] < 1), key=risks.get)]:
                if self.state == "playing":
                    self.send("open", cell)
        return guesses


class PlayCommand(unittest.TestCase):
    def assert_numbers_fit_the_layout(self, game):
        self.assertEqual("".join(game.layout).count("*"), int(game.size.split("x")[2]))
        for y, row in enumerate(game.rows):
            for x, shown in enumerate(row):
                around = "".join(line[max(x - 1, 0):x + 2]
                                 for line in game.layout[max(y - 1, 0):y + 2])
                if shown.isdigit():
                    self.assertEqual((game.layout[y][x], int(shown)), (".", around.count("*")))

    def test_whole_game_prints_each_position_and_then_the_layout(self):
        result = cli("play", "2x1x1", typed="flag 2,1\r\nflag 2,1\n OPEN 1, 1")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(result.stdout, "2x1x1\nHH\nstate: playing\n2x1x1\nHF\nstate: playing\n"
                         "2x1x1\nHH\nstate: playing\n2x1x1\n1H\nstate: won\nlayout: .*\n")

    def test_moves_are_read_as_editors_and_shells_write_them(self):
        def played(typed):
            result = cli("play", "expert", "--seed", 1, typed=typed)
            return result.returncode, result.stdout, result.stderr

        plain = played("flag 9,9\nopen 1,1\nquit\n")
        self.assertEqual((plain[1].count("state: playing"), plain[2]), (3, ""))
        for typed in ("\ufeffflag 9,9\r\nopen 1,1\r\nquit\r\n", "flag 9,9\ropen 1,1\rquit\r",
                      "Flag\u00a09,9\u00a0\n\tOPEN 1 , 1\u3000\n QUIT \n"):
            with self.subTest(typed):
                self.assertEqual(played(typed), plain)

    def test_quit_and_the_end_of_input_stop_without_showing_the_mines(self):
        for typed in ("open 1,1\nquit\nopen 9,9\n", "open 1,1\n"):
            result = cli("play", "expert", "--seed", 1, typed=typed)
            self.assertEqual((result.returncode, result.stdout.count("state: playing")), (0, 2))
            self.assertNotIn("layout", result.stdout)

    def test_bad_line_gets_a_message_and_the_same_position(self):
        bad = ["", "dig 1,1", "open", "open 1", "open 1,1,1", "open -1,1", "op\0en 1,1",
               "open 1,1" + " " * 100000 + "x", "open 0,1", "open 1,99999999999999999999"]
        result = cli("play", "3x2x1", typed="\n".join(bad) + "\n")
        self.assertEqual(result.stdout, "3x2x1\nHHH\nHHH\nstate: playing\n" * (len(bad) + 1))
        self.assertEqual((result.returncode, len(result.stderr.splitlines())), (0, len(bad)))
        self.assertIn("line 9: that cell is off the board, which runs from 1,1 to 3,2",
                      result.stderr)

    def test_wrong_usage_and_an_impossible_board_are_refused(self):
        self.assertEqual(cli("play").returncode, 2)
        self.assertEqual(cli("play", "beginner", "--rule", "kind").returncode, 2)
        result = cli("play", "2x2x1", "--rule", "no-guess", typed="open 1,1\n")
        self.assertEqual(result.returncode, 1)
        self.assertIn("2x2x1: ", result.stderr)

    def test_seed_deals_the_board_that_generate_does(self):
        for rule in ("safe", "opening", "no-guess"):
            game = Game(self, "9x9x22", rule, 5)
            game.play_logically()
            dealt = cli("generate", "9x9x22", "--rule", rule, "--seed", 5).stdout
            self.assertEqual(game.layout, dealt.strip().split("/"))
            self.assert_numbers_fit_the_layout(game)

    def test_chord_opens_around_a_flagged_number(self):
        layout = cli("generate", "3x3x1", "--rule", "safe", "--seed", 2).stdout.replace("/", "")
        game = Game(self, "3x3x1", "safe", 2)
        game.send("open", (1, 1))
        game.send("chord", (1, 1))
        self.assertEqual(game.state, "playing")
        game.send("flag", (layout.index("*") % 3, layout.index("*") // 3))
        game.send("chord", (1, 1))
        self.assertEqual(game.state, "won")

    def test_no_guess_board_needs_no_guess(self):
        game = Game(self, "9x9x25", "no-guess", 1)
        self.assertEqual((game.play_logically(), game.state), (0, "won"))

    def test_riskiest_guess_survives_under_fair_and_strict_when_it_is_owed(self):
        for rule in ("fair", "strict"):
            games = [Game(self, "9x9x28", rule, seed) for seed in range(4)]
            self.assertGreater(sum(game.play_logically() for game in games), 8)
            for game in games:
                self.assertEqual(game.state, "won")
                self.assert_numbers_fit_the_layout(game)

    def test_needless_guess_always_loses_under_strict_only(self):
        states = {"fair": set(), "strict": set()}
        for seed in range(12):
            for rule in states:
                game = Game(self, "expert", rule, seed)
                game.send("open", (3, 3))
                if 0 in game.risks().values():
                    game.send("open", (29, 15))
                    states[rule].add(game.state)
                if game.state == "lost":
                    self.assertEqual(game.layout[15][29], "*")
                    self.assert_numbers_fit_the_layout(game)
        self.assertEqual(states["strict"], {"lost"})
        self.assertIn("playing", states["fair"])

    @unittest.skipIf(ON_WINDOWS, "it needs a pseudo-terminal")
    def test_terminal_gets_labelled_rows_and_columns(self):
        reader, terminal = os.openpty()
        self.addCleanup(os.close, reader)
        cli("play", "3x2x1", typed="flag 2,1\n", stdout=terminal)
        os.close(terminal)
        shown = b""
        while shown.count(b"state") < 2:
            shown += os.read(reader, 4096)  # Fails at the end, since the tool has exited.
        self.assertIn("Mines left: 0\r\n    1 2 3\r\n  1 # F #\r\n  2 # # #\r\n", shown.decode())


if __name__ == "__main__":
    unittest.main()
