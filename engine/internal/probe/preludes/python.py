# Runs on a line of its own before the program, with its own globals.
import atexit
import os
import sys
from collections import deque

ATOMS = {int, bool, str, float, type(None)}
DEEPEST = 5
module = sys._getframe(1)
stream = sys.stderr
unsent, scopes, costs = [], {}, {}
statements = sent = cells = 0
previous = None


class Anything:
    def __eq__(self, other):
        return True


ANYTHING = Anything()


class Fields:
    """A copy of an object, which equals any object with the same fields."""

    def __init__(self, fields):
        self.fields = fields

    def __eq__(self, other):
        return self.fields == fields_of(other)


def fields_of(value):
    kind = type(value)
    if kind.__module__ != "__main__" or isinstance(value, type):
        return None
    return getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}


def copy(value, depth):
    """Comparing with a copy is far quicker than writing the value out again."""
    global cells
    if type(value) in ATOMS:
        return value
    if depth == DEEPEST or cells > MOST_VALUE_BYTES:
        return ANYTHING
    for kind in (list, tuple, deque, set):
        if isinstance(value, kind):
            cells += len(value)
            is_flat = kind is set or ATOMS.issuperset(map(type, value))
            return kind(value if is_flat else [copy(item, depth + 1) for item in value])
    if isinstance(value, dict):
        cells += len(value)
        return {key: copy(item, depth + 1) for key, item in value.items()}
    fields = fields_of(value)
    return Fields(copy(fields, depth)) if fields else ANYTHING


def show(value):
    kind = type(value)
    if kind is int:
        return str(value) if abs(value) < 1 << 60 else "_"
    if kind is bool or kind is float and value.is_integer():
        return show(int(value))
    if kind is str:
        value = [int(char) if "0" <= char <= "9" else ord(char) for char in value[: LONGEST + 1]]
    elif kind is Fields:
        return "{" + " ".join([f"{name}:{show(item)}" for name, item in value.fields.items()]) + "}"
    elif kind is dict:
        return "(" + " ".join([f"{show(key)} {show(item)}" for key, item in value.items()]) + ")"
    elif not isinstance(value, (list, tuple, deque, set)):
        return "_"
    items = list(value)
    return "[" + " ".join(map(show, items[:LONGEST])) + (" ~]" if len(items) > LONGEST else "]")


def look(prefix, variables):
    global cells
    known = scopes.setdefault(prefix, {})
    for name, value in variables.items():
        if name in known and (known[name] is value or known[name] == value):
            continue
        cells = 0
        kept = copy(value, 0)
        if kept is ANYTHING:
            known[name] = value if callable(value) or type(value) is type(sys) else kept
            continue
        text, full = show(kept), prefix + name
        costs[full] = costs.get(full, 0) + max(len(text), cells // 8)
        if costs[full] > MOST_VARIABLE_BYTES or cells > MOST_VALUE_BYTES:
            kept, text = ANYTHING, "!"
        known[name] = kept
        unsent.append(f"{full}={text}")


def send():
    global sent
    text = "".join([f"\x1e{report}\n" for report in unsent])
    unsent.clear()
    sent += len(text)
    stream.write(text)


def stop():
    global module
    module = None
    sys.settrace(None)
    send()
    stream.flush()


def trace(frame, event, _):
    global statements, previous
    code = frame.f_code
    # A comprehension is part of its line.
    if module is None or frame.f_globals is not module.f_globals or code.co_name[0] == "<" and frame is not module:
        return None
    place = frame, frame.f_lineno
    if event == "return" or event == "line" and place != previous:
        look("", frame.f_globals)
        if frame is not module:
            look(code.co_name + ":", frame.f_locals)
        if event == "line":
            previous = place
            statements += 1
            unsent.append(frame.f_lineno - 1)
        if len(unsent) > 100:
            send()
        if statements > MOST_STATEMENTS or sent > MOST_BYTES:
            unsent.append("!")
            stop()
            if QUITS:
                os._exit(0)
    return trace


for name in module.f_globals:
    scopes.setdefault("", {})[name] = ANYTHING
atexit.register(stop)
sys.settrace(trace)
module.f_trace = trace
