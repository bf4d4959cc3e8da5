"""From a .po file, through msgfmt and compile.py, to what text.c says."""

import pathlib
import random
import subprocess
import sys
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
HEADER = r'''msgid ""
msgstr "Language: ru\nX-Language-Name: Русский\nContent-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"
'''
PLURAL = '''msgid "{0} mine"
msgid_plural "{0} mines"
msgstr[0] "{0} мина"
msgstr[1] "{0} мины"
msgstr[2] "{0} мин"
'''


class Catalogs(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def call(self, *command, check=True):
        return subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8",
                              check=check, timeout=60)

    def compile(self, entries, check=True):
        (self.folder / "ru.po").write_text(HEADER + entries, encoding="utf-8")
        self.call("msgfmt", "--endianness=little", "-o", "ru.mo", "ru.po")
        return self.call(sys.executable, ROOT / "res/text/compile.py", "ru.c", "ru.mo", check=check)

    def said(self, entries, expressions):
        self.compile(entries)
        (self.folder / "main.c").write_text(
            '#include "text/text.h"\n#include <stdio.h>\n'
            'int main(void) { text_language ru = text_language_for("ru-RU");' +
            "".join(f"puts({expression});" for expression in expressions) + "}")
        self.call("cc", "-fsanitize=address", "-I", ROOT / "src", "-I", ROOT / "include",
                  "-o", "say", "main.c", "ru.c", ROOT / "src/formats/hash.c",
                  ROOT / "src/text/text.c", ROOT / "src/text/catalog.c", ROOT / "src/text/unpack.c")
        return self.call("./say").stdout.splitlines()

    def test_plurals_follow_the_catalogs_rule(self):
        self.assertEqual(
            self.said(PLURAL, [f'SAY_COUNT(ru, {n}, "{{0}} mine", "{{0}} mines", "{n}").text'
                               for n in (0, 1, 3, 11, 21, -22, 112)]),
            ["0 мин", "1 мина", "3 мины", "11 мин", "21 мина", "-22 мины", "112 мин"])

    def test_missing_empty_and_fuzzy_entries_stay_english(self):
        entries = ('#, fuzzy\nmsgid "Won"\nmsgstr "Вон"\nmsgid "Lost"\nmsgstr ""\n'
                   'msgctxt "verb"\nmsgid "Flag"\nmsgstr "Отметить"\n' +
                   PLURAL.replace('"{0} мины"', '""'))
        self.assertEqual(
            self.said(entries, ['TR(ru, "Won")', 'TR(ru, "Lost")', 'TR(ru, "Flag")',
                                'TR_IN(ru, "verb", "Flag")', 'TR_IN(ru, "noun", "Flag")',
                                'SAY_COUNT(ru, 2, "{0} mine", "{0} mines", "2").text',
                                "text_language_name(ru)"]),
            ["Won", "Lost", "Flag", "Отметить", "Flag", "2 mines", "Русский"])

    def test_large_catalog_unpacks_to_what_was_packed(self):
        dice = random.Random(1)
        words = ["".join(dice.choices("абвгдежзиклмн", k=dice.randint(1, 9))) for _ in range(400)]
        texts = [" ".join(dice.choices(words, k=dice.randint(1, 20))) for _ in range(800)]
        texts += ["я" * 400, "".join(chr(dice.randrange(0x4E00, 0x9000)) for _ in range(300))]
        texts += ["a¡я語💣" * 3, "\x7f\x80\u07ff\u0800\uffff\U00010000\U0010ffff"]
        entries = "".join(f'msgid "{i}"\nmsgstr "{text}"\n' for i, text in enumerate(texts))
        self.assertEqual(self.said(entries, [f'TR(ru, "{i}")' for i in range(len(texts))]), texts)

    def test_placeholder_that_the_english_lacks_is_refused(self):
        result = self.compile('msgid "{0} s"\nmsgstr "{1} с"\n', check=False)
        self.assertEqual((result.returncode, result.stderr),
                         (1, 'ru.po: "{0} s" has no {1} to fill in\n'))

    def test_two_texts_with_one_hash_are_refused(self):
        result = self.compile('msgid "costarring"\nmsgstr "а"\nmsgid "liquid"\nmsgstr "б"\n',
                              check=False)
        self.assertIn("has the hash of another text", result.stderr)
