"""The game in its window, with real mouse and key events."""

import re

from desktop import (FIXTURES, MAXIMISE, MINIMISE, OPEN_STATES, RESTORE, WM_SYSCOMMAND, GameTest,
                     ask, cli, mouse, table, type_text, wait_for, windows_path)

CHORDABLE = ("FHH?H", "H1HH?", "HHH?H")
ONE_ONE = ("11HH?", "?HHHH", "HH?HH")


def cell_width(game):
    return game.element(1).width


class Mouse(GameTest):
    def test_every_way_to_chord_and_the_leftover_button(self):
        game = self.start(self.board_file(*CHORDABLE))
        for chord, leftover in [("+left +right -left", "-right"), ("+right +left -right", "-left"),
                                ("middle", ""), ("+shift left -shift", "")]:
            game.click((1, 1), steps=chord)
            game.click((3, 0), steps=leftover)
            game.expect_cell((2, 1), "2")
            game.settle()
            self.assertEqual(game.cell((3, 0)), "covered")
            game.key("ctrl+z")
            game.expect_cell((2, 1), "covered")

    def test_drag_border_and_fast_clicks(self):
        game = self.start(self.board_file(*CHORDABLE))
        corner = game.element(1)
        game.click((3, 0), steps="+left")
        game.click((2, 0), steps="-left")
        mouse((corner.left - 2, corner.top), "+left")
        game.click((3, 0), steps="-left")
        game.click((4, 0), steps="right right right")
        game.expect_cell((4, 0), "flag")
        self.assertEqual([game.cell((x, 0)) for x in (2, 3)], ["1", "covered"])

    def test_minimising_pauses_and_hides_the_board(self):
        game = self.start(self.board_file(*CHORDABLE))
        game.click((2, 0))
        game.expect_cell((2, 0), "1")
        ask("send", game.handle, WM_SYSCOMMAND, MINIMISE, 0)
        wait_for(lambda: set(game.cells().values()) == {"paused"}, "the board to be hidden")


