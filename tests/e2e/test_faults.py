"""Kills, second windows, storage that refuses, and random input, on the real exe."""

import os
import random
import re
import shutil
import time
import unittest

from desktop import (DIALOG_CLASS, FIXTURES, KEY, MENU_CLASS, SCALE, STILL_RUNNING, GameTest,
                     SystemTest, ask, cli, mouse, press, probe, read_key, records,
                     usual_data_folder, wait_for, windows, windows_path, write_value)

EMPTY = (6, 6, 0)
NOT_SAVED = "not be saved"


def win_at_once(game):
    game.act((0, 0))
    game.expect_win(0)


def expect_told_and_plays_on(game):
    game.act((0, 0))
    game.expect(NOT_SAVED)
    game.key("Esc", "Esc", "F2")
    game.expect_cell((0, 0), "covered")
    win_at_once(game)
    game.close()


class NothingLost(GameTest):
    def test_closing_or_a_crash_leaves_the_game_to_continue(self):
        game = self.start(size=(30, 16, 99))
        game.act((0, 0))
        game.expect_cell((0, 0), "empty")
        for end in ["close", "kill"]:
            covered = next(cell for cell, state in game.cells().items() if state == "covered")
            game.click(covered, steps="right")
            game.expect_cell(covered, "flag")
            time.sleep(3.2 if end == "kill" else 0)
            cells = game.cells()
            getattr(game, end)()
            game = self.start()
            game.expect_cell((0, 0), "paused")
            self.assertFalse(game.says("not counted|not won"))
            game.key("p")
            wait_for(lambda: game.cells() == cells, "the same board")
        mines_left, seconds = map(int, re.findall(r"\d+", game.element().value))
        self.assertEqual(mines_left, 97)
        self.assertGreaterEqual(seconds, 2)

    def test_history_survives_a_kill(self):
        self.start(size=EMPTY).close()
        for games in range(1, 1 + 5 * SCALE):
            game = self.start()
            game.act((0, 0))
            game.settle()
            game.kill()
            self.assertEqual(len(self.history()), games)

    def test_a_game_killed_at_its_end_is_listed_once_or_comes_back(self):
        dice = random.Random(1)
        board = self.board_file("H?H", "???")
        for games in range(1, 1 + 5 * SCALE):
            game = self.start(board)
            game.act((0, 0))
            game.key("p")
            wait_for(lambda: list(self.data.glob("unfinished/*.msr")), "the game to be saved")
            game.key("p")
            game.expect_cell((2, 0), "covered")
            mouse(game.aim((2, 0)), "left")
            time.sleep(dice.choice([0, 0, 0.001, 0.003, 0.01]))
            game.kill()
            game = self.start()
            if len(self.history()) < games:
                game.key("p")
                game.expect_cell((2, 0), "covered")
                game.act((2, 0))
            else:
                game.expect_cell((0, 0), "covered")
            self.expect_history("outcome", ["won"] * games)
            self.assertFalse(game.says("lost|could not"))
            game.close()
        cli("check", "--data", self.data)

    def test_a_game_that_ends_while_the_list_is_held_open_gets_into_it(self):
        game = self.start(size=EMPTY)
        win_at_once(game)
        listed = self.data / "history.log"
        wait_for(listed.exists, "the list")
        game.key("Esc", "F2")
        game.expect_cell((0, 0), "covered")
        [held] = ask("hold", windows_path(listed))
        size = listed.stat().st_size
        win_at_once(game)
        time.sleep(6)
        self.assertEqual(listed.stat().st_size, size)
        ask("let-go", held)
        wait_for(lambda: listed.stat().st_size > size, "the game's row")
        self.assertFalse(game.says(NOT_SAVED))
        game.close()
        cli("check", "--data", self.data)

    def test_a_launch_rebuilds_the_list_and_says_what_stays_lost(self):
        shutil.copytree(FIXTURES / "stored-v2", self.data)
        (self.data / "history.log").write_bytes((self.data / "history.log").read_bytes()[:150])
        (self.data / "replays/0000000000000001.msr").unlink()
        game = self.start()
        game.expect("1 replay is lost")
        game.close()
        self.expect_history("time_ms", ["2500", "1200", "3000"])
        cli("check", "--data", self.data)

    def test_two_windows_lose_nothing_of_each_other(self):
        self.start(size=EMPTY).close()
        games = [self.start(), self.start()]
        for _ in range(4):
            for game in games:
                game.act((0, 0))
            for game in games:
                game.expect_win(0)
                game.key("F2")
                game.expect_cell((0, 0), "covered")
        for game in games:
            game.key("alt+g", "e")
            wait_for(lambda: game.size == (30, 16), "Expert")
            game.act((0, 0))
            game.expect_cell((0, 0), "empty")
        boards = [game.cells() for game in games]
        for game in games:
            game.close()
        self.expect_history("outcome", ["won"] * 8)
        resumed = [self.start(), self.start()]
        for game in resumed:
            game.key("p")
            game.expect_cell((0, 0), "empty")
        self.assertCountEqual([game.cells() for game in resumed], boards)

    def test_data_folder_that_cannot_be_written(self):
        self.data.write_text("a file where a folder should be")
        self.data /= "inside"
        expect_told_and_plays_on(self.start(size=EMPTY))

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no device that is always full")
    def test_full_disk(self):
        game = self.start(size=EMPTY)
        win_at_once(game)
        game.close()
        logs = list(self.data.rglob("*.log"))
        self.assertTrue(logs)
        for log in logs:
            log.unlink()
            log.symlink_to("/dev/full")
        expect_told_and_plays_on(self.start())

    def test_garbage_in_any_file_does_not_stop_play(self):
        game = self.start(size=EMPTY)
        win_at_once(game)
        game.key("Enter", "alt+g", "e")
        wait_for(lambda: game.size == (30, 16), "Expert")
        game.act((0, 0))
        game.close()
        files = {path: path.read_bytes() for path in self.data.rglob("*") if path.is_file()}
        self.assertGreaterEqual(len(files), 3)
        for damaged in files:
            for path, contents in files.items():
                path.write_bytes(random.Random(1).randbytes(99) if path == damaged else contents)
            with self.subTest(damaged.name):
                game = self.start()
                for keys in [("alt+o", "p"), ("alt+g", "t"), ("alt+o", "g"), ("ctrl+w",)]:
                    game.key(*keys)
                    game.settle()
                    game.key("Esc")
                game.choose(*EMPTY)
                win_at_once(game)
                game.close()


