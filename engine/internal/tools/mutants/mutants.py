"""Runs one-token changes of a program on a suite, all in this process. main.go says what is read and written."""
import io
import json
import keyword
import random
import resource
import signal
import sys
import time
import tokenize
import warnings

SWAPS = {
    "<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], ">=": [">"], "==": ["!="], "!=": ["=="],
    "+": ["-"], "-": ["+"], "*": ["+"], "//": ["%"], "%": ["//"], "+=": ["-=", "="], "-=": ["+=", "="],
    "and": ["or"], "or": ["and"], "not": [""], "True": ["False"], "False": ["True"],
    "break": ["continue"], "continue": ["break", "pass"], "elif": ["if"], "while": ["if"],
    "min": ["max"], "max": ["min"], "any": ["all"], "all": ["any"], "popleft": ["pop"],
}
# A run is endless once it takes this many times as long as the right program, and so many seconds more.
SLOWDOWN, SPARE_SECONDS = 20, 0.05
MEMORY_BYTES = 1 << 30


class TimeIsUp(BaseException):
    pass


def time_is_up(*_):
    raise TimeIsUp


def replacements(token, names_on_line):
    if token.type == tokenize.NUMBER and token.string.isdigit():
        return [str(int(token.string) + by) for by in (1, -1)]
    if token.string in names_on_line:
        # The next variable on its line, as when a row is taken for a column.
        after = names_on_line[(names_on_line.index(token.string) + 1) % len(names_on_line)]
        return [after] if after != token.string else []
    return SWAPS.get(token.string, [])


def mutants_of(source):
    """Yields a description and the compiled program for each change that compiles."""
    lines = source.splitlines(keepends=True)
    tokens = list(tokenize.generate_tokens(io.StringIO(source).readline))
    names = {}
    for token, after in zip(tokens, tokens[1:]):
        if token.type == tokenize.NAME and not keyword.iskeyword(token.string) and after.string not in ("(", ".", "["):
            names.setdefault(token.start[0], {})[token.string] = True
    for token in tokens:
        (row, start), (_, end) = token.start, token.end
        for new in replacements(token, list(names.get(row, {}))):
            line = lines[row - 1][:start] + new + lines[row - 1][end:]
            try:
                code = compile("".join([*lines[: row - 1], line, *lines[row:]]), "main.py", "exec")
            except SyntaxError:
                continue
            yield f"line {row}, {token.string} -> {new}: {line.strip()}", code


def passes(code, case, seconds):
    text, answer = case
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(text.encode())), io.StringIO()
    try:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
            exec(code, {"__name__": "__main__"})
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except SystemExit as stop:
        if stop.code:
            return False
    except (Exception, TimeIsUp):
        return False
    return sys.stdout.getvalue().split() == answer.split()


def timed(right, cases):
    """Pairs each case with its time limit, the quickest first."""
    limits = []
    for case in cases:
        start = time.thread_time()
        if not passes(right, case, 0):
            sys.exit("the textbook solution fails on\n" + case[0])
        limits.append((SLOWDOWN * (time.thread_time() - start) + SPARE_SECONDS, case))
    return sorted(limits)


def first_failure(code, cases):
    return next((case for seconds, case in cases if not passes(code, case, seconds)), None)


def main():
    job = json.load(sys.stdin)
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGVTALRM, time_is_up)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    right = compile(job["source"], "main.py", "exec")
    suite, others = timed(right, job["suite"]), timed(right, job["random"])
    mutants = list(mutants_of(job["source"]))
    mutants = random.Random(1).sample(mutants, min(len(mutants), job["mutants"]))
    caught, missed = 0, []
    for change, code in mutants:
        if first_failure(code, suite):
            caught += 1
        elif case := first_failure(code, others):
            missed.append({"change": change, "input": case[0]})
    json.dump({"mutants": len(mutants), "caught": caught, "missed": missed}, sys.__stdout__)


main()
