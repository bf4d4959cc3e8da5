"""Reads the headers and imports of a 64-bit Windows program, whichever processor it is for."""

import itertools
import struct

X64, ARM64 = 0x8664, 0xAA64
WINDOWED, CONSOLE = 2, 3
HIGH_ENTROPY_VA, DYNAMIC_BASE, NX_COMPAT = 0x20, 0x40, 0x100
IMPORTS, EXCEPTIONS, RELOCATIONS, DELAYED_IMPORTS = 1, 3, 5, 13


class Program:
    def __init__(self, path):
        self.data = path.read_bytes()
        header = self.read("I", 0x3C)[0] + 4
        self.machine, section_count, optional_size = self.read("HH12xH", header)
        self.optional = header + 20
        self.linker_version, self.subsystem, self.protections = self.read("2xB65xHH", self.optional)
        self.sections = [self.read("12xIII12xI", self.optional + optional_size + 40 * i)
                         for i in range(section_count)]

    def read(self, fields, offset):
        return struct.unpack_from("<" + fields, self.data, offset)

    def directory(self, index):
        """Its address and size."""
        return self.read("II", self.optional + 112 + 8 * index)

    def offset(self, address):
        return next(offset + address - start for start, size, offset, _ in self.sections
                    if start <= address < start + size)

    def text(self, address):
        start = self.offset(address)
        return self.data[start:self.data.index(0, start)].decode()

    def rows(self, fields, address):
        """Of a table that ends with a row of zeros."""
        places = itertools.count(self.offset(address), struct.calcsize("<" + fields))
        return itertools.takewhile(any, (self.read(fields, place) for place in places))

    def functions(self):
        """For x64: the offsets in the file of each function's code and of its unwind record."""
        address, size = self.directory(EXCEPTIONS)
        rows = struct.iter_unpack("<III", self.data[self.offset(address):][:size])
        return [(self.offset(start), self.offset(record)) for start, _, record in rows]

    def imports(self):
        """Pairs of a DLL's name, in lower case, and a function's."""
        return [(self.text(name).lower(), self.text(entry + 2))
                for functions, name in self.rows("I8xI4x", self.directory(IMPORTS)[0])
                for [entry] in self.rows("Q", functions)]
