"""A run's standard streams, and the files that it names: any that it reads holds the input."""

import builtins
import codecs
import io
import os
import sys

from noripan_host import open_to_read, open_to_write

INPUT = "/tmp/input"
LIBRARY = "/lib/"

real_open = io.open
# A program may close the descriptors 1 and 2.
outputs = {1: os.dup(1), 2: os.dup(2)}
opened = []


class Written(io.RawIOBase):
    def __init__(self, path):
        self.name = path
        self.send = open_to_write(path)
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def writable(self):
        return True

    def write(self, data):
        self.send(self.decode(bytes(data)))
        return len(data)


def open_any(file, mode="r", *args, **options):
    path = None if isinstance(file, int) else os.fsdecode(file)
    if path is None or path.startswith(LIBRARY):
        stream = real_open(file, mode, *args, **options)
    elif "r" in mode or not {*"wax"} & {*mode}:
        open_to_read(path)
        stream = real_open(INPUT, mode, *args, **options)
    else:
        stream = io.BufferedWriter(Written(path))
        if "b" not in mode:
            stream = io.TextIOWrapper(stream, "utf-8")
    opened.append(stream)
    return stream


def install():
    builtins.open = io.open = open_any
    # Every path gives the input, so the folder does not matter.
    os.chdir = lambda path: None


def begin(text):
    for number, kept in outputs.items():
        os.dup2(kept, number)
    # A file, not a pipe: programs ask for its size.
    number = os.open(INPUT, os.O_RDWR | os.O_CREAT | os.O_TRUNC)
    os.write(number, text.encode())
    os.lseek(number, 0, os.SEEK_SET)
    if number != 0:
        os.dup2(number, 0)
        os.close(number)
    sys.stdin = sys.__stdin__ = open_any(0, encoding="utf-8", closefd=False)
    # Line-buffered, so that a stopped run still shows its output.
    sys.stdout = sys.__stdout__ = open_any(1, "w", 1, "utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open_any(2, "w", 1, "utf-8", "backslashreplace", closefd=False)


def print_error(text):
    os.write(outputs[2], text.encode(errors="backslashreplace"))


def flush(*printers):
    call_on_each("flush", (*printers, *opened))


def end():
    # Left to the collector, one could close a descriptor of the next run.
    call_on_each("close", opened)
    opened.clear()


def call_on_each(method, streams):
    for stream in streams:
        try:
            getattr(stream, method)()
        except Exception:
            pass  # The program has closed it, or it is no stream.
