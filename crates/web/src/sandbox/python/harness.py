"""Runs a program as `python main.py < input.txt` would, and then undoes what it changed."""

import contextlib
import contextvars
import gc
import importlib
import linecache
import os
import shutil
import sys
import traceback
import types
from pathlib import Path

import _host

INPUT = Path(_host.INPUT_PATH)
# Deep enough for a program to look for its input a few folders up.
PROGRAM = INPUT.parent / "work/aoc/year/day/main.py"
WORK = INPUT.parent / "work"

# What an error says when the browser is at fault, and what the user is told.
LIMITS = {
    "can't start new thread": "Python in a browser has no threads.",
    "_multiprocessing": "Python in a browser has no multiprocessing.",
    "does not support processes": "Python in a browser cannot start other programs.",
    "too large to convert to C ssize_t": "Python in a browser has no len() of 2**31 or more.",
}

exists = os.path.exists
standard_streams = {number: os.dup(number) for number in range(3)}
modules: dict[str, types.ModuleType] = {}
# The contents of each module as they were before any program touched them.
pristine: dict[str, dict[str, object]] = {}
# The files that the running program has opened, or None between runs.
opened: set[Path] | None = None


def stands_for_input(path: object) -> bool:
    """Whether reading this path gives the input."""
    if opened is None or not isinstance(path, (str, os.PathLike)):
        return False
    # A trace looks for files such as `<string>`.
    name = str(path)
    return not exists(path) and not name.endswith(">") and _host.holdsInput(name)


def on_event(event: str, arguments: tuple) -> None:
    """Puts the input in a file just before the program opens it for reading."""
    if event != "open" or opened is None or not isinstance(arguments[0], (str, os.PathLike)):
        return
    path = Path(os.path.abspath(arguments[0]))
    is_reading = not arguments[2] & os.O_CREAT
    if is_reading and stands_for_input(path):
        opened.add(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(INPUT, path)
    elif not exists(path):
        opened.add(path)


def aocd() -> types.ModuleType:
    """A stand-in for the package that downloads inputs. It submits nothing, and prints instead."""

    def read(*_: object, **__: object) -> str:
        return INPUT.read_text().rstrip("\r\n")

    def attribute(name: str) -> object:
        if name not in ("data", "lines"):
            raise AttributeError(f"module 'aocd' has no attribute {name!r}")
        return read() if name == "data" else read().splitlines()

    module = types.ModuleType("aocd")
    module.get_data = read
    module.submit = lambda answer, *_, **__: print(answer)
    module.__getattr__ = attribute
    return module


def prepare(with_argument: bool) -> None:
    """Gives the program its folder, streams, arguments and modules."""
    PROGRAM.parent.mkdir(parents=True)
    os.chdir(PROGRAM.parent)
    with INPUT.open() as stream:
        os.dup2(stream.fileno(), 0)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", buffering=8192, closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, closefd=False)
    sys.argv = [PROGRAM.name, str(INPUT)] if with_argument else [PROGRAM.name]
    sys.path = [str(PROGRAM.parent), *sys.path]
    # Programs use it for infinity, and 2**31 is smaller than many answers.
    sys.maxsize = 2**63 - 1
    os.path.exists = lambda path: exists(path) or (is_file_name(path) and stands_for_input(path))
    os.path.isfile = lambda path: os.path.exists(path) and not os.path.isdir(path)
    sys.modules["aocd"] = aocd()
    sys.modules["__main__"] = types.ModuleType("__main__")
    sys.modules["__main__"].__file__ = str(PROGRAM)


def is_file_name(path: object) -> bool:
    """Whether a path that the program only asks about is more likely a file than a folder."""
    name = os.path.basename(str(path))
    return "." in name or name == "input"


def execute(source: str, skips_assertions: bool) -> int:
    """Runs the program, and returns its exit code."""
    PROGRAM.write_text(source)
    linecache.cache[PROGRAM.name] = (len(source), None, source.splitlines(True), PROGRAM.name)
    try:
        code = compile(source, PROGRAM.name, "exec", optimize=int(skips_assertions))
        exec(code, vars(sys.modules["__main__"]))
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return int(ending.code or 0) % 256
        print(ending.code, file=sys.__stderr__)
        return 1
    except BaseException as error:
        refuse_if_unsupported(error)
        trace = error.__traceback__.tb_next
        traceback.print_exception(type(error), error, trace, file=sys.__stderr__)
        return 1
    return 0


def refuse_if_unsupported(error: BaseException) -> None:
    """Ends the check if the error is the browser's fault, or if no input has a part in it."""
    for words, reason in LIMITS.items():
        if words in str(error):
            _host.refuse(reason)
    if isinstance(error, SyntaxError) and error.filename == PROGRAM.name:
        _host.refuse(f"That is not valid Python: {error.msg} at line {error.lineno}.")
    if isinstance(error, ModuleNotFoundError):
        _host.refuse(
            f"Your program imports {error.name or 'a package'}, which is not here. "
            "The page runs one file, with Python's standard library."
        )


def restore_modules() -> None:
    """Undoes changes to modules. New ones are imported afresh and kept, as importing is slow."""
    for name, contents in pristine.items():
        current = vars(modules[name])
        current.update(contents)
        for added in current.keys() - contents.keys():
            del current[added]
    added = [name for name in sys.modules if name not in modules]
    sys.modules.update(modules)
    for name in added:
        del sys.modules[name]
    for name in added:
        if name.partition(".")[0] in sys.stdlib_module_names:
            with contextlib.suppress(ImportError):
                importlib.import_module(name)
    remember_modules()


def remember_modules() -> None:
    """Records the modules as they are now."""
    modules.update(sys.modules)
    for name, module in modules.items():
        if isinstance(module, types.ModuleType) and name != __name__:
            pristine[name] = vars(module).copy()


def run(source: str, with_argument: bool, skips_assertions: bool) -> int:
    """Runs a program on the input, and returns its exit code."""
    global opened
    environment = dict(os.environ)
    # The last program may have closed them.
    for number, stream in standard_streams.items():
        os.dup2(stream, number)
    prepare(with_argument)
    opened = files = set()

    # The precision of `decimal` lives in the context.
    code = contextvars.Context().run(execute, source, skips_assertions)

    opened = None
    for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
        with contextlib.suppress(Exception):
            stream.flush()
    sys.setrecursionlimit(1000)
    sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir("/")
    for path in files:
        with contextlib.suppress(OSError):
            path.unlink()
    shutil.rmtree(WORK)
    restore_modules()
    gc.enable()
    # Files that the program left open must close now, and not under the next one.
    gc.collect()
    return code


INPUT.parent.mkdir()
INPUT.touch()
os.unlink("/dev/stdin")
sys.dont_write_bytecode = True
sys.addaudithook(on_event)
remember_modules()
gc.freeze()
