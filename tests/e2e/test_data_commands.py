"""history, best-times, import, check, backup and restore, on real folders."""

import pathlib
import shutil
import tempfile
import unittest

from desktop import FIXTURES, cli

GAME = """Player: {player}
Width: 5
Height: 3
Mines: 2
Mode: {mode}
Board:
000*0
00000
0000*
Events:
0.000 lc (8 24)
0.000 lr (8 24)
{time} lc (72 8)
{time} lr (72 8)
{time} lc (72 24)
{time} lr (72 24)
"""


def rows(*words):
    header, *lines = [line.split("\t") for line in cli(*words).stdout.splitlines()]
    return [dict(zip(header, line, strict=True)) for line in lines]


def counts(result):
    return dict(line.split(": ", 1) for line in result.stdout.splitlines())


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def all_shown(folder):
    games = [{**game, "replay": game["replay"] != "-"}
             for game in rows("history", "--data", folder)]
    return games, rows("best-times", "--data", folder)


class DataTest(unittest.TestCase):
    def scratch(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return pathlib.Path(folder.name, "扫雷 data")

    def sample(self, name):
        return shutil.copytree(FIXTURES / name, self.scratch())

    def games(self, *games):
        """A folder with a file for each (name, player, seconds, mode)."""
        folder = self.scratch()
        for name, player, time, mode in games:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(GAME.format(player=player, time=time, mode=mode), "utf-8")
        return folder

    def fails(self, message, *words):
        result = cli(*words, check=False)
        self.assertEqual(result.returncode, 1)
        self.assertIn(message, result.stdout + result.stderr)
        return result


class History(DataTest):
    def test_lists_games_whose_replays_info_opens_and_changes_nothing(self):
        folder = self.sample("stored-v2")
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


class Import(DataTest):
    def test_games_count_under_the_players_names_which_can_change(self):
        data = self.scratch()
        source = self.games(("a.rawvf", "Zoë", "13.41", "Classic"),
                            (".old/.b.rawvf", "Champion", "2.75", "Classic"),
                            ("c.rawvf", "Zoë", "0.56", "UPK"),
                            ("d.rawvf", "Zoë", "0.57", "Cheat (hinted)"))
        result = cli("import", source, "--me", "Zoë", "--data", data)
        self.assertEqual(counts(result), {"added": "4", "known": "0", "skipped": "0"})
        self.assertIn("'Champion' do not count as yours", result.stderr)
        self.assertCountEqual([(game["time_ms"], game["mine"], game["ranked"])
                               for game in rows("history", "--data", data)],
                              [("13410", "yes", "no"), ("2750", "no", "no"), ("560", "yes", "no"),
                               ("570", "yes", "no")])
        self.assertEqual([list(time.values()) for time in rows("best-times", "--data", data)],
                         [["5x3x2", "safe", "1", "13410", "Zoë", "-", "no", "yes"]])
        cli("import", "--me", "Champion", "--not-me", "Zoë", "--data", data)
        self.assertEqual([time["time_ms"] for time in rows("best-times", "--data", data)], ["2750"])
        self.assertIn("no imported game has it",
                      cli("import", "--me", "Zoe", "--data", data).stderr)
        cli("check", "--data", data)

    def test_a_bad_file_is_named_and_the_rest_is_imported(self):
        source = self.games(("a.rawvf", "Zoe", "1", "Classic"), ("b.rawvf", "Zoe", "1", "Classic"))
        (source / "bad.avf").write_text("nonsense")
        result = self.fails("bad.avf", "import", source, source / "gone.evf",
                            "--data", self.scratch())
        self.assertEqual(counts(result), {"added": "1", "known": "1", "skipped": "2"})

    def test_the_players_own_games_are_known_in_any_format(self):
        data = self.sample("stored-v2")
        copies = self.scratch()
        copies.mkdir()
        for number, game in enumerate(rows("history", "--data", data)):
            for extension in ("rawvf", "evf"):
                cli("convert", game["replay"], copies / f"{number}.{extension}")
        self.assertEqual(counts(cli("import", copies, data / "replays", "--data", data)),
                         {"added": "0", "known": "9", "skipped": "0"})

    def test_a_folder_that_cannot_be_written_adds_nothing(self):
        source = self.games(("a.rawvf", "Zoe", "1", "Classic"))
        data = self.scratch()
        data.mkdir()
        (data / "temporary").write_text("a file where a folder should be")
        result = self.fails("could be saved", "import", source, "--data", data)
        self.assertEqual(counts(result)["added"], "0")


class Check(DataTest):
    def test_what_each_release_stored_is_sound_and_looking_changes_nothing(self):
        for name in ("stored-v2", "stored-v3"):
            data = self.sample(name)
            before = contents(data)
            shown = all_shown(data)
            cli("check", "--data", data)
            self.assertEqual(contents(data), before)
            cli("check", "--repair", "--data", data)
            self.assertEqual(all_shown(data), shown)

    def test_damage_is_named_and_repaired(self):
        for name in ("history.log", "facts.log", "digests.log", "logs/training.log",
                     "values/BestTimes"):
            with self.subTest(name):
                data = self.sample("stored-v3")
                shown = all_shown(data)
                if (data / name).is_dir():
                    shutil.rmtree(data / name)
                else:
                    whole = (data / name).read_bytes()
                    (data / name).write_bytes(whole[:len(whole) // 2 - 1])
                self.fails(name.removeprefix("values/"), "check", "--data", data)
                cli("check", "--repair", "--data", data)
                self.assertEqual(counts(cli("check", "--data", data))["faults"], "0")
                self.assertEqual(all_shown(data), shown)

    def test_a_loss_is_told_by_the_repair_that_finds_it(self):
        data = self.sample("stored-v2")
        (data / "replays/0000000000000001.msr").write_bytes(b"\0" * 50)
        self.fails("0000000000000001.msr", "check", "--repair", "--data", data)
        self.assertEqual(counts(cli("check", "--data", data))["without_replay"], "1")
        self.assertEqual([time["time_ms"] for time in rows("best-times", "--data", data)], ["2500"])


class Backup(DataTest):
    def test_a_restore_brings_everything_once(self):
        data, fresh = self.sample("stored-v2"), self.scratch()
        file = data.parent / "all.msbackup"
        before = contents(data)
        self.assertEqual(counts(cli("backup", file, "--data", data)), {"games": "3"})
        self.assertEqual(contents(data), before)
        self.assertEqual(counts(cli("restore", file, "--data", fresh)),
                         {"added": "3", "known": "0", "unfinished": "1", "settings": "restored"})
        self.assertEqual(counts(cli("restore", file, "--data", fresh)),
                         {"added": "0", "known": "3", "unfinished": "0", "settings": "kept"})
        self.assertEqual(all_shown(fresh), all_shown(data))
        self.assertEqual((fresh / "values/Settings/Board").read_bytes(),
                         (data / "values/Settings/Board").read_bytes())
        cli("check", "--data", fresh)

    def test_an_earlier_backup_is_kept_if_it_has_what_is_lacking_here(self):
        data, empty = self.sample("stored-v3"), self.scratch()
        file = data.parent / "all.msbackup"
        empty.mkdir()
        for _ in range(2):
            cli("backup", file, "--data", data)
        whole = file.read_bytes()
        (data / "replays/0000000000000002.msr").write_bytes(b"MSWG")
        self.fails("0000000000000002.msr", "backup", file, "--data", data)
        self.assertEqual((data.parent / "all.msbackup.1").read_bytes(), whole)
        self.assertIn("kept as", cli("backup", file, "--data", empty).stderr)
        cli("restore", f"{file}.2", "--data", self.scratch())
        cli("restore", f"{file}.1", "--data", data)
        cli("backup", file, "--data", data)
        self.assertEqual(len(list(data.parent.glob("all.*"))), 3)
        self.fails("not a folder", "restore", file, "--data", file)

    def test_the_sample_backup_opens_whole(self):
        fresh = self.scratch()
        cli("restore", FIXTURES / "stored-backup/version-1.msbackup", "--data", fresh)
        self.assertEqual(all_shown(fresh), all_shown(FIXTURES / "stored-v3"))

    def test_a_bad_backup_is_refused_with_its_cause_and_no_other_file_is_replaced(self):
        whole = (FIXTURES / "stored-backup/version-1.msbackup").read_bytes()
        fresh = self.scratch()
        file = fresh.parent / "backup"
        for cause, damaged in [("ends too soon", whole[:-20]), ("empty", b""),
                               ("damaged", whole[:900] + b"?" + whole[901:]),
                               ("not a backup", b"notes")]:
            file.write_bytes(damaged)
            self.fails(cause, "restore", file, "--data", fresh)
            self.assertFalse(fresh.exists())
        self.fails("not a backup", "backup", file, "--data", FIXTURES / "stored-v3")
        self.assertEqual(file.read_bytes(), b"notes")
