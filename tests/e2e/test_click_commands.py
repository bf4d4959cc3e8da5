"""The contract of the console tool's `fewest` and `hint --efficient`."""

import pathlib
import tempfile
import unittest

from desktop import cli


def run_on(text, *words):
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, "board.mine")
        path.write_text(text)
        return cli(*words, path, check=False)


class ClickCommands(unittest.TestCase):
    def test_the_plan_is_for_the_untouched_board_and_has_a_move_for_each_click(self):
        lines = run_on("3x3x1\n1HH\nH?H\nHHH\n", "fewest").stdout.splitlines()
        self.assertEqual(lines[:2], ["clicks: 5", "exact: yes"])
        self.assertEqual([line.split()[0] for line in lines[2:]],
                         ["open", "flag", "chord", "chord", "chord"])
        self.assertEqual(lines[3], "flag 2,2")

    def test_a_position_without_its_mines_has_no_plan(self):
        result = run_on("3x1x1\nH1H\n", "fewest")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("mines", result.stderr)

    def test_the_efficient_move_is_the_same_wherever_the_hidden_mines_are(self):
        top = "5x5x5\n001?1\n00122\n1112?\n"
        answers = {run_on(top + rest, "hint", "--efficient").stdout
                   for rest in ("?1H?H\nHHH?H\n", "?1H?H\nHHHH?\n")}
        self.assertEqual(answers, {"move: flag 1,4\ncertain: yes\nwhy: Flag the cell at 1,4, then "
                                   "chord on the 1 at 2,4. One flag and a chord open 4 cells.\n"})

    def test_with_nothing_safe_it_is_the_best_guess(self):
        self.assertRegex(run_on("3x1x1\nH1H\n", "hint", "--efficient").stdout,
                         r"^move: open [13],1\ncertain: no\nwhy: No cell is provably safe")

    def test_an_impossible_position_names_the_number(self):
        result = run_on("2x1x1\n2H\n", "hint", "--efficient")
        self.assertEqual(result.returncode, 1)
        self.assertIn("the 2 at 1,1", result.stderr)
