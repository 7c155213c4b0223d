"""Runs one program many times in one interpreter, each time as if it had just started."""

import ast
import atexit
import builtins
import contextvars
import functools
import gc
import os
import signal
import sys
from json import dumps

import noripan_files as files
import noripan_missing as missing
import noripan_snapshot as snapshot
from noripan_annotations import evaluate_eagerly
from noripan_missing import Halt

FILE = "main.py"
RECURSION_LIMIT = 1000
SHOWN_FRAMES = 20
UNSUPPORTED = (52, 138)  # ENOSYS and ENOTSUP, as Emscripten numbers them.

code = None
lines = []


def open_program(source):
    global code, lines
    lines = source.splitlines(keepends=True)
    try:
        code = compile(source, FILE, "exec", dont_inherit=True)
        tree = ast.parse(source, FILE)
        if evaluate_eagerly(tree):
            code = compile(tree, FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        line, message = error.lineno or 1, f"{type(error).__name__}: {error.msg}"
        before = "".join(lines[line - 1 : line])[: max((error.offset or 1) - 1, 0)]
        column = len(before.encode("utf-16-le", "replace")) // 2 + 1
        place = {"line": line, "column": column, "message": message}
        return dumps({"kind": "compile-error", "output": f"{FILE}:{line}:{column}: {message}", "places": [place]})
    return dumps(None)


def run(text):
    main = type(sys)("__main__")
    main.__file__ = f"{os.getcwd()}/{FILE}"
    main.__builtins__ = builtins
    sys.modules["__main__"] = main
    scope = vars(main)
    files.begin(text)
    missing.starred.clear()
    set_limit = sys.setrecursionlimit
    # This frame is not the program's.
    set_limit(RECURSION_LIMIT + 1)
    error = None
    try:
        # The context holds settings such as decimal's precision.
        contextvars.Context().run(exec, code, scope)
    except snapshot.BaseException as raised:
        error = raised
    set_limit(RECURSION_LIMIT)
    if error.__class__ is snapshot.MemoryError:
        scope.clear()
        return '{"ending": "out-of-memory"}'
    atexit._run_exitfuncs()
    printers = sys.stdout, sys.stderr
    snapshot.restore()
    files.flush(*printers)
    outcome = outcome_of(error)
    error = None
    scope.clear()
    gc.collect()
    files.end()
    snapshot.update()
    return dumps(outcome)


def outcome_of(error):
    if error is None:
        return {"ending": "exited"}
    if isinstance(error, SystemExit):
        return outcome_of_exit(error.code)
    frames, trace = [], error.__traceback__
    while trace:
        frames.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    place = next(({"line": line} for file, line in reversed(frames) if file == FILE), {})
    if isinstance(error, Halt):
        return {"ending": "timed-out", **place}
    if cause := browser_limit(error, frames):
        return {"ending": "not-run", "cause": cause, **place}
    return {"ending": "crashed", "cause": print_traceback(error)[:300], **place}


def outcome_of_exit(status):
    if not isinstance(status, int | None):
        files.print_error(f"{status}\n")
        status = 1
    if (status or 0) & 0xFF == 0:
        return {"ending": "exited"}
    return {"ending": "crashed", "cause": ["exitCode", {"code": status & 0xFF}]}


def browser_limit(error, frames):
    """The cause, if CPython on the judge would not have raised this."""
    if name := missing.name_behind(error):
        return ["missing", {"name": name}]
    if isinstance(error, RecursionError):
        # A cache takes a frame of its own here.
        if "Stack overflow" in str(error) or any(file.endswith("functools.py") for file, _ in frames):
            return ["tooDeep"]
    elif isinstance(error, RuntimeError) and ("new thread" in str(error) or "stack size" in str(error)):
        return ["noThreads"]
    elif isinstance(error, OSError) and error.errno in UNSUPPORTED:
        return ["noThreads"]
    return None


def print_traceback(error):
    """Returns the last line of the traceback."""
    import linecache
    import traceback

    linecache.cache[FILE] = (0, None, lines, FILE)
    report = traceback.TracebackException.from_exception(error, limit=-SHOWN_FRAMES)
    report.stack[:] = [frame for frame in report.stack if "noripan_" not in frame.filename]
    files.print_error("".join(report.format()))
    return "".join(report.format_exception_only()).strip()


def on_interrupt(_signal, frame):
    # The signal repeats until the run ends. It must interrupt only the user's code, not the clean-up.
    while frame:
        if frame.f_code.co_filename == FILE:
            raise Halt
        frame = frame.f_back


def exit_at_once(status):
    raise SystemExit(status)


def use_python_caches():
    """Recursion through the cache that is written in C fills the browser's stack within 400 calls."""
    sys.modules["_functools"], native = None, sys.modules["_functools"]
    pure = {"__name__": "functools"}
    exec(functools.__spec__.loader.get_code("functools"), pure)
    sys.modules["_functools"] = native
    functools.lru_cache, functools.cache = pure["lru_cache"], pure["cache"]


use_python_caches()
signal.signal(signal.SIGINT, on_interrupt)
os._exit = exit_at_once
sys.argv = [FILE]
files.install()
snapshot.install()
