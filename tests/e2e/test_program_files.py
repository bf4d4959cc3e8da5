"""What the built files are. Nothing here runs them, so it works for any processor."""

import pathlib
import shutil
import struct
import sys
import tempfile
import unittest

import pe_file
from desktop import PROGRAMS, ROOT, WINDOWS, call

SIZE_LIMIT = 1_000_000
GNU_LINKER_VERSION = 2
# Windows maps its KnownDLLs and the API sets without searching for them.
NEVER_SEARCHED_FOR = r"^(advapi32|gdi32|kernel32|msvcrt|user32|api-ms-win-crt-[-\w]+)\.dll$"
# The stack protector's way out, which the linker keeps only if something calls it.
FAST_FAIL = {pe_file.X64: b"\xb9" + struct.pack("<I", 2) + b"\xcd\x29",  # mov ecx, 2; int 0x29
             pe_file.ARM64: struct.pack("<II", 0x52800040, 0xD43E0060)}  # mov w0, 2; brk 0xf003
WRITTEN_AND_RUN = 0x80000000 | 0x20000000
NOT_TUNED = "only the x64 build with GCC is tuned for size"
# The steps in an unwind record. Some kinds take more than one slot.
PUSH, LARGEST_FRAME = 0, 0x11
SLOTS = {1: 2, 4: 2, 5: 3, 8: 2, 9: 3}


def is_tuned(program):
    return (program.machine, program.linker_version) == (pe_file.X64, GNU_LINKER_VERSION)


def steps_of(program, record):
    return [program.read("BB", record + 4 + 2 * i) for i in range(program.data[record + 2])]


class Programs(unittest.TestCase):
    def setUp(self):
        self.programs = {name: pe_file.Program(WINDOWS / name) for name in PROGRAMS}

    def test_programs_are_hardened_and_versioned(self):
        wanted = pe_file.DYNAMIC_BASE | pe_file.HIGH_ENTROPY_VA | pe_file.NX_COMPAT
        for name, program in self.programs.items():
            self.assertEqual(program.protections & wanted, wanted, name)
            for table in [pe_file.RELOCATIONS, pe_file.EXCEPTIONS]:
                self.assertGreater(program.directory(table)[1], 0, name)
            for *_, flags in program.sections:
                self.assertNotEqual(flags & WRITTEN_AND_RUN, WRITTEN_AND_RUN, name)
            self.assertTrue(FAST_FAIL[program.machine] in program.data, name)
            self.assertTrue("ProductVersion".encode("utf-16-le") in program.data, name)

    def test_only_the_console_tool_opens_a_console(self):
        self.assertEqual([program.subsystem for program in self.programs.values()],
                         [pe_file.WINDOWED, pe_file.CONSOLE])

    def test_no_import_makes_windows_search_for_a_dll(self):
        for program in self.programs.values():
            self.assertEqual(program.directory(pe_file.DELAYED_IMPORTS), (0, 0))
            self.assertIn(("kernel32.dll", "SetDefaultDllDirectories"), program.imports())
            for dll, function in program.imports():
                self.assertRegex(dll, NEVER_SEARCHED_FOR)
                if dll == "advapi32.dll":
                    # It hands SystemFunction036 and its like on to DLLs that are searched for.
                    self.assertRegex(function, "^Reg[A-Z]")

    def test_programs_leave_the_consoles_code_page_alone(self):
        for program in self.programs.values():
            self.assertNotIn(("kernel32.dll", "SetConsoleOutputCP"), program.imports())

    def test_programs_that_gcc_builds_are_under_a_megabyte(self):
        for name, program in self.programs.items():
            if not is_tuned(program):
                self.skipTest(NOT_TUNED)
            self.assertLess(len(program.data), SIZE_LIMIT, name)

    def test_setup_is_under_a_megabyte(self):
        self.assertLess((WINDOWS / "minesweeper-setup.exe").stat().st_size, SIZE_LIMIT)


class SharedUnwindRecords(unittest.TestCase):
    """The work of scripts/share_unwind_data.py, which Windows relies on only in an exception."""

    def setUp(self):
        self.game = pe_file.Program(WINDOWS / "minesweeper.exe")
        if not is_tuned(self.game):
            self.skipTest(NOT_TUNED)

    def test_each_of_the_games_functions_pushes_the_registers_that_its_record_says(self):
        pushes = 0
        for code, record in self.game.functions():
            steps = steps_of(self.game, record)
            while steps:
                end, operation = steps[0]
                register, kind = divmod(operation, 16)
                # At 0 are the steps that a function's rarely run part inherits.
                if kind == PUSH and end > 0:
                    self.assertEqual(self.game.data[code + end - 1], 0x50 + register % 8)
                    pushes += 1
                steps = steps[SLOTS.get(kind, 1) + (operation == LARGEST_FRAME):]
        self.assertGreater(pushes, 1000)

    def test_sharing_loses_no_step_of_any_function(self):
        def all_steps(path):
            program = pe_file.Program(path)
            return [(code, steps) for code, record in program.functions()
                    if (steps := steps_of(program, record))]

        original = WINDOWS / "minesweeper-cli.exe"
        with tempfile.TemporaryDirectory() as folder:
            copy = pathlib.Path(shutil.copy(original, folder))
            call(sys.executable, ROOT / "scripts" / "share_unwind_data.py", copy)
            self.assertLess(copy.stat().st_size, original.stat().st_size)
            self.assertEqual(all_steps(copy), all_steps(original))
