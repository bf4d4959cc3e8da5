"""From the setup exe to a best time, an upgrade and removal; and what the downloads hold."""

import os
import re
import shutil
import unittest
import zipfile

import pe_file
from desktop import (DIALOG_CLASS, KEY, ON_WINDOWS, PROGRAMS, ROOT, WINDOWS, WM_CLOSE, GameTest,
                     SystemTest, ask, call, local_path, read_key, records, run, usual_data_folder,
                     wait_for, windows, windows_path, write_value)

UNINSTALL_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\NativeMinesweeper"
ENGLISH = 1033
PLATFORM_UNSUPPORTED = 1633
EXPERT = "30x16x99 no-guess"


def text(value):
    return value.decode("utf-16-le").rstrip("\0")


def installed(name):
    return text(read_key(UNINSTALL_KEY)[name])


def setup(switches="", language=ENGLISH):
    program = windows_path(WINDOWS / "minesweeper-setup.exe")
    return run(f'"{program}" /S /LANGUAGE={language} {switches}')


class Installer(SystemTest):
    def setUp(self):
        super().setUp()
        self.home = self.folder / "扫雷 Minesweeper"
        self.exe = windows_path(self.home / "minesweeper.exe")
        self.addCleanup(self.remove_what_is_left)

    def remove_what_is_left(self):
        if read_key(UNINSTALL_KEY):
            run(installed("QuietUninstallString"))
            ask("delete-key", UNINSTALL_KEY)

    def uninstall(self, switches=""):
        self.assertEqual(run(f'{installed("UninstallString")} /S {switches}'), 0)
        wait_for(lambda: not read_key(UNINSTALL_KEY), "the uninstaller")

    def test_install_lose_win_restart_upgrade_and_uninstall(self):
        _, start_menu, desktop = map(local_path, ask("folders"))
        links = [start_menu / "Minesweeper.lnk", desktop / "Minesweeper.lnk"]
        if not read_key(r"Software\Classes\.avf").get(""):
            write_value(r"Software\Classes\.avf", "", "Other.Program")
        other_program = read_key(r"Software\Classes\.avf")[""]
        self.assertEqual(setup(f"/D={windows_path(self.home)}"), 0)
        self.assertEqual(installed("DisplayName"), "Minesweeper")
        self.assertEqual([link.exists() for link in links], [True, False])
        self.assertEqual(run(f'"{windows_path(self.home / "minesweeper-cli.exe")}" odds'), 2)
        self.assertIn("NativeMinesweeper.File", read_key(r"Software\Classes\.avf\OpenWithProgids"))

        game = self.start(exe=self.exe)
        game.key("alt+g", "e")
        game.choose_no_guessing()
        game.click((15, 8))
        game.expect_cell((15, 8), "empty")
        mine = max(game.odds(99).items(), key=lambda item: item[1])[0]
        game.click(mine)
        self.expect_history("outcome", ["lost"])
        self.assertEqual(records(EXPERT), {})
        game.key("F2")
        game.expect_cell((15, 8), "covered")
        game.settle()
        game.click((15, 8))
        game.expect_cell((15, 8), "empty")
        game.win(99)
        game.expect("You won in .*Your name")
        game.key("shift+z", "o", "e", "Enter")

        self.assertEqual(setup(), 2, "an upgrade must fail while the game runs")
        game.close()
        self.assertEqual(setup("/SHORTCUT"), 0)
        self.expect_history("outcome", ["lost", "won"])
        self.assertTrue(links[1].exists())
        game = self.start(exe=self.exe)
        self.assertEqual(game.size, (30, 16))
        self.assertIn(b"Zoe", *records(EXPERT).values())
        game.close()

        (self.home / "mine.txt").write_text("not the installer's")
        self.uninstall()
        self.assertEqual([path.name for path in self.home.iterdir()], ["mine.txt"])
        self.assertEqual([link.exists() for link in links], [False, False])
        self.assertNotIn("NativeMinesweeper.File",
                         read_key(r"Software\Classes\.avf\OpenWithProgids"))
        self.assertEqual(read_key(r"Software\Classes\.avf")[""], other_program)
        self.assertEqual(len(records(EXPERT)), 1)

        self.assertEqual(setup(), 0)
        self.assertTrue(installed("InstallLocation").endswith(r"Local\Programs\Minesweeper"))
        (usual_data_folder() / "of a later release").mkdir()
        (usual_data_folder() / "of a later release" / "file").touch()
        self.uninstall("/REMOVEDATA")
        wait_for(lambda: not usual_data_folder().exists(), "the data to go")
        self.assertEqual((records(EXPERT), read_key(KEY + r"\Settings")), ({}, {}))

    def test_quiet_uninstall_removes_nothing_while_the_game_runs_and_all_afterwards(self):
        self.assertEqual(setup(f"/D={windows_path(self.home)}"), 0)
        files, quiet = sorted(self.home.iterdir()), installed("QuietUninstallString")
        write_value(KEY + r"\Settings", "Sound", 0)
        game = self.start(exe=self.exe)
        self.assertEqual(run(quiet), 2)
        self.assertEqual(run(quiet.replace("/S", "/S /REMOVEDATA", 1)), 2)
        self.assertEqual(sorted(self.home.iterdir()), files)
        self.assertTrue(read_key(UNINSTALL_KEY) and read_key(KEY + r"\Settings"))
        game.close()
        self.assertEqual(run(quiet), 0)
        self.assertEqual(read_key(UNINSTALL_KEY), {})
        wait_for(lambda: not self.home.exists(), "the uninstaller to remove itself")

    def test_each_language_names_the_game_and_replaces_the_shortcut(self):
        start_menu = local_path(ask("folders")[1])
        others = set(start_menu.glob("*.lnk"))
        for language, name in [(2052, "扫雷"), (1041, "マインスイーパー"), (1049, "Сапёр"),
                               (2058, "Buscaminas"), (1031, "Minesweeper")]:
            self.assertEqual(setup(f"/D={windows_path(self.home)}", language), 0)
            self.assertEqual(set(start_menu.glob("*.lnk")) - others, {start_menu / f"{name}.lnk"})


