"""Fails on an include cycle, an upward include, a private header in use, or a crowded folder.

Usage: check_includes.py PROJECT_FOLDER
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

# A folder may use only those before it.
LAYERS = ("engine solver coach generator game formats text analysis training library view app "
          "os win32 cli").split()
# Likewise within src/app, whose own files come last.
APP_LAYERS = ("actions core input window ui care coach play review modes learn insight records "
              "files settings help").split() + [""]
APP_STATE = Path("src/app/core/state.h")
MAY_SEE_APP_STATE = ("core", "input", "window", "")
MOST_APP_HEADERS_IN_WIN32 = 6
MOST_C_FILES = 22

Includes = dict[Path, list[Path]]


def read_includes(root: Path) -> Includes:
    """What each of the project's files includes of the others, as paths from the root."""
    texts = {path.relative_to(root): path.read_text(encoding="utf-8")
             for folder in ("include", "src") for path in sorted((root / folder).rglob("*"))
             if path.suffix in (".c", ".h", ".def")}

    def resolve(file: Path, name: str) -> list[Path]:
        folders = (file.parent, Path("src"), Path("include"))
        places = ((root / folder / name).resolve() for folder in folders)
        inside = (place.relative_to(root) for place in places if place.is_relative_to(root))
        return [place for place in inside if place in texts][:1]

    return {file: [found for name in re.findall(r'(?m)^\s*#\s*include\s*["<](.+?)[">]', text)
                   for found in resolve(file, name)] for file, text in texts.items()}


def module_of(file: Path) -> str:
    """x.c, x.h and x.def are one module. A public header is one by itself."""
    return file.with_suffix("").as_posix()


def layer_of(file: Path, includes: Includes) -> str | None:
    """A public header lies in the folder of its lowest namesake, or else has no layer."""
    if file.parts[0] == "src":
        return file.parts[1]
    folders = {source.parts[1] for source, used in includes.items()
               if source.name == file.stem + ".c" and file in used}
    return next((layer for layer in LAYERS if layer in folders), None)


def cycles(includes: Includes) -> Iterator[str]:
    uses: dict[str, set[str]] = {}
    for file, used in includes.items():
        others = set(map(module_of, used)) - {module_of(file)}
        uses.setdefault(module_of(file), set()).update(others)
    while True:
        try:
            TopologicalSorter({module: sorted(used) for module, used in uses.items()}).prepare()
            return
        except CycleError as error:
            cycle = error.args[1][::-1]
            yield "include cycle: " + " -> ".join(cycle)
            uses[cycle[0]].remove(cycle[1])


def upward_includes(includes: Includes) -> Iterator[str]:
    rank = {file: LAYERS.index(layer) for file in includes
            if (layer := layer_of(file, includes)) in LAYERS}
    for folder in sorted({file.parts[1] for file in includes if file.parts[0] == "src"}):
        if folder not in LAYERS:
            yield f"src/{folder} has no place in the order of folders"
    for file, used in includes.items():
        for other in used:
            if file in rank and rank.get(other, 0) > rank[file]:
                yield f"upward include: {file.as_posix()} includes {other.as_posix()}"


def app_folder_of(file: Path) -> str | None:
    """None outside src/app, and empty for the files directly in it."""
    return "/".join(file.parts[2:-1]) if file.parts[:2] == ("src", "app") else None


def disorder_in_app(includes: Includes) -> Iterator[str]:
    folders = {file: folder for file in includes if (folder := app_folder_of(file)) is not None}
    for folder in sorted(set(folders.values()) - set(APP_LAYERS)):
        yield f"src/app/{folder} has no place in the order of folders"
    rank = {file: APP_LAYERS.index(name) for file, name in folders.items() if name in APP_LAYERS}
    for file in rank:
        for other in includes[file]:
            if rank.get(other, 0) > rank[file]:
                yield f"upward include: {file.as_posix()} includes {other.as_posix()}"


def reaches(file: Path, includes: Includes) -> set[Path]:
    found: set[Path] = set()
    waiting = [file]
    while waiting:
        fresh = set(includes[waiting.pop()]) - found
        found |= fresh
        waiting += fresh
    return found


def trespasses(includes: Includes) -> Iterator[str]:
    for file in includes:
        if app_folder_of(file) not in MAY_SEE_APP_STATE and APP_STATE in reaches(file, includes):
            yield f"{file.as_posix()} sees {APP_STATE.as_posix()}, which is private"
    used = sorted({other.as_posix() for file in includes if file.parts[:2] == ("src", "win32")
                   for other in includes[file] if app_folder_of(other) is not None})
    if len(used) > MOST_APP_HEADERS_IN_WIN32:
        yield f"src/win32 may include {MOST_APP_HEADERS_IN_WIN32} of src/app's headers: {used}"


def crowded_folders(includes: Includes) -> Iterator[str]:
    for folder, count in Counter(file.parent for file in includes if file.suffix == ".c").items():
        if count > MOST_C_FILES:
            yield f"{folder.as_posix()} has {count} C files; the limit is {MOST_C_FILES}"


def main(root: str) -> None:
    includes = read_includes(Path(root).resolve())
    problems = [*cycles(includes), *upward_includes(includes), *disorder_in_app(includes),
                *trespasses(includes), *crowded_folders(includes)]
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main(*sys.argv[1:])
