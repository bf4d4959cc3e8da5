"""Code pages, sets and PTTACG strings at the console."""

import pathlib
import shutil
import tempfile
import unittest

from desktop import FIXTURES, HOST_CLI, ON_WINDOWS, WINDOWS_CLI, WINE, call, cli, table

SAMPLES = FIXTURES / "samples"
SET = SAMPLES / "set.evfs"
PROGRAMS = [[HOST_CLI], [*WINE, WINDOWS_CLI]]


class ForeignFiles(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    @unittest.skipIf(ON_WINDOWS, "there the system's code page may be any")
    def test_assumed_code_page_is_told_once_for_each_name(self):
        western = SAMPLES / "western.avf"
        result = cli("info", western, western, SAMPLES / "v2.rmv")
        self.assertEqual([row["player"] for row in table(result.stdout)],
                         ["Jürgen", "Jürgen", "玩家 Zoe"])
        self.assertRegex(result.stderr, r"^.*assumed windows-1252 .*Jürgen.*--encoding\n$")

    def test_text_that_is_not_utf8_opens_and_takes_an_encoding(self):
        game = self.folder / "a.rawvf"
        game.write_bytes((SAMPLES / "game.rawvf").read_text("utf-8").replace("玩家", "Иван")
                         .encode("cp1251"))
        self.assertRegex(cli("info", game).stderr, "not valid utf-8.*--encoding")
        for program in PROGRAMS:
            result = call(*program, "info", game, "--encoding=Windows-1251")
            self.assertEqual((table(result.stdout)[0]["player"], result.stderr), ("Иван Zoe", ""))
            for wrong in ["klingon", "12345", "1200", "500"]:
                result = call(*program, "info", game, "--encoding", wrong, check=False)
                self.assertEqual((result.returncode, result.stdout), (2, ""), wrong)
                self.assertIn("--encoding takes", result.stderr)

    def test_notepads_utf16_opens_in_both_builds(self):
        files = [SAMPLES / name for name in ["game.rawvf", "board.mine", "link.txt"]]
        files.append(FIXTURES / "stored-v1" / "board-code.txt")
        expected = [{**row, "file": ""} for row in table(cli("info", *files).stdout)]
        for encoding in ["utf-16-le", "utf-16-be"]:
            for file in files:
                text = "\ufeff" + file.read_text("utf-8-sig")
                (self.folder / file.name).write_text(text, encoding)
            for program in PROGRAMS:
                found = call(*program, "info", *[self.folder / file.name for file in files]).stdout
                self.assertEqual([{**row, "file": ""} for row in table(found)], expected)

    def test_a_code_stands_for_a_file_but_nothing_is_written_beside_it(self):
        code = cli("daily", "--date", "2027-01-04", "--level", "beginner").stdout.strip()
        self.assertEqual(table(cli("info", code).stdout)[0]["mines"], "10")
        self.assertIn("ends too soon", cli("info", code[:-3], check=False).stderr)
        for word in [code, "b=42&m=20"]:
            result = call(HOST_CLI, "convert", "--to", "mbf", word, check=False, cwd=self.folder)
            self.assertEqual((result.returncode, list(self.folder.iterdir())), (1, []))
            self.assertIn("convert IN OUT", result.stderr)

    def test_every_reading_command_takes_an_encoding(self):
        game, out = SAMPLES / "game.avf", self.folder / "b.rawvf"
        for command in ["info", "metrics", "odds", "hint", "patterns", "review", "report",
                        "advise", "fewest"]:
            self.assertIn("--encoding", cli(command, game, check=False).stderr, command)
            self.assertNotIn("encoding", cli(command, game, "--encoding", 936, check=False).stderr)
        cli("convert", game, out, "--encoding", "gbk")
        self.assertIn("Player: 玩家 Zoe\n", out.read_text("utf-8"))

    def test_importing_again_with_an_encoding_renames_the_game_and_its_time(self):
        game, data = SAMPLES / "game.avf", ("--data", self.folder)
        self.assertIn("--encoding", cli("import", game, "--me", "Íæ¼Ò Zoe", *data).stderr)
        # The game stays the player's, and a code page that does not fit its name changes nothing.
        for words in [("--encoding", "gbk"), (), ("--encoding", "utf-8")]:
            self.assertIn("added: 0\nknown: 1\n", cli("import", game, *words, *data).stdout)
            for command in ["history", "best-times"]:
                self.assertEqual([row["player"] for row in table(cli(command, *data).stdout)],
                                 ["玩家 Zoe"])
        # The same game under another name is no other reading of this one.
        cli("import", SAMPLES / "western.avf", "--encoding", "windows-1251", *data)
        self.assertEqual([row["player"] for row in table(cli("history", *data).stdout)],
                         ["玩家 Zoe"])
        self.assertIn("faults: 0", cli("check", *data).stdout)

    def test_commands_for_many_games_take_each_of_a_set_and_name_the_damaged(self):
        for program in PROGRAMS:
            result = call(*program, "info", SET, check=False)
            self.assertEqual([(row["file"], row["outcome"]) for row in table(result.stdout)],
                             [(f"{SET}#1", "won"), (f"{SET}#3", "lost")])
            self.assertEqual(result.returncode, 1)
            self.assertIn("set.evfs#2: It ends too soon", result.stderr)
        self.assertEqual(len(table(cli("metrics", SET, check=False).stdout)), 2)
        self.assertEqual(len(cli("odds", SET, check=False).stdout.splitlines()), 2 * 3)
        self.assertIn("games: 2\n", cli("advise", SET, check=False).stdout)
        self.assertEqual(cli("import", SET, "--data", self.folder / "data", check=False).stdout,
                         "added: 2\nknown: 0\nskipped: 1\n")
        cli("convert", "--to", "evf", shutil.copy(SET, self.folder), check=False)
        self.assertEqual(sorted(path.name for path in self.folder.glob("*.evf")),
                         ["set-1.evf", "set-3.evf"])

    def test_commands_for_one_game_ask_which(self):
        for command, *rest in [["review"], ["report"], ["hint"], ["patterns"],
                               ["convert", self.folder / "b.evf"]]:
            for name in [SET, f"{SET}#0", f"{SET}#4"]:
                result = cli(command, name, *rest, check=False)
                self.assertEqual((result.returncode, result.stdout), (1, ""), command)
                self.assertIn("#1 to #3", result.stderr)
            self.assertEqual(cli(command, f"{SET}#3", *rest).stderr, "")

    def test_pttacg_is_read_from_a_file_or_a_word_and_printed(self):
        for program in PROGRAMS:
            link = call(*program, "convert", "--to", "link", SAMPLES / "game.rawvf").stdout.strip()
            self.assertRegex(link, r"^https://.*\?b=53&m=201$")
            self.assertEqual(call(*program, "convert", "--to", "pttacg", link, "B=0503&M=201",
                                  SAMPLES / "link.txt").stdout, "b=53&m=201\n" * 3)
        wide = self.folder / "wide.mine"
        wide.write_text("101x1x1\n?" + "H" * 100)
        for word in [wide, "b=7&m=0"]:
            result = cli("convert", "--to", "pttacg", word, check=False)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn("from 1 to 100", result.stderr)
