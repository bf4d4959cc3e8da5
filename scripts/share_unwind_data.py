"""Makes an x64 program smaller, in place, by letting functions share their unwind records.

Usage: share_unwind_data.py PROGRAM.exe

Microsoft's linker does this itself, but GNU's keeps a record for every function. No address in the
program changes: only the ends of two sections are left out of the file, and read as zeros.
"""

import struct
import sys
from dataclasses import dataclass
from pathlib import Path

# Offsets in the optional header.
FILE_ALIGNMENT, HEADERS_SIZE, CHECKSUM, FUNCTION_TABLE = 36, 60, 64, 136
FUNCTION = struct.Struct("<III")  # its start, its end and its unwind record
# A record's first byte: version 1, with no handler or with one of either kind.
PLAIN, WITH_HANDLER = 0x01, (0x09, 0x11, 0x19)
# Windows assumes this of a function that is not in the table.
LEAF = bytes([PLAIN, 0, 0, 0])
MOST_PADDING = 15


@dataclass
class Section:
    header: int
    address: int
    data: bytes


def number(image: bytes, offset: int) -> int:
    return int.from_bytes(image[offset:offset + 4], "little")


def read_sections(image: bytes, optional: int) -> list[Section]:
    count, optional_size = struct.unpack_from("<H12xH", image, optional - 18)
    sections = []
    for index in range(count):
        header = optional + optional_size + 40 * index
        size, address, stored_size, offset = struct.unpack_from("<4I", image, header + 8)
        sections.append(Section(header, address, image[offset:offset + min(size, stored_size)]))
    return sections


def section_at(sections: list[Section], address: int) -> Section:
    return next(each for each in sections if 0 <= address - each.address < len(each.data))


def without_padding(record: bytes) -> bytes:
    """Only a handler knows the length of its data, so a record that has one is kept whole."""
    if record[0] in WITH_HANDLER:
        return record
    size = 4 + 4 * ((record[2] + 1) // 2)
    if record[0] != PLAIN or not 0 <= len(record) - size <= MOST_PADDING:
        sys.exit("The unwind records are of an unknown kind, or lie among other data.")
    return record[:size]


def share_records(table: Section, sections: list[Section]) -> None:
    functions = list(FUNCTION.iter_unpack(table.data))
    starts = sorted({record for _, _, record in functions})
    home = section_at(sections, starts[0])
    offsets = [start - home.address for start in starts] + [len(home.data)]
    records = {start: without_padding(home.data[first:last])
               for start, first, last in zip(starts, offsets, offsets[1:])}
    home.data = home.data[:offsets[0]]
    addresses = {}
    for record in dict.fromkeys(records.values()):
        addresses[record] = home.address + len(home.data)
        home.data += record
    table.data = b"".join(FUNCTION.pack(start, end, addresses[records[record]])
                          for start, end, record in functions if records[record] != LEAF)


def checksum(image: bytes) -> int:
    total: int = sum(struct.unpack(f"<{len(image) // 2}H", image))
    return (total - 1) % 0xFFFF + 1 + len(image)


def shrink(image: bytes) -> bytes:
    optional = number(image, 0x3C) + 24
    sections = read_sections(image, optional)
    table = section_at(sections, number(image, optional + FUNCTION_TABLE))
    share_records(table, sections)
    result = bytearray(image[:number(image, optional + HEADERS_SIZE)])
    for section in (each for each in sections if each.data):
        data = section.data + bytes(-len(section.data) % number(image, optional + FILE_ALIGNMENT))
        struct.pack_into("<II", result, section.header + 16, len(data), len(result))
        result += data
    struct.pack_into("<I", result, optional + FUNCTION_TABLE + 4, len(table.data))
    struct.pack_into("<I", result, optional + CHECKSUM, 0)
    struct.pack_into("<I", result, optional + CHECKSUM, checksum(result))
    return bytes(result)


if __name__ == "__main__":
    program = Path(sys.argv[1])
    program.write_bytes(shrink(program.read_bytes()))
