"""The contract of the console tool's `report` and `advise` commands."""

import pathlib
import tempfile
import unittest

from desktop import cli

PARTS = ["base", "relocating", "reacting", "patterns", "openings", "guessing", "hunting"]

HEADER = """Player: Zoe
Width: 5
Height: 3
Mines: 2
Board:
000*0
00000
0000*
Events:
"""
START, SAFE, CORNER, MINE = "(8 24)", "(72 24)", "(72 8)", "(56 8)"


def keys(result):
    return dict(line.split(": ", 1) for line in result.stdout.splitlines())


class AdviceCommands(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def game(self, step_s, *places):
        path = self.folder / f"{step_s}-{len(places)}.rawvf"
        path.write_text(HEADER + "".join(f"{i * step_s:.3f} {event} {place}\n"
                                         for i, place in enumerate((START, *places))
                                         for event in ("lc", "lr")))
        return path

    def wins(self, count):
        return [self.game(1 + i / 10, SAFE, CORNER) for i in range(count)]

    def losses(self, count):
        return [self.game(1 + i / 10, MINE) for i in range(count)]

    def test_a_reports_parts_add_up_and_it_claims_nothing_about_the_pointer(self):
        found = keys(cli("report", self.game(1.25, SAFE, CORNER)))
        self.assertEqual((found["time_ms"], found["moves"]), ("2500", "2"))
        self.assertEqual(sum(int(found[f"{part}_ms"]) for part in PARTS), 2500)
        self.assertEqual((found["adjusted_ms"], found["adjusted"]), ("2500", "no"))
        self.assertFalse({"thinking_ms", "moving_ms", "clicking_ms", "traced"} & set(found))

    def test_a_loss_has_its_cause_and_no_adjusted_time(self):
        found = keys(cli("report", *self.losses(1)))
        self.assertEqual(found["lost_to"], "error")
        self.assertNotIn("adjusted_ms", found)

    def test_two_games_are_too_few_and_ten_are_enough(self):
        few = keys(cli("advise", *self.wins(2)))
        self.assertEqual((few["games"], few["level_ms"], few["work_on"]), ("2", "2100", "-"))
        self.assertIn("It takes 10 games", few["why"])
        enough = keys(cli("advise", *self.wins(10)))
        self.assertIn(enough["work_on"], [*PARTS[1:-1], "pace"])
        self.assertIn("measured only on Expert", enough["why"])

    def test_with_few_wins_the_advice_is_about_the_losses(self):
        found = keys(cli("advise", *self.losses(10)))
        self.assertEqual((found["level_ms"], found["work_on"]), ("-", "errors"))
        self.assertIn("Of your last 10 losses, 10 could have been avoided.", found["why"])

    def test_the_library_gives_the_same_advice_but_only_on_the_players_own_games(self):
        games, data = self.wins(10), self.folder / "data"
        cli("import", *games, "--data", data)
        self.assertEqual(keys(cli("advise", "--data", data))["games"], "0")
        cli("import", *games, "--me", "Zoe", "--data", data)
        ours, theirs = keys(cli("advise", "--data", data)), keys(cli("advise", *games))
        for key in ("games", "level_ms", "work_on", "why"):
            self.assertEqual(ours[key], theirs[key])

    def test_a_bad_file_is_named_and_the_others_still_count(self):
        result = cli("advise", *self.wins(2), self.folder / "gone.avf", check=False)
        self.assertEqual((result.returncode, keys(result)["games"]), (1, "2"))
        self.assertIn("gone.avf", result.stderr)

    def test_files_and_a_data_folder_together_are_wrong_usage(self):
        result = cli("advise", *self.wins(1), "--data", self.folder, check=False)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
