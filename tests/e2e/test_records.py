"""The Games page, importing and the best times, in the real program."""

import shutil

from desktop import (DIALOG_CLASS, FIXTURES, GameTest, cli, press, type_text, wait_for,
                     windows_path)

ROLE_ROW, STATE_SELECTED = 34, 2
NAMES_QUESTION = "Which names are yours"


def expect_rows(game, count, selected=False):
    def rows():
        return [e.name for e in game.items(".*").values()
                if e.role == ROLE_ROW and (e.state & STATE_SELECTED or not selected)]
    wait_for(lambda: len(rows()) == count, lambda: f"{count} rows, not {rows()}")


def expect_replay(game):
    game.expect("Won in")
    game.expect_item("Place in the replay")
    wait_for(lambda: game.size == (5, 5), "the game's board")


class Records(GameTest):
    def start_with_wins(self, count):
        game = self.start(size=(5, 5, 0))
        for won in range(1, count + 1):
            game.click((2, 2))
            self.expect_history("outcome", ["won"] * won)
            game.key("F2")
            game.expect_cell((2, 2), "covered")
        return game

    def test_games_keeps_its_view_and_asks_before_deleting(self):
        game = self.start_with_wins(3)
        game.open_page("Games")
        expect_rows(game, 3)
        game.expect_item("Clicks.*")
        game.key("shift+Down")
        expect_rows(game, 2, selected=True)
        game.use("Star", "More filters", "Star: .*", "Starred only")
        game.expect("2 of 3 games")
        game.use("Play")

        game.open_page("Games")
        expect_rows(game, 2)
        expect_rows(game, 2, selected=True)
        for answer, left in ((["Enter"], 3), (["shift+Tab", "Enter"], 1)):
            game.key("Del")
            game.expect("Delete 2 games")
            game.key(*answer)
            game.expect_screen("Games")
            self.expect_history("outcome", ["won"] * left)
        game.use("Show all")
        expect_rows(game, 1)
        game.use(".*Result: Won.*Time.*")
        game.expect("Won in .* · 5×5/0")
        game.key("ctrl+w")
        expect_replay(game)

    def test_a_folder_is_imported_and_its_bad_file_listed(self):
        source = self.folder / "old games"
        (source / "more").mkdir(parents=True)
        shutil.copy(FIXTURES / "samples" / "game.avf", source / "more")
        (source / "bad.avf").write_text("nonsense")
        game = self.start()
        game.open_page("Games")
        game.key("Enter")
        game.dialog()
        type_text(windows_path(source))
        press("Enter")
        game.settle()
        if game.find(DIALOG_CLASS):  # Windows's own picker first goes into the folder.
            press("Enter")
        wait_for(lambda: len(self.history()) == 1, "the game to be listed")
        game.expect("1 game imported")
        expect_rows(game, 1)
        game.expect_item(".*bad.avf.*")
        game.key("Esc")
        game.expect_screen(NAMES_QUESTION)
        expect_rows(game, 1)
        game.key("Space")
        game.expect_item(".*Yours: Yes.*")
        game.use("Save")
        game.expect_screen("Games")
        expect_rows(game, 1)
        self.expect_history("ranked", ["no"])
        self.expect_history("mine", ["yes"])
        game.use("More", "Your names…", ".*Yours: Yes.*", "Save")
        self.expect_history("mine", ["no"])

    def test_imports_from_before_bring_the_question_once(self):
        cli("import", FIXTURES / "samples" / "game.avf", "--data", self.data)
        game = self.start()
        game.expect_screen(NAMES_QUESTION)
        game.key("Esc")
        wait_for(lambda: game.size, "the question to close")
        game.close()
        game = self.start()
        game.settle()
        self.assertEqual(game.size, (9, 9), game.element().name)

    def test_best_times_show_each_kind_of_best(self):
        game = self.start_with_wins(2)
        game.key("alt+g", "t")
        expect_rows(game, 2)
        game.use("List: .*", "Fastest for each 3BV")
        expect_rows(game, 1)
        game.use("Watch")
        expect_replay(game)
