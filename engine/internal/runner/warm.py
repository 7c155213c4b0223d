# Runs main.py once for each line of standard input, in a fork of this interpreter. See warm.go.
import os
import signal
import sys
import types

# Solutions import these, which takes longer than most runs.
import bisect, collections, copy, functools, gc, heapq, itertools, math


def serve():
    """Returns only in a fork, when that is to run the program."""
    status = 0
    while True:
        fork = os.fork()
        if fork == 0:
            seconds = os.read(0, 64)
            if not seconds:
                os.kill(os.getppid(), signal.SIGKILL)
                os._exit(0)
            # An endless loop must end even if noripan-judge is killed.
            signal.alarm(int(seconds))
            return
        os.setpgid(fork, fork)
        for stream in 1, 2:
            os.write(stream, b"\0noripan-ready %d %d\n" % (status, fork))
        status = os.waitpid(fork, 0)[1]
        status = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -1
        try:
            os.killpg(fork, signal.SIGKILL)
        except OSError:
            pass  # It left no child behind.


# Otherwise each fork would copy all that the collector looks at.
gc.freeze()
serve()
stdin = os.open("input.txt", os.O_RDONLY)
os.dup2(stdin, 0)
os.close(stdin)
sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", newline="\n", closefd=False)
sys.argv, sys.path[0] = ["main.py"], os.getcwd()
server, main = sys.modules["__main__"], types.ModuleType("__main__")
main.__file__, main.__builtins__ = os.path.abspath("main.py"), __builtins__
sys.modules["__main__"] = main
try:
    with open("main.py", "rb") as source:
        code = compile(source.read(), main.__file__, "exec")
    exec(code, main.__dict__)
except SystemExit:
    raise
except BaseException as error:
    error.__traceback__ = error.__traceback__.tb_next
    sys.excepthook(type(error), error, error.__traceback__)
    sys.exit(1)
