"""Turns msgfmt's .mo files into the C tables of src/text/catalog.h.

Usage: compile.py OUTPUT.c LANGUAGE.mo...
"""

import re
import struct
import sys
import zlib
from collections.abc import Iterable
from pathlib import Path


class Refused(Exception):
    """A catalog that the program could not use safely."""


def read_messages(data: bytes) -> dict[bytes, bytes]:
    count, originals, translations = struct.unpack_from("<3I", data, 8)

    def string(table: int, index: int) -> bytes:
        length, offset = struct.unpack_from("<2I", data, table + 8 * index)
        return data[offset:offset + length]

    return {string(originals, i): string(translations, i) for i in range(count)}


def fnv1a(text: bytes) -> int:
    value = 2166136261
    for byte in text:
        value = (value ^ byte) * 16777619 & 0xFFFFFFFF
    return value


def deflate(text: bytes) -> bytes:
    packer = zlib.compressobj(level=9, wbits=-zlib.MAX_WBITS)
    return packer.compress(text) + packer.flush()


def placeholders(text: bytes) -> set[bytes]:
    return set(re.findall(rb"\{[^{}]*\}", text))


def key_of(english: bytes) -> bytes:
    return english.split(b"\0")[0]


def number_by_hash(keys: list[bytes]) -> dict[int, int]:
    numbers: dict[int, int] = {}
    for number, key in enumerate(keys):
        if numbers.setdefault(fnv1a(key), number) != number:
            sys.exit(f'"{key.decode()}" has the hash of another text; reword it')
    return dict(sorted(numbers.items()))


def lay_out(messages: dict[bytes, bytes], keys: list[bytes]) -> bytes:
    """For each key: a byte that counts its forms, and the forms as C strings."""
    entries = dict.fromkeys(keys, b"\0")
    for english, forms in messages.items():
        key = key_of(english)
        unknown = placeholders(forms) - placeholders(english)
        if unknown:
            raise Refused(f'"{key.decode()}" has no {min(unknown).decode()} to fill in')
        if all(forms.split(b"\0")):
            entries[key] = bytes([forms.count(0) + 1]) + forms + b"\0"
    return b"".join(entries.values())


def c_list(numbers: Iterable[int]) -> str:
    return "{" + (",".join(map(hex, numbers)) or "0") + "}"


def c_string(text: str) -> str:
    return '"' + "".join(f"\\{byte:03o}" for byte in text.encode()) + '"' if text else "0"


def c_catalog(symbol: str, messages: dict[bytes, bytes], keys: list[bytes]) -> str:
    fields = messages.pop(b"", b"").decode(errors="replace")
    header = dict(re.findall(r"(?m)^([\w-]+): *(.*)$", fields))
    for field in ("Language", "X-Language-Name", "Plural-Forms"):
        if not header.get(field):
            raise Refused(f"the header has no {field}")
    if "utf-8" not in header.get("Content-Type", "").lower():
        raise Refused("the file must be in UTF-8")
    rule = re.search(r"plural *=([n\d\s()<>=!&|?:%+*/-]+);?$", header["Plural-Forms"].strip())
    if rule is None:
        raise Refused("Plural-Forms has no plural=EXPRESSION")
    text = lay_out(messages, keys)
    return f"""
static int {symbol}_form(uint64_t n) {{ (void)n; return (int)({rule[1]}); }}
static const uint8_t {symbol}_packed[] = {c_list(deflate(text))};
static const char **_Atomic {symbol}_unpacked;
static const struct text_catalog {symbol} = {{
    {c_string(header["Language"].replace("_", "-"))}, {c_string(header["X-Language-Name"])},
    {c_string(header.get("X-Font-Face", ""))}, {int(header.get("X-Font-Charset") or 0)},
    {symbol}_form, {symbol}_packed, {len(text)}, &{symbol}_unpacked}};
"""


def main(output: str, *inputs: str) -> None:
    catalogs = [read_messages(Path(path).read_bytes()) for path in inputs]
    # In the order of the English, like texts stand together and pack well.
    keys = sorted({key_of(english) for messages in catalogs for english in messages if english})
    numbers = number_by_hash(keys)
    source = f"""#include "text/catalog.h"
const uint32_t catalog_hashes[] = {c_list(numbers)};
const uint16_t catalog_numbers[] = {c_list(numbers.values())};
const uint16_t catalog_text_count = {len(keys)};
"""
    for index, path in enumerate(map(Path, inputs)):
        try:
            source += c_catalog(f"language{index}", catalogs[index], keys)
        except Refused as problem:
            sys.exit(f"{path.stem}.po: {problem}")
    listed = "".join(f"&language{index}, " for index in range(len(inputs)))
    source += f"const struct text_catalog *const catalog_translations[] = {{{listed}0}};\n"
    Path(output).write_text(source, encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
