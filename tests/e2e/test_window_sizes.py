"""The small window, the large one and a maximised one, under a real window manager."""

from desktop import MAXIMISE, RESTORE, WM_SYSCOMMAND, GameTest, ask, wait_for

BEGINNER, EXPERT = (9, 9), (30, 16)


def box(element):
    return element.left, element.top, element.width, element.height


def shape(game):
    """The client's size and a cell's."""
    return *box(game.element())[2:], game.element(1).width


def expect_shape(game, wanted):
    wait_for(lambda: shape(game) == wanted, lambda: f"{wanted}, not {shape(game)}")
    game.settle()
    assert shape(game) == wanted, f"{wanted} became {shape(game)}"


def maximise(game):
    left, _, right, _ = map(int, ask("work-area", game.handle))
    ask("send", game.handle, WM_SYSCOMMAND, MAXIMISE, 0)
    wait_for(lambda: game.element().width >= right - left - 16, "the window to fill the screen")
    game.settle()
    game.settle()


def restore(game):
    ask("send", game.handle, WM_SYSCOMMAND, RESTORE, 0)


def choose_level(game, key, size):
    game.key(key)
    wait_for(lambda: game.size == size, f"a board of {size}")
    game.settle()


class Maximised(GameTest):
    def start_zoomed(self):
        """Returns a game on Beginner with a zoom of its own, and the shapes of both levels."""
        game = self.start()
        usual = game.element(1).width
        game.key("ctrl+plus")
        wait_for(lambda: game.element(1).width > usual, "the zoom")
        choose_level(game, "3", EXPERT)
        expert = shape(game)
        choose_level(game, "1", BEGINNER)
        return game, shape(game), expert

    def expect_stored(self, game, beginner, expert):
        game.close()
        game = self.start()
        for key, size, wanted in [("1", BEGINNER, beginner), ("3", EXPERT, expert)]:
            choose_level(game, key, size)
            expect_shape(game, wanted)

    def test_level_chosen_while_maximised_is_restored_to_a_window_of_its_own(self):
        game, beginner, expert = self.start_zoomed()
        maximise(game)
        choose_level(game, "3", EXPERT)
        restore(game)
        expect_shape(game, expert)
        client, first, last = game.element(), game.element(1), game.element(30 * 16)
        self.assertTrue(client.left <= first.left and client.top <= first.top)
        self.assertLessEqual(last.left + last.width, client.left + client.width)
        self.assertLessEqual(last.top + last.height, client.top + client.height)
        self.assertEqual(last.hit, 30 * 16)

        maximise(game)
        choose_level(game, "1", BEGINNER)
        restore(game)
        expect_shape(game, beginner)
        self.expect_stored(game, beginner, expert)

    def test_game_finished_while_maximised_leaves_the_zoom_alone(self):
        game, beginner, expert = self.start_zoomed()
        maximise(game)
        game.act((4, 4))
        while not {"mine"} & set((cells := game.cells()).values()) and not game.is_won(10):
            game.act(next(cell for cell, state in cells.items() if state == "covered"))
        wait_for(self.history, "the game to be listed")
        restore(game)
        expect_shape(game, beginner)
        self.expect_stored(game, beginner, expert)

    def test_hint_and_pages_neither_resize_the_window_nor_move_its_board(self):
        game = self.start(self.board_file("11HH?", "?HHHH", "HH?HH"))
        maximise(game)
        window, first, last = (box(game.element(i)) for i in (0, 1, 15))

        def assert_still():
            game.settle()
            self.assertEqual([box(game.element(i)) for i in (0, 1, 15)], [window, first, last])

        for words in [r"row 1\b", "Step 1 of 2", "1-1"]:
            game.key("h")
            game.expect(words)
            assert_still()
        game.key("Esc")
        assert_still()
        for title in ("Progress", "Games", "Settings"):
            game.open_page(title)
            self.assertEqual(box(game.element()), window)
        game.use("Play")
        assert_still()


class LargeWindow(GameTest):
    def test_its_size_is_shared_by_the_pages_and_remembered_apart_from_the_games(self):
        game = self.start()
        small = shape(game)
        game.open_page("Settings")
        usual, outer = game.element(), game.window
        ask("move", game.handle, outer.left, outer.top, outer.right - outer.left - 130,
            outer.bottom - outer.top - 70)
        chosen = (usual.width - 130, usual.height - 70)
        wait_for(lambda: box(game.element())[2:] == chosen, "the new size")
        game.settle()
        game.close()

        game = self.start()
        expect_shape(game, small)
        for title in ("Learn", "Settings"):
            game.open_page(title)
            self.assertEqual(box(game.element())[2:], chosen)
        game.use("Play")
        expect_shape(game, small)
