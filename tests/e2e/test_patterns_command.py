"""The contract of the console tool's `patterns` and `drill` commands."""

import pathlib
import tempfile
import unittest

from desktop import cli

HEADER = "cell\tis\tpattern\tclues\tknown_mines\tuses_total\n"


def patterns(position):
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, "position.mine")
        path.write_text(position)
        return cli("patterns", path, check=False)


class PatternsCommand(unittest.TestCase):
    def test_each_row_names_its_pattern_and_its_proof(self):
        self.assertEqual(patterns("5x1x1\n1F1HH\n").stdout,
                         HEADER + "4,1\tsafe\tall-safe\t3,1\t2,1\tno\n"
                                  "5,1\tsafe\tmine-count\t-\t2,1\tyes\n")

    def test_position_that_needs_a_guess_has_no_row(self):
        result = patterns("3x1x1\nH1H\n")
        self.assertEqual((result.returncode, result.stdout), (0, HEADER))

    def test_impossible_position_is_an_error_that_names_the_number(self):
        result = patterns("2x1x1\n2H\n")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("the 2 at 1,1", result.stderr)


class DrillCommand(unittest.TestCase):
    def test_without_flags_each_position_has_none_and_a_safe_cell(self):
        printed = cli("drill", "1-2", "--no-flags", "--seed", "1", "--count", "5").stdout
        self.assertNotIn("F", printed)
        self.assertIn("F", cli("drill", "1-1R", "--seed", "1").stdout)
        positions = printed.strip().split("\n\n")
        self.assertEqual(len(positions), 5)
        with tempfile.TemporaryDirectory() as folder:
            path = pathlib.Path(folder, "position.mine")
            for position in positions:
                path.write_text(position + "\n")
                self.assertIn("certain: yes", cli("hint", path).stdout)
