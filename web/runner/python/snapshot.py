"""Restores the interpreter's state after each run. Modules stay imported, as importing is slow."""

import builtins
import gc
import sys
from os import environ
from types import ModuleType

import noripan_missing as missing

# A program may have replaced any built-in, so this module has its own.
globals().update({name: value for name, value in vars(builtins).items() if not name.startswith("_")})

real_import = builtins.__import__
modules = sys.modules
IMMUTABLE_TYPE = 1 << 8
IMPORT_STATE = ("modules", "path_importer_cache")

# The original state, recorded when each object is first seen.
namespaces = {}
classes = {}
containers = []
known_modules = {}
examined = set()
settings = []


def install():
    builtins.__import__ = watching_import
    for get, put in (
        (sys.get_int_max_str_digits, sys.set_int_max_str_digits),
        (sys.gettrace, sys.settrace),
        (sys.getprofile, sys.setprofile),
        (gc.get_threshold, lambda values: gc.set_threshold(*values)),
        (gc.isenabled, lambda _: gc.enable()),
        (environ._data.copy, lambda data: refill(environ._data, data)),
    ):
        settings.append((get, put, get()))
    examine(sys)
    update()


def watching_import(name, globals=None, locals=None, fromlist=(), level=0):
    is_programs = globals is None or globals.get("__name__") == "__main__"
    if not is_programs:
        return real_import(name, globals, locals, fromlist, level)
    try:
        module = real_import(name, globals, locals, fromlist, level)
    except ModuleNotFoundError as error:
        if error.name not in missing.MODULES:
            raise
        return missing.stand_in(name, fromlist or ())
    imported = modules.get(name)
    if type(imported) is ModuleType and imported not in examined and name != "__main__":
        remember_modules()
        examine(imported)
    missing.add_members(module, name, fromlist or ())
    return module


def remember_modules():
    for name in modules.keys() - known_modules.keys():
        module = known_modules[name] = modules[name]
        if type(module) is ModuleType and not name.startswith(("noripan_", "__main__")):
            namespaces.setdefault(module, vars(module).copy())


def examine(module):
    """Records the classes and containers of a module that the program has imported."""
    examined.add(module)
    for name, value in vars(module).items():
        if name.startswith("_") or name in IMPORT_STATE:
            continue
        if isinstance(value, type) and not value.__flags__ & IMMUTABLE_TYPE:
            classes.setdefault(value, dict(vars(value)))
        elif type(value) in (list, dict, set):
            containers.append((value, value.copy()))


def differs(now, then):
    try:
        return now != then
    except Exception:
        return True


def refill(container, content):
    container.clear()
    (container.extend if type(container) is list else container.update)(content)


def restore():
    for get, put, value in settings:
        if get() != value:
            put(value)
    for module, then in namespaces.items():
        if differs(module.__dict__, then):
            restore_module(module, then)
    for owner, then in classes.items():
        if differs(owner.__dict__, then):
            restore_class(owner, then)
    for container, then in containers:
        if differs(container, then):
            refill(container, then)
    for name in modules.keys() - known_modules.keys():
        if getattr(modules[name], "__spec__", None) is None:
            del modules[name]
    modules.update(known_modules)
    if "random" in modules:
        modules["random"].seed()


def restore_module(module, then):
    now = module.__dict__
    for name in now.keys() - then.keys():
        # A submodule is attached to its package only once.
        if now[name] is modules.get(f"{then['__name__']}.{name}", then):
            then[name] = now[name]
        else:
            del now[name]
    now.update(then)


def restore_class(owner, then):
    now = vars(owner)
    for name in now.keys() - then.keys():
        type.__delattr__(owner, name)
    for name, value in then.items():
        if now.get(name, then) is not value:
            type.__setattr__(owner, name, value)


def update():
    """Records newly imported modules, and freezes what survived the run so that the collector skips it."""
    remember_modules()
    gc.freeze()
