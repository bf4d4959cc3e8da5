"""Keys that come from the X server, as a keyboard's do, and so pass through Wine's layout."""

import shutil
import unittest

from desktop import ON_WINDOWS, GameTest, call, wait_for

STATE_CHECKED = 0x10
# X's key codes, which are places on the keyboard.
NUM_LOCK, KEYPAD = 77, dict(zip("7894561230", (79, 80, 81, 83, 84, 85, 87, 88, 89, 90)))
US_6, US_W, US_A, US_SEMICOLON = 15, 25, 38, 47


def keys(game, *names):
    game.front()
    call("xdotool", "key", "--delay", 40, *names)


def switch_layout(name):
    """X passes the layout on with the next key."""
    call("setxkbmap", name)
    call("xdotool", "key", "shift")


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

    def test_keypad_places_flags_with_num_lock_off_and_on(self):
        game = self.start()
        for _ in ("off", "on"):
            keys(game, "F2", "ctrl+Home", *(KEYPAD[digit] for digit in "3309060110"))
            game.expect_cell((2, 3), "flag")
            self.assertEqual({cell for cell, state in game.cells().items() if state == "flag"},
                             {(2, 2), (3, 1), (4, 1), (2, 3)})
            keys(game, "F2", NUM_LOCK)
            game.expect_cell((2, 3), "covered")

    def use_layout(self, name):
        self.addCleanup(switch_layout, "us")
        switch_layout(name)

    def test_french_minus_zooms_out_and_the_preset_is_zqsd(self):
        self.use_layout("fr")
        game = self.start()
        usual = game.element(1).width
        keys(game, f"ctrl+{US_6}")
        wait_for(lambda: game.element(1).width < usual, "smaller cells")
        game.key("alt+o", "s")
        game.use("All keys.*", "Move with ZQSD", "Change the keys", "Play")
        game.settle()
        keys(game, "ctrl+End", US_W, US_A, "f")
        game.expect_cell((7, 7), "flag")

    def test_punctuation_is_named_after_the_layout_of_the_moment(self):
        game = self.start()
        game.key("alt+o", "s")
        game.use("Add a key…")
        keys(game, US_SEMICOLON)
        game.expect_item(".*Keys: ;, Space.*")
        self.use_layout("fr")
        game.expect_item(r".*Keys: \$, Space.*")
