"""The contract of the console tool's `daily` command."""

import unittest

from desktop import cli

LEVELS = ("beginner", "intermediate", "expert")


class DailyCommand(unittest.TestCase):
    def test_each_level_has_its_board_and_the_original_needs_no_level(self):
        for date, original in (("2027-01-04", 0), ("2027-01-06", 1), ("2027-01-08", 2)):
            codes = [cli("daily", "--date", date, "--level", level).stdout for level in LEVELS]
            self.assertEqual(sorted(set(codes), key=len), codes)
            self.assertEqual(cli("daily", "--date", date).stdout, codes[original])

    def test_unknown_level_is_wrong_usage_that_names_the_levels(self):
        result = cli("daily", "--level", "custom", check=False)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("intermediate", result.stderr)