class UnsuitableComputer(SystemTest):
    """Builds the setup again, asking for what this computer lacks."""

    def build_setup(self, *definitions):
        cache = (WINDOWS / "CMakeCache.txt").read_text(encoding="utf-8")
        makensis = re.search(r"(?m)^MAKENSIS:\w+=(.+)", cache)[1]
        for name in PROGRAMS:
            (self.folder / name).write_text("never installed")
        program = self.folder / "minesweeper-setup.exe"
        native = windows_path if ON_WINDOWS else str
        call(makensis, "-WX", "-INPUTCHARSET", "UTF8", "-DVERSION=1.0.0", *definitions,
             f"-DPROGRAMS={native(self.folder)}", f"-DOUTPUT={native(program)}",
             native(ROOT / "installer" / "minesweeper.nsi"))
        return program

    def expect_refusal(self, program, reasons):
        command, home = f'"{windows_path(program)}"', self.folder / "home"
        self.assertEqual(run(f"{command} /S /D={windows_path(home)}"), PLATFORM_UNSUPPORTED)
        for language, reason in reasons.items():
            process, number = ask("launch", f"{command} /LANGUAGE={language}")
            self.addCleanup(ask, "kill", process)
            box = wait_for(lambda: next((w for w in windows() if w.process == int(number) and
                                         w.kind == DIALOG_CLASS), None), "the setup's message")
            self.assertRegex(" ".join(w.text for w in windows(box.handle)), reason)
            ask("post", box.handle, WM_CLOSE, 0, 0)
            self.assertEqual(ask("wait", process, 15000), [str(PLATFORM_UNSUPPORTED)])
        self.assertEqual((home.exists(), read_key(UNINSTALL_KEY)), (False, {}))

    def test_setup_for_arm_says_that_this_is_no_arm_computer(self):
        if pe_file.Program(WINDOWS / "minesweeper.exe").machine == pe_file.ARM64:
            self.skipTest("this is an Arm computer")
        # Wine may be unable to start a 32-bit program.
        self.expect_refusal(self.build_setup("-DFOR_ARM64", "-DSTUB=amd64-unicode"),
                            {ENGLISH: "Arm processor", 2052: "Arm 处理器", 1041: "Arm プロセッサ",
                             1049: "процессором Arm", 1034: "procesador Arm"})

    def test_setup_says_that_windows_is_too_old(self):
        self.expect_refusal(self.build_setup("-DNEWEST_FUNCTION=OfSomeLaterWindows"),
                            {ENGLISH: "version 1703", 2052: "1703 或", 1041: "バージョン 1703",
                             1049: "версии 1703", 1034: "versión 1703"})


class Portable(SystemTest):
    def test_unzipped_game_keeps_everything_beside_itself(self):
        with zipfile.ZipFile(WINDOWS / "minesweeper-portable.zip") as archive:
            archive.extractall(self.folder)
        self.assertEqual({path.name for path in self.folder.iterdir()}, {*PROGRAMS, "data"})
        game = self.start(exe=windows_path(self.folder / "minesweeper.exe"), size=(6, 6, 0))
        game.act((0, 0))
        game.expect_win(0)
        game.close()
        self.data = self.folder / "data"
        self.expect_history("outcome", ["won"])
        self.assertEqual(read_key(KEY + r"\Settings"), {})


class Signing(GameTest):
    @unittest.skipIf(ON_WINDOWS or not shutil.which("osslsigncode"), "it needs osslsigncode")
    def test_signature_verifies_and_a_wrong_password_fails(self):
        key, certificate, bundle = (self.folder / name for name in ("key", "crt", "a b.pfx"))
        call("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Throwaway",
             "-addext", "extendedKeyUsage=codeSigning", "-keyout", key, "-out", certificate)
        call("openssl", "pkcs12", "-export", "-inkey", key, "-in", certificate, "-out", bundle,
             "-passout", "pass:right")
        program = shutil.copy(WINDOWS / "minesweeper-cli.exe", self.folder)
        for password, status in [("wrong", 1), ("right", 0)]:
            settings = dict(os.environ, MINESWEEPER_CERTIFICATE=str(bundle),
                            MINESWEEPER_CERTIFICATE_PASSWORD=password, MINESWEEPER_TIMESTAMP_URL="")
            signing = call(ROOT / "scripts" / "sign", program, env=settings, check=False)
            checking = call("osslsigncode", "verify", "-CAfile", certificate, program, check=False)
            self.assertEqual((signing.returncode, checking.returncode), (status, status))
        self.assertEqual(run(f'"{windows_path(program)}" odds'), 2)
