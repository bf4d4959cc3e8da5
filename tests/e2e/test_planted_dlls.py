"""The programs in a folder that holds a false copy of each of Windows's DLLs."""

import os
import shutil
from unittest import mock

from desktop import (ON_WINDOWS, PROGRAMS, WINDOWS, WINE, GameTest, call, local_path, probe,
                     windows_path)

# Windows maps these from its KnownDLLs. Wine has no such list, and would take the false ones.
KNOWN = set("advapi32 combase comdlg32 coml2 gdi32 imm32 kernel32 kernelbase msvcrt ntdll ole32 "
            "oleaut32 rpcrt4 sechost shcore shell32 shlwapi ucrtbase user32 win32u".split())
# Wine's own DLLs import these, at once or on first use, by a search that no program can narrow.
WINES_OWN_IMPORTS = set() if ON_WINDOWS else {"msimg32", "version", "zlib1"}


class PlantedDlls(GameTest):
    def setUp(self):
        super().setUp()
        system = local_path(os.environ["SYSTEMROOT"] if ON_WINDOWS else r"C:\windows") / "system32"
        names = {path.stem.lower() for path in system.glob("*.dll")} - KNOWN
        names -= WINES_OWN_IMPORTS
        for name in names:
            shutil.copy(WINDOWS / "planted.dll", self.folder / f"{name}.dll")
        # Left to itself, Wine would put its own DLL in the place of a false one that it found.
        overrides = ",".join(f"*{name}" for name in names) + "=native,builtin"
        self.enterContext(mock.patch.dict(os.environ, WINEDLLOVERRIDES=overrides))
        probe.stop()
        self.addCleanup(probe.stop)
        for name in PROGRAMS:
            shutil.copy(WINDOWS / name, self.folder)

    def ran(self):
        return sorted(path.stem for path in self.folder.glob("*.ran"))

    def test_console_tool_loads_none(self):
        result = call(*WINE, self.folder / "minesweeper-cli.exe", "generate", "beginner",
                      check=False)
        self.assertEqual((self.ran(), result.returncode), ([], 0))

    def test_game_loads_none_to_start_play_speak_or_pick_a_file(self):
        try:
            game = self.start(exe=windows_path(self.folder / "minesweeper.exe"), size=(6, 6, 0))
            game.key("ctrl+o")
            game.dialog()
            game.close_dialog()
            game.act((0, 0))
            game.expect_win(0)
            game.close()
        finally:
            self.assertEqual(self.ran(), [])
