"""The check on includes fails where it should."""

import pathlib
import subprocess
import sys
import tempfile
import unittest

CHECK = pathlib.Path(__file__).resolve().parents[2] / "scripts" / "check_includes.py"


def problems(files):
    """`files` gives each path the headers that it includes."""
    with tempfile.TemporaryDirectory() as root:
        for name, included in files.items():
            path = pathlib.Path(root, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(f'#include "{header}"\n' for header in included.split()))
        result = subprocess.run([sys.executable, CHECK, root], capture_output=True, text=True,
                                timeout=60)
    assert (result.returncode != 0) == bool(result.stderr)
    return result.stderr


class CheckIncludes(unittest.TestCase):
    def test_downward_includes_pass(self):
        self.assertEqual(problems({"src/app/a.c": "app/a.h view/b.h stdio.h", "src/app/a.h": "",
                                   "src/app/headless.c": "a.h", "src/view/b.h": ""}), "")

    def test_cycle_through_sources_and_subfolders_fails(self):
        self.assertIn("include cycle", problems({
            "src/app/a.c": "app/deep/b.h", "src/app/a.h": "", "src/app/deep/b.h": "c.h",
            "src/app/deep/c.h": "", "src/app/deep/c.c": "../a.h"}))

    def test_upward_include_fails(self):
        self.assertIn("src/view/b.c includes src/app/a.h",
                      problems({"src/view/b.c": "app/a.h", "src/app/a.h": ""}))

    def test_public_header_has_the_layer_of_its_source(self):
        self.assertIn("upward include: src/engine/game.c", problems({
            "include/minesweeper/hint.h": "", "src/coach/hint.c": "minesweeper/hint.h",
            "src/engine/game.c": "minesweeper/hint.h"}))

    def test_command_named_like_a_public_header_does_not_own_it(self):
        self.assertEqual(problems({
            "include/minesweeper/hint.h": "", "src/coach/hint.c": "minesweeper/hint.h",
            "src/cli/commands/hint.c": "minesweeper/hint.h"}), "")

    def test_unknown_folder_fails(self):
        self.assertIn("src/misc has no place", problems({"src/misc/a.c": ""}))

    def test_folder_holds_22_c_files(self):
        self.assertEqual(problems({f"src/app/f{i}.c": "" for i in range(22)}), "")
        self.assertIn("src/app has 23", problems({f"src/app/f{i}.c": "" for i in range(23)}))

    def test_folders_of_the_application_stand_in_order(self):
        self.assertIn("src/app/core/a.c includes src/app/play/b.h",
                      problems({"src/app/core/a.c": "app/play/b.h", "src/app/play/b.h": ""}))
        self.assertIn("src/app/misc has no place", problems({"src/app/misc/a.c": ""}))

    def test_state_of_the_application_is_private_even_through_a_header(self):
        files = {"src/app/core/state.h": "", "src/app/input/b.h": "app/core/state.h"}
        self.assertEqual(problems(files), "")
        self.assertIn("src/app/play/a.c sees",
                      problems(files | {"src/app/play/a.c": "app/input/b.h"}))

    def test_win32_includes_six_headers_of_the_application(self):
        headers = {f"src/app/h{i}.h": "" for i in range(7)}
        names = [name.removeprefix("src/") for name in headers]
        self.assertEqual(problems(headers | {"src/win32/a.c": " ".join(names[:6])}), "")
        self.assertIn("may include 6", problems(headers | {"src/win32/a.c": " ".join(names)}))