class Registry(SystemTest):
    def test_data_switch_leaves_the_registry_and_the_usual_folder_alone(self):
        self.data = self.folder / "elsewhere"
        game = self.start(size=EMPTY)
        win_at_once(game)
        game.close()
        self.expect_history("outcome", ["won"])
        self.assertEqual((read_key(KEY + r"\Settings"), records("6x6x0 opening")), ({}, {}))
        self.assertFalse(usual_data_folder().exists())

    def test_best_time_that_was_shown_survives_a_kill(self):
        game = self.start(size=EMPTY)
        game.act((0, 0))
        game.expect("You won in .*Your name")
        game.kill()
        self.assertEqual(len(records("6x6x0 opening")), 1)

    def test_registry_that_refuses_writes(self):
        ask("volatile-key", KEY + r"\BestTimes")
        expect_told_and_plays_on(self.start(size=EMPTY))
        self.expect_history("outcome", ["won", "won"])

    def test_best_times_come_back_to_an_empty_registry(self):
        game = self.start(size=EMPTY)
        win_at_once(game)
        game.close()
        ask("delete-key", KEY)
        self.assertEqual(records("6x6x0 opening"), {})
        self.start()
        wait_for(lambda: len(records("6x6x0 opening")) == 1, "the time to be stored again")

    def test_old_times_are_imported(self):
        write_value(r"Software\Microsoft\WinMine", "Time1", 12)
        self.start().key("alt+g", "t")
        wait_for(lambda: len(records("9x9x10 safe")) == 1, "the imported time")

    def test_released_settings_choose_the_language_and_a_lost_window_comes_back(self):
        write_value(KEY + r"\Settings", "Language", 2)
        write_value(KEY + r"\Settings", "Position", 30000 << 16 | 30000)
        game = self.start()
        _, _, right, bottom = map(int, ask("work-area", game.handle))
        self.assertIn("扫雷", game.window.text)
        self.assertTrue(game.window.left < right and game.window.top < bottom)


class NothingHangs(GameTest):
    def test_probe_that_blocks_fails_the_test_and_ends_the_game(self):
        game = self.start()
        with self.assertRaisesRegex(AssertionError, "gave up waiting for the probe.*'wait'"):
            ask("wait", game.process, 60000, seconds=0.5)
        self.assertIsNone(probe.process)
        wait_for(lambda: not game.window, "the game to end with the probe")

    def test_new_and_exit_while_a_worker_is_busy(self):
        game = self.start(size=(255, 255, 40000))
        game.choose_no_guessing()
        for _ in range(3):
            game.key("F2")
            wait_for(lambda: not game.says("dealing"), "a new game")
            game.act((9, 9))
            game.expect("dealing")
        game.close()

    def test_random_input(self):
        dice = random.Random(2)
        keys = ("F2 F3 h h h o p m f Space Enter Left Right Up Down Home End PgDn PgUp Esc "
                "ctrl+z ctrl+w ctrl+r ctrl+c ctrl+v ctrl+plus ctrl+minus ctrl+0 g F1").split()
        # Not the File menu, whose dialogs would write files, nor Exit.
        menus = [("alt+g", "napubiect"), ("alt+o", "dlpgs"), ("alt+h", "ha")]
        clicks = ["left", "left", "right", "middle", "wheel-down", "+left right -left"]
        game = self.start()
        for _ in range(250 * SCALE):
            die = dice.random()
            self.assertIsNotNone(game.window, "the window is gone")
            game.front()
            if game.find(DIALOG_CLASS):
                game.key("Esc")  # a page's button opened a file picker
            elif game.find(MENU_CLASS) or (game.field() and die < 0.5):
                game.key(dice.choice(["Esc", "Esc", "Tab", "Down", "1"]))
            elif die < 0.55:
                client = game.element()
                x = client.left + dice.randrange(max(client.width, 1))
                y = client.top + dice.randrange(max(client.height, 1))
                mouse((x, y), dice.choice(clicks), insist=False)
            elif die < 0.87:
                press(dice.choice(keys))
            elif die < 0.97:
                menu, letters = dice.choice(menus)
                game.key(menu, dice.choice(letters))
            else:
                ask("move", game.handle, dice.randrange(200), dice.randrange(100),
                    dice.randrange(260, 800), dice.randrange(300, 620))
        wait_for(lambda: game.key("Esc") or
                 len([w for w in windows() if w.process == game.id]) == 1, "the dialogs to close")
        self.assertEqual(ask("wait", game.process, 0), [str(STILL_RUNNING)])
        game.close()
