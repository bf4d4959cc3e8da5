"""The Library, importing and Best Times, in the real program."""

import shutil

from desktop import (DIALOG_CLASS, FIXTURES, GameTest, ask, cli, press, type_text, wait_for,
                     windows, windows_path)

LVM_GETITEMCOUNT, LVM_GETSELECTEDCOUNT = 0x1004, 0x1032


class Dialog:
    def __init__(self, game, title):
        self.game, self.title = game, title
        self.handle = wait_for(self.find, f"the dialog {title}").handle
        game.settle()

    def find(self):
        return next((w for w in windows() if w.process == self.game.id
                     and w.kind == DIALOG_CLASS and self.title in w.text), None)

    def expect(self, text):
        def words():
            return [w.text for w in windows(self.handle)]
        wait_for(lambda: any(text in line for line in words()), lambda: f"{text!r} in {words()}")

    def expect_rows(self, count, message=LVM_GETITEMCOUNT):
        rows = next(w for w in windows(self.handle) if w.kind == "SysListView32")
        wait_for(lambda: int(ask("send", rows.handle, message, 0, 0)[1]) == count, f"{count} rows")

    def close(self, key="Esc"):
        press(key)
        wait_for(lambda: not self.find(), f"{self.title} to close")
        self.game.settle()


class Records(GameTest):
    def start_with_wins(self, count):
        game = self.start(size=(5, 5, 0))
        for won in range(1, count + 1):
            game.click((2, 2))
            self.expect_history("outcome", ["won"] * won)
            game.key("F2")
            game.expect_cell((2, 2), "covered")
        return game

    def test_library_keeps_its_view_and_asks_before_deleting(self):
        game = self.start_with_wins(3)
        game.key("alt+g", "y")
        library = Dialog(game, "Library")
        library.expect_rows(3)
        library.expect("Clicks")
        for key in ("shift+Down", "alt+s", "alt+o"):
            press(key)
        library.expect("2 of 3 games")
        library.close()

        game.key("alt+g", "y")
        library = Dialog(game, "Library")
        library.expect_rows(2)
        library.expect_rows(2, LVM_GETSELECTEDCOUNT)
        for answer, left in (("n", 3), ("y", 1)):
            press("alt+e")
            question = Dialog(game, "Minesweeper")
            question.expect("Delete 2 games")
            question.close(answer)
            self.expect_history("outcome", ["won"] * left)
        press("alt+a")
        library.expect_rows(1)
        library.close("Enter")
        game.expect("3BV 1")

    def test_a_folder_is_imported_and_its_bad_file_listed(self):
        source = self.folder / "old games"
        (source / "more").mkdir(parents=True)
        shutil.copy(FIXTURES / "samples" / "game.avf", source / "more")
        (source / "bad.avf").write_text("nonsense")
        game = self.start()
        game.key("alt+g", "y")
        library = Dialog(game, "Library")
        press("alt+i")
        picker = Dialog(game, "Folder")
        type_text(windows_path(source))
        press("Enter")
        game.settle()
        if picker.find():  # Windows's own picker first goes into the folder.
            press("Enter")
        wait_for(lambda: len(self.history()) == 1, "the game to be listed")
        wait_for(lambda: any("1 game imported" in part.text for w in windows()
                             if w.text == "Import" for part in windows(w.handle)), "the summary")
        problems = Dialog(game, "Import")
        problems.expect_rows(1)
        problems.close()
        names = Dialog(game, "Your Names")
        names.expect_rows(1)
        press("alt+m")
        names.close("Enter")
        library.expect_rows(1)
        self.expect_history("ranked", ["no"])
        self.expect_history("mine", ["yes"])
        press("alt+y")
        names = Dialog(game, "Your Names")
        press("Space")
        names.close()
        self.expect_history("mine", ["no"])

    def test_imports_from_before_bring_the_question_once(self):
        cli("import", FIXTURES / "samples" / "game.avf", "--data", self.data)
        game = self.start()
        Dialog(game, "Your Names").close()
        game.close()
        game = self.start()
        game.act((0, 0))
        game.settle()
        self.assertIsNone(game.find(DIALOG_CLASS))

    def test_best_times_show_each_kind_of_best(self):
        game = self.start_with_wins(2)
        game.key("alt+g", "t")
        bests = Dialog(game, "Best Times")
        bests.expect_rows(2)
        press("alt+s")
        press("End")
        bests.expect_rows(1)
        bests.close("alt+w")
        game.expect("3BV 1")
