"""Turns msgfmt's .mo files into the C tables of src/text/catalog.h.

Usage: compile.py OUTPUT.c LANGUAGE.mo...
"""

import re
import struct
import sys
from pathlib import Path

# The packed form is described in src/text/unpack.c.
ORDER = 3
REPEAT_WEIGHT = 2
SMALLEST_RANGE = 1 << 24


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


class RangeCoder:
    def __init__(self) -> None:
        self.low = 0
        self.range = 1
        self.size = 0

    def write(self, first: int, count: int, total: int) -> None:
        while self.range < SMALLEST_RANGE:
            self.low <<= 8
            self.range <<= 8
            self.size += 1
        self.range //= total
        self.low += first * self.range
        self.range *= count


def write_follower(coder: RangeCoder, weights: dict[str, int], character: str) -> None:
    """Writes the character, or an escape if it has no weight. The latest is last in `weights`."""
    total = sum(weights.values())
    if character in weights:
        later = list(weights.values())[list(weights).index(character) + 1:]
        coder.write(sum(later), weights[character], total + len(weights))
    elif weights:
        coder.write(total, len(weights), total + len(weights))


def pack(text: str) -> bytes:
    coder = RangeCoder()
    contexts: dict[str, dict[str, int]] = {}
    for at, character in enumerate(text):
        refused: dict[str, int] = {}
        for start in range(max(0, at - ORDER), at + 1):
            followers = contexts.setdefault(text[start:at], {})
            write_follower(coder, {each: weight for each, weight in followers.items()
                                   if each not in refused}, character)
            if character in followers:
                followers[character] = followers.pop(character) + REPEAT_WEIGHT
                break
            refused = dict(followers)
            followers[character] = 1
        else:
            lead, *rest = character.encode()
            coder.write(lead, 1, 0x100)
            for byte in rest:
                coder.write(byte & 0x3F, 1, 0x40)
    return coder.low.to_bytes(coder.size, "big")


def placeholders(text: bytes) -> set[bytes]:
    return set(re.findall(rb"\{[^{}]*\}", text))


def key_of(english: bytes) -> bytes:
    return english.split(b"\0")[0]


def c_keys(keys: list[bytes]) -> str:
    for before, key in zip(keys, keys[1:]):
        if fnv1a(before) == fnv1a(key):
            raise Refused(f'"{key.decode()}" has the hash of another text; reword it')
    return f"""
const uint32_t catalog_hashes[] = {{{"".join(f"{fnv1a(key)}U," for key in keys)}0}};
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
static const uint8_t {symbol}_packed[] = {{{",".join(map(str, pack(text.decode()))) or 0}}};
static catalog_texts *_Atomic {symbol}_unpacked;
static const struct text_catalog {symbol} = {{
    {c_string(header["Language"].replace("_", "-"))}, {c_string(header["X-Language-Name"])},
    {c_string(header.get("X-Font-Face", ""))}, {int(header.get("X-Font-Charset") or 0)},
    {symbol}_form, {symbol}_packed, sizeof {symbol}_packed, {len(text)},
    &{symbol}_unpacked}};
"""


def main(output: str, *inputs: str) -> None:
    catalogs = {path.stem + ".po": read_messages(path.read_bytes()) for path in map(Path, inputs)}
    keys = sorted({key_of(english) for each in catalogs.values() for english in each} - {b""},
                  key=lambda key: (fnv1a(key), key))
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