class Window(GameTest):
    def test_first_run_is_beginner(self):
        game = self.start()
        self.assertEqual(game.size, (9, 9))
        self.assertIn("Minesweeper", game.window.text)

    def test_zoom_resize_and_place_are_remembered(self):
        game = self.start()
        usual = cell_width(game)
        game.key("ctrl+plus")
        zoomed = wait_for(lambda: cell_width(game) > usual and cell_width(game), "zoom by key")
        game.settle()
        game.click((1, 1), steps="+ctrl wheel-up -ctrl")
        wait_for(lambda: cell_width(game) > zoomed, "zoom by the wheel")
        game.key("ctrl+0")
        wait_for(lambda: cell_width(game) == usual, "the usual size")
        game.settle()
        box = game.window
        ask("move", game.handle, 120, 60, (box.right - box.left) * 3 // 2,
            (box.bottom - box.top) * 3 // 2)
        wait_for(lambda: cell_width(game) > usual, "the cells to follow the window")
        game.settle()
        width = cell_width(game)
        game.close()
        game = self.start()
        self.assertEqual((game.window.left, game.window.top, cell_width(game)), (120, 60, width))

    def test_maximising_fits_the_cells_and_is_remembered(self):
        game = self.start()
        usual = cell_width(game)
        ask("send", game.handle, WM_SYSCOMMAND, MAXIMISE, 0)
        wait_for(lambda: cell_width(game) > usual, "larger cells")
        game.close()
        game = self.start()
        wait_for(lambda: cell_width(game) > usual, "larger cells at the next start")
        ask("send", game.handle, WM_SYSCOMMAND, RESTORE, 0)
        wait_for(lambda: cell_width(game) == usual, "the old size")

    def test_large_board_stays_on_screen_and_scrolls(self):
        game = self.start(size=(255, 255, 9000))
        left, _, right, bottom = map(int, ask("work-area", game.handle))
        border = 16  # invisible on Windows, and so allowed off the screen
        self.assertTrue(left - border <= game.window.left < game.window.right <= right + border)
        self.assertLessEqual(game.window.bottom, bottom + border)
        top = game.element(1).top
        game.click((5, 5), steps="wheel-down")
        wait_for(lambda: game.element(1).top < top, "the board to scroll")
        game.click((9, 20), steps="right")
        game.expect_cell((9, 20), "flag")

    def test_custom_explains_a_bad_number_and_keeps_it(self):
        game = self.start()
        game.key("alt+g", "c")
        game.expect_field("Width")
        type_text("300")
        game.key("Enter")
        game.expect("Too large.*255")
        game.expect_field("Width", "300")
        game.key("Esc")
        wait_for(lambda: game.size == (9, 9), "the same board")

    def test_f2_in_a_sheet_starts_a_new_game(self):
        game = self.start()
        game.click((0, 0), steps="right")
        game.expect_cell((0, 0), "flag")
        game.key("alt+g", "c")
        game.expect_field("Width")
        game.key("F2")
        wait_for(lambda: game.size, "the sheet to close")
        game.expect_cell((0, 0), "covered")


class BestTimes(GameTest):
    def test_win_is_stored_before_the_name_and_keeps_its_replay(self):
        game = self.start(size=(5, 5, 0))
        game.click((2, 2))
        self.expect_history("ranked", ["yes"])
        game.key("h", "o", "p", "e", "F2")
        game.expect_cell((2, 2), "covered")
        self.expect_history("player", ["hope"])
        replay = self.history()[0]["replay"]
        self.assertEqual(table(cli("info", replay).stdout)[0]["outcome"], "won")


class NoGuessing(GameTest):
    def test_window_stays_alive_while_dealing_and_says_when_none_is_found(self):
        game = self.start(size=(255, 255, 40000))
        game.choose_no_guessing()
        game.click((5, 5))
        game.expect("dealing")
        game.key("Esc")
        wait_for(lambda: not game.says("dealing"), "cancelling")
        game.choose(2, 2, 1)
        game.click((0, 0))
        game.expect("no board|none found")
        game.key("Enter")
        game.expect_cell((0, 0), "1")


class Coach(GameTest):
    def test_hint_stages_never_move_the_board(self):
        for across, down in [(0, 0), (0, 1), (1, 1)]:
            game = self.start(self.board_file(*ONE_ONE))
            box, (left, top, right, bottom) = game.window, map(int, ask("work-area", game.handle))
            width, height = box.right - box.left, box.bottom - box.top
            ask("move", game.handle, right - width - 30 if across else left + 30,
                bottom - height - 30 if down else top + 30, width, height)
            game.settle()
            before = game.element(1)
            for words in [r"row 1\b", "Step 1 of 2", "1-1"]:
                game.key("h")
                game.expect(words)
                game.settle()
                self.assertEqual(game.element(1)[4:8], before[4:8])
            game.key("Esc", "o")
            wait_for(lambda: "50%" in game.element(6).description, "the odds")
            game.kill()

    def test_wrong_flag_and_best_guess(self):
        game = self.start(self.board_file(*ONE_ONE))
        game.click((2, 0), steps="right")
        game.key("h")
        game.expect("wrong")
        game = self.start(self.board_file("1HH?H", "?HHHH"))
        game.key("h")
        game.expect("guess")
        game.key("h")
        game.expect(r"\d%")

    def test_each_verdict_and_undo(self):
        for rows, cell, verdict in [(ONE_ONE, (4, 0), "a guess.*sure to be safe"),
                                    (("1?H?H",), (1, 0), "was avoidable"),
                                    (("1HH?H", "?HHHH"), (0, 1), "67%")]:
            game = self.start(self.board_file(*rows))
            game.click(cell)
            game.expect(verdict)
            game.kill()
        game = self.start(self.board_file("1HH?H", "?HHHH"))
        game.click((1, 0), steps="right")
        game.click((0, 0), steps="middle")
        game.expect("flag was wrong")
        self.assertEqual([game.cell((1, 0)), game.cell((3, 0))], ["wrong flag", "mine"])
        game.key("ctrl+z")
        game.expect_cell((3, 0), "covered")


class WithoutTheMouse(GameTest):
    def expect_heard(self, game, pattern):
        heard = []
        wait_for(lambda: heard.extend(ask("heard", game.handle)) or
                 re.search(pattern, " ".join(heard)), lambda: f"{pattern!r} in {heard}")

    def test_screen_reader_wins_from_the_names_alone(self):
        game = self.start()
        game.choose_no_guessing()
        third = game.element(2 * 9 + 5)
        self.assertEqual((third.name, third.action, third.hit),
                         ("Row 3, column 5: covered", "Open", 23))
        game.act((4, 4))
        self.expect_heard(game, r"\d+ cells")
        self.assertLessEqual(set(game.cells().values()), {"covered", *OPEN_STATES})
        game.win(10, game.act)
        self.assertEqual(re.findall(r"\d+", game.element().value)[0], "0")
        self.expect_heard(game, r"You won in \d")

    def test_keyboard_plays_and_focus_follows_the_cursor(self):
        game = self.start(self.board_file("?HHH", "HHHH", "HHH?"))
        game.key("g")
        game.expect_field("Row")
        game.key("9", "Enter")
        game.expect("Off the board.*3")
        game.key("3", "Enter")
        wait_for(lambda: game.size, "the sheet to close")
        game.key("Space", "End", "f")
        game.expect_cell((3, 2), "flag")
        self.assertEqual(game.element().focus, 12)
        self.expect_heard(game, "Mines left: 1")
        game.key("Left", "Enter")
        game.expect_cell((3, 1), "1")
        game.key("ctrl+Home", "End", "Space")
        game.expect_win(2)


class Files(GameTest):
    def answer_file_dialog(self, game, key, path):
        game.key(key)
        game.dialog()
        game.key("shift+End")  # Wine does not select the suggested name
        type_text(windows_path(path))
        game.close_dialog("Enter")

    def test_replay_opens_plays_and_gives_the_game_back(self):
        game = self.start(size=(30, 16, 99))
        game.click((0, 0))
        game.expect_cell((0, 0), "empty")
        replay = self.folder / "录像.AVF"
        replay.write_bytes((FIXTURES / "samples" / "game.avf").read_bytes())
        self.answer_file_dialog(game, "ctrl+o", replay)
        game.expect(r"2\.50")
        self.assertIn("录像.AVF", game.window.text)
        game.key("Esc")
        wait_for(lambda: game.size == (30, 16) and game.cell((0, 0)) == "paused", "the game")
        game.key("p")
        game.expect_cell((0, 0), "empty")

    def test_damaged_file_is_named_and_changes_nothing(self):
        game = self.start(self.board_file("HHH", "H?"))
        game.expect("board.mine, line 3")
        game.key("Esc")
        wait_for(lambda: game.size == (9, 9), "the usual board")

    def test_last_game_is_saved_and_reviewed(self):
        game = self.start(self.board_file("1?H?H"))
        game.click((1, 0))
        game.expect("was avoidable")
        saved = self.folder / "lost.rawvf"
        self.answer_file_dialog(game, "ctrl+s", saved)
        wait_for(saved.exists, saved.name)
        self.assertEqual(table(cli("info", saved).stdout)[0]["outcome"], "lost")
        game.key("ctrl+r")
        game.expect("row 1, column 2")

    def test_board_code_gives_a_friend_the_same_board(self):
        game = self.start(size=(16, 16, 40))
        game.click((3, 9))
        game.expect_cell((3, 9), "empty")
        opened = game.cells()
        ask("clipboard", "nothing yet")
        game.key("ctrl+c")
        game.expect("then counts as not won")
        game.key("ctrl+c")
        code = wait_for(lambda: re.fullmatch(r"MS1-\w{40,60}", ask("clipboard")[0]), "the code")[0]
        game.expect("cannot count as a win")
        friend = self.start()
        ask("clipboard", f"try this: {code.lower()}")
        friend.key("ctrl+v")
        wait_for(lambda: "Start" in friend.element(friend.index((3, 9))).description, "the mark")
        friend.click((3, 9))
        wait_for(lambda: friend.cells() == opened, "the same opening")
