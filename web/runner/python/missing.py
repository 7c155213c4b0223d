"""What CPython 3.11 has on Linux and Pyodide lacks. Using it is not the program's fault, unlike a typo."""

import sys

from noripan_host import give_up

REMOVED_MODULES = """aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap nis
nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib""".split()
NOT_ON_LINUX = "_overlapped _scproxy _winapi _wmi msvcrt nt winreg winsound".split()
MODULES = {*sys.stdlib_module_names, *REMOVED_MODULES, "test"} - {*NOT_ON_LINUX}
# Some judges install these.
PACKAGES = "networkx numba numpy pandas scipy sortedcontainers sympy".split()

# Those that an editor may import by mistake, or that a solution may call.
MEMBERS = {
    "ast": ("Bytes", "Ellipsis", "NameConstant", "Num", "Str"),
    "locale": ("format", "resetlocale"),
    "os": ("link", "nice", "sched_getaffinity"),
    "re": ("T", "TEMPLATE", "template"),
    "signal": ("alarm", "setitimer"),
    "time": ("thread_time", "thread_time_ns", "tzset"),
    "token": ("ASYNC", "AWAIT"),
    "tokenize": ("ASYNC", "AWAIT"),
}

OPERATORS = "add sub mul truediv floordiv mod pow and or xor lshift rshift".split()
USES = """call bool int float index neg str repr format hash eq ne lt le gt ge len iter contains getitem setitem
enter exit mro_entries instancecheck""".split()

# The missing modules that this run has imported with *.
starred = []


class Halt(BaseException):
    """Ends a run for a reason that the Worker knows."""


class Missing:
    """Editors add imports that are never used, so this ends the run only when something is done with it."""

    __all__ = ()

    def __init__(self, name):
        self.__name__ = name

    def __getattr__(self, member):
        return Missing(f"{self.__name__}.{member}")

    def _use(self, *_args, **_options):
        give_up(self.__name__)
        raise Halt


for method in (*USES, *OPERATORS, *(f"r{name}" for name in OPERATORS)):
    setattr(Missing, f"__{method}__", Missing._use)


def stand_in(name, fromlist):
    """Returns the placeholder for a missing module."""
    if "*" in fromlist:
        starred.append(name)
    return Missing(name if fromlist else name.partition(".")[0])


def add_members(module, name, fromlist):
    for member in MEMBERS.get(name, ()):
        if member in fromlist and member not in module.__dict__:
            module.__dict__[member] = Missing(f"{name}.{member}")


def name_behind(error):
    """The missing module or member that caused an error, if one did."""
    if isinstance(error, ModuleNotFoundError):
        return error.name if error.name in MODULES or error.name in PACKAGES else None
    if isinstance(error, AttributeError) and isinstance(error.obj, type(sys)):
        module = error.obj.__name__
        return f"{module}.{error.name}" if error.name in MEMBERS.get(module, ()) else None
    if type(error) is NameError and starred:
        return starred[0]
    return None
