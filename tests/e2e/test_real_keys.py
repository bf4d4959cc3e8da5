"""Keys that come from the X server, as a keyboard's do, and so pass through Wine's layout."""

import shutil
import unittest

from desktop import ON_WINDOWS, GameTest, call, wait_for

STATE_CHECKED = 0x10


def keys(game, *names):
    game.front()
    call("xdotool", "key", "--delay", 40, *names)


@unittest.skipIf(ON_WINDOWS or not shutil.which("xdotool"), "it needs xdotool")
class RealKeys(GameTest):
    def set_a_best_time(self):
        game = self.start(size=(5, 5, 0))
        game.click((2, 2))
        game.expect_field("Your name", "")
        return game

    def expect_ordinary_new_game(self, game):
        game.expect_cell((2, 2), "covered")
        [flag_mode] = game.items("Flag Mode").values()
        self.assertFalse(flag_mode.state & STATE_CHECKED)
        game.click((2, 2))
        game.expect_cell((2, 2), "empty")

    def test_letters_of_a_name_run_no_shortcuts(self):
        game = self.set_a_best_time()
        keys(game, *"Mo", "space", *"Shag3")
        game.expect_field("Your name", "Mo Shag3")
        keys(game, "Return")
        self.expect_history("player", ["Mo Shag3"])
        self.assertEqual((game.field(), game.cell((2, 2))), ((), "empty"))
        keys(game, "F2")
        self.expect_ordinary_new_game(game)
        self.expect_history("player", ["Mo Shag3"] * 2)

    def test_f2_in_the_name_field_keeps_the_name_and_starts_a_game(self):
        game = self.set_a_best_time()
        keys(game, *"Tom", "F2")
        self.expect_history("player", ["Tom"])
        self.expect_ordinary_new_game(game)

    def test_tab_takes_the_edit_control_through_the_custom_boards_fields(self):
        game = self.start()
        keys(game, "alt+g", "c")
        for name, usual, typed in [("Width", "30", "12"), ("Height", "20", "7"),
                                   ("Mines", "145", "5")]:
            game.expect_field(name, usual)
            keys(game, *typed)
            game.expect_field(name, typed)
            keys(game, "Tab")
        wait_for(lambda: not game.field(), "the focus to reach the buttons")
        keys(game, "shift+Tab", "shift+Tab")
        game.expect_field("Height", "7")
        keys(game, "Return")
        wait_for(lambda: game.size == (12, 7), "the custom board")
        self.assertIn("Mines left: 5.", game.element().value)
