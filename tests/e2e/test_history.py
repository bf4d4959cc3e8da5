"""The history command, on the sample data folders."""

import pathlib
import shutil
import tempfile
import unittest

from desktop import FIXTURES, cli


def rows(*words):
    header, *lines = [line.split("\t") for line in cli(*words).stdout.splitlines()]
    return [dict(zip(header, line, strict=True)) for line in lines]


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


class History(unittest.TestCase):
    def scratch(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return pathlib.Path(folder.name, "扫雷 data")

    def test_lists_games_whose_replays_info_opens_and_changes_nothing(self):
        folder = shutil.copytree(FIXTURES / "stored-v2", self.scratch())
        before = contents(folder)
        games = rows("history", "--data", folder)
        self.assertEqual([list(game.values())[:7] for game in games], [
            ["2026-12-23T08:30:00-03:30", "5x3x2", "no-guess", "won", "2500", "yes", "玩家 Zoe"],
            ["2026-12-23T12:00:01+00:00", "5x3x2", "opening", "lost", "1200", "no", "Zoe"],
            ["2026-12-23T12:00:03+00:00", "5x3x2", "-", "won", "3000", "no", "Zoe"]])
        for game in games:
            [replay] = rows("info", game["replay"])
            for column in ["outcome", "time_ms", "player"]:
                self.assertEqual(replay[column], game[column])
        self.assertEqual(contents(folder), before)

    def test_first_releases_games_come_oldest_first_without_the_replays_it_dropped(self):
        folder = self.scratch()
        folder.mkdir()
        self.assertEqual(rows("history", "--data", folder), [])
        shutil.copy(FIXTURES / "stored-v1/history.log", folder)
        self.assertEqual([(game["outcome"], game["replay"])
                          for game in rows("history", "--data", folder)],
                         [("abandoned", "-"), ("won", "-"), ("lost", "-")])

    def test_missing_folder_is_an_error_and_is_not_made(self):
        folder = self.scratch()
        result = cli("history", "--data", folder, check=False)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("no such folder", result.stderr)
        self.assertFalse(folder.exists())
