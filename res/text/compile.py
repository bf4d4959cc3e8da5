"""Turns msgfmt's .mo files into the C tables of src/text/catalog.h.

Usage: compile.py OUTPUT.c LANGUAGE.mo...
"""

import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

# The packed form is described in src/text/catalog.c.
COPY_BIT = 0x80
SHORTEST_COPY = 4
LONGEST_COPY = SHORTEST_COPY + 0x7F
FARTHEST_COPY = 0xFFFF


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


def longest_copy(text: bytes, at: int) -> tuple[int, int]:
    """The length and distance of the longest earlier text that also starts at `at`."""
    best = (0, 0)
    first, last = max(0, at - FARTHEST_COPY), at
    for length in range(SHORTEST_COPY, min(LONGEST_COPY, len(text) - at) + 1):
        found = text.rfind(text[at:at + length], first, last)
        if found < 0:
            break
        best, last = (length, at - found), min(at, found + length + 1)
    return best


def literals(text: bytes) -> Iterator[bytes]:
    for start in range(0, len(text), COPY_BIT - 1):
        run = text[start:start + COPY_BIT - 1]
        yield bytes([len(run)]) + run


def pack(text: bytes) -> bytes:
    parts: list[bytes] = []
    at = written = 0
    while at < len(text):
        length, distance = longest_copy(text, at)
        if length == 0 or longest_copy(text, at + 1)[0] > length + 1:
            at += 1
            continue
        parts += literals(text[written:at])
        parts.append(struct.pack("<BH", COPY_BIT + length - SHORTEST_COPY, distance))
        at = written = at + length
    return b"".join([*parts, *literals(text[written:])])


def placeholders(text: bytes) -> set[bytes]:
    return set(re.findall(rb"\{[^{}]*\}", text))


def key_of(english: bytes) -> bytes:
    return english.split(b"\0")[0]


def c_keys(keys: list[bytes]) -> str:
    places: dict[int, int] = {}
    for place, key in enumerate(keys):
        if places.setdefault(fnv1a(key), place) != place:
            raise Refused(f'"{key.decode()}" has the hash of another text; reword it')
    hashes = sorted(places)
    return f"""
const uint32_t catalog_hashes[] = {{{"".join(f"{value}U," for value in hashes)}0}};
const uint16_t catalog_places[] = {{{"".join(f"{places[value]}," for value in hashes)}0}};
const uint32_t catalog_key_count = {len(keys)};
"""


def lay_out(messages: dict[bytes, bytes], keys: list[bytes]) -> bytes:
    """For each key, the number of its forms and then each with a zero after it."""
    texts: dict[bytes, bytes] = {}
    for english, forms in messages.items():
        unknown = placeholders(forms) - placeholders(english)
        if unknown:
            raise Refused(f'"{key_of(english).decode()}" has no {min(unknown).decode()} to fill in')
        if all(forms.split(b"\0")):
            texts[key_of(english)] = bytes([forms.count(0) + 1]) + forms + b"\0"
    return b"".join(texts.get(key, b"\0") for key in keys)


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
static const uint8_t {symbol}_packed[] = {{{",".join(map(str, pack(text))) or 0}}};
static catalog_texts *_Atomic {symbol}_unpacked;
static const struct text_catalog {symbol} = {{
    {c_string(header["Language"].replace("_", "-"))}, {c_string(header["X-Language-Name"])},
    {c_string(header.get("X-Font-Face", ""))}, {int(header.get("X-Font-Charset") or 0)},
    {symbol}_form, {symbol}_packed, {len(text)},
    &{symbol}_unpacked}};
"""


def main(output: str, *inputs: str) -> None:
    catalogs = {path.stem + ".po": read_messages(path.read_bytes()) for path in map(Path, inputs)}
    keys = sorted({key_of(english) for each in catalogs.values() for english in each} - {b""})
    source = '#include "text/catalog.h"\n'
    for index, (name, messages) in enumerate(catalogs.items()):
        try:
            source += c_catalog(f"language{index}", messages, keys)
        except Refused as problem:
            sys.exit(f"{name}: {problem}")
    try:
        source += c_keys(keys)
    except Refused as problem:
        sys.exit(str(problem))
    listed = "".join(f"&language{index}, " for index in range(len(inputs)))
    source += f"const struct text_catalog *const catalog_translations[] = {{{listed}0}};\n"
    Path(output).write_text(source, encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
