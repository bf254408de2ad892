"""Runs inside Pyodide. Packs its script and its WebAssembly as one, without tables that the engine never reads.

Each table is checked against the running Python, and filled with zeros. No code is touched, and nothing moves.
"""

import ctypes
import lzma
import struct
import sys
import unicodedata
from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from operator import eq
from pathlib import Path

DATA_SECTION = 11
AT_A_CONSTANT_ADDRESS = b"\x00\x41"
# The C library has such tables too, for `iconv`, which Python never calls. By Python's name for the same codec:
# the first and the second bytes that each table covers.
ICONV = {
    "gb18030": (range(0x81, 0xFF), [*range(0x40, 0x7F), *range(0x80, 0xFF)]),
    "cp950": (range(0xA1, 0xFA), [*range(0x40, 0x7F), *range(0xA1, 0xFF)]),
    "euc_jp": (range(0xA1, 0xF5), range(0xA1, 0xFF)),
    "euc_kr": (range(0xA1, 0xFE), range(0xA1, 0xFF)),
}
LAST_NAMED = "\N{ZNAMENNY PRIZNAK MODIFIER ROG}\N{ZOMBIE}"
# Code is not aligned, and a small window saves the browser's memory at little cost.
XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 23, "pb": 0, "lc": 3}]


def pack(glue: Path, module: Path, blanked: list[str], out: Path) -> None:
    """The first zero byte is where WebAssembly starts, so that is where the worker cuts them apart."""
    script, wasm = glue.read_bytes(), bytearray(module.read_bytes())
    if 0 in script:
        raise ValueError("Pyodide's script has a zero byte in it.")
    blank(wasm, [table for name in blanked for table in codec_tables(name)])
    memory = initial_memory(wasm)  # Only now, when Python's tables can't be taken for those of `iconv`.
    blank(wasm, [iconv_table(codec, memory) for codec in ICONV])
    names = character_names(memory)
    blank(wasm, [names])
    check_holds_only_names(names)
    out.write_bytes(lzma.compress(script + wasm, check=lzma.CHECK_CRC32, filters=XZ))


def codec_tables(module: str) -> Iterator[range]:
    """The addresses of its characters, by the structures of CPython's Modules/cjkcodecs/cjkcodecs.h."""
    pointer_in = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
        ("PyCapsule_GetPointer", ctypes.pythonapi)
    )
    for name, capsule in vars(import_module(module)).items():
        if not name.startswith("__map_") or name == "__map_jisx0213_pair":  # That one is small, and of another shape.
            continue
        _, *indexes = struct.unpack("III", ctypes.string_at(pointer_in(capsule, b"multibytecodec.map"), 12))
        for index in filter(None, indexes):
            rows = struct.iter_unpack("IBBxx", ctypes.string_at(index, 256 * 8))
            spans = [range(start, start + 2 * (last - first + 1)) for start, first, last in rows if start]
            table = range(spans[0].start, spans[-1].stop)
            if len(table) != sum(map(len, spans)):
                raise ValueError(f"The rows of {module}.{name} don't make one table. Python's layout has changed.")
            yield table


def iconv_table(codec: str, memory: bytearray) -> range:
    """The addresses of a table in musl's src/locale/iconv.c, known by the characters in it."""
    firsts, seconds = ICONV[codec]
    pairs = [bytes([first, second]) for first in firsts for second in seconds]
    expected = [ord(pair.decode(codec, "replace")[0].replace("\ufffd", "\0")) for pair in pairs]
    shape = struct.Struct(f"{len(expected)}H")
    middle = shape.size // 3 * 2
    start = memory.index(shape.pack(*expected)[middle : middle + 64]) - middle
    found = list(shape.unpack_from(memory, start))
    # The two differ over some rare characters, but a table that is out of place would not end alike.
    if found[:8] + found[-8:] != expected[:8] + expected[-8:] or sum(map(eq, found, expected)) < 0.95 * len(found):
        raise ValueError(f"iconv's table for {codec} has another shape. Pyodide's C library has changed.")
    return range(start, start + shape.size)


def character_names(memory: bytearray) -> range:
    """The addresses of the tables behind `unicodedata.name` and `lookup`, in CPython's Modules/unicodename_db.h.

    They lie together: each character's place in the order of names, the names, and the characters in that order.
    """
    start = end = memory.index(struct.pack("2I", *map(ord, LAST_NAMED)))
    while 0 < struct.unpack_from("I", memory, start - 4)[0] <= sys.maxunicode:
        start -= 4
    in_order = memoryview(memory[start:end]).cast("I").tolist()
    places = struct.pack("26H", *map(in_order.index, b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
    return range(memory.rindex(places, 0, start), end)


def check_holds_only_names(addresses: range) -> None:
    """Blanks them in the running Python, which must still normalize and classify every character as before."""

    def behaviour() -> list[str]:
        characters = map(chr, range(0x30000))
        return [unicodedata.normalize("NFKC", each).lower() + unicodedata.category(each) for each in characters]

    before = behaviour()
    ctypes.memset(addresses.start, 0, len(addresses))
    if len(addresses) > 500_000 or behaviour() != before:
        raise ValueError("Something lies among the tables of characters' names. Python's layout has changed.")


def initial_memory(wasm: bytearray) -> bytearray:
    segments = list(data_segments(wasm))
    memory = bytearray(max(addresses.stop for addresses, _ in segments))
    for addresses, position in segments:
        memory[addresses.start : addresses.stop] = wasm[position : position + len(addresses)]
    return memory


def blank(wasm: bytearray, tables: list[range]) -> None:
    for addresses, position in list(data_segments(wasm)):
        for table in tables:
            if shared := range(max(addresses.start, table.start), min(addresses.stop, table.stop)):
                start = position + shared.start - addresses.start
                if wasm[start : start + len(shared)] != ctypes.string_at(shared.start, len(shared)):
                    raise ValueError("A table is not where it should be. Pyodide's layout has changed.")
                wasm[start : start + len(shared)] = bytes(len(shared))


def data_segments(wasm: bytearray) -> Iterator[tuple[range, int]]:
    """The addresses that each fills in memory, and where its bytes are in the file."""
    file = BytesIO(wasm)
    file.seek(8)
    while file.read(1)[0] != DATA_SECTION:
        file.seek(number(file), 1)
    number(file)  # The section's size.
    for _ in range(number(file)):
        if file.read(2) != AT_A_CONSTANT_ADDRESS:
            raise ValueError("A data segment has no fixed address. Pyodide's layout has changed.")
        address, _, size = number(file), file.read(1), number(file)
        yield range(address, address + size), file.tell()
        file.seek(size, 1)


def number(file: BytesIO) -> int:
    """In LEB128."""
    [byte] = file.read(1)
    return byte if byte < 128 else byte - 128 + (number(file) << 7)
