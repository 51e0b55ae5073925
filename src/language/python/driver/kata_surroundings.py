"""The names that a Python solution finds ready, as on LeetCode.

Run as a program, it writes down which module each name comes from in this version of Python. So a
solution waits only for the modules that it uses.
"""

from __future__ import annotations

import builtins
import json
import os
import sys
from types import CodeType, ModuleType
from typing import Any, Iterator

# Later modules win a clash: `Counter` must be the one from `collections`.
ON_DEMAND = ("string", "re", "datetime", "copy", "random", "statistics", "operator", "io", "json")
ALWAYS = ("typing", "collections", "itertools", "functools", "heapq", "bisect", "math")
SORTED = ("sortedcontainers", "SortedList", "SortedKeyList", "SortedDict", "SortedSet")
TABLE = os.path.join(os.path.dirname(os.path.abspath(__file__)), "ready_names.json")


class SitePackages:
    """Makes installed packages importable, the first time that one is asked for."""

    def find_spec(self, name: str, *_: object) -> Any:
        import importlib.util
        import site

        sys.meta_path.remove(self)
        site.main()
        return importlib.util.find_spec(name)


SITE_PACKAGES = SitePackages()


class Bisect(ModuleType):
    """`bisect` names both a module and a function in it."""

    def __call__(self, *args: Any, **options: Any) -> Any:
        return self.bisect_right(*args, **options)


def public_names(module: ModuleType) -> list[str]:
    return getattr(module, "__all__", [name for name in vars(module) if not name.startswith("_")])


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from names_in(inner)


def compiled(source: str, path: str) -> CodeType:
    """Annotations are not worked out, as from 3.14 on, so any Python takes `ListNode | None`."""
    flags = annotations.compiler_flag if sys.version_info < (3, 14) else 0
    code: CodeType = compile(source, path, "exec", flags, dont_inherit=True)
    return code


def module_of(code: CodeType) -> ModuleType:
    module = sys.modules["solution"] = ModuleType("solution")
    vars(module).update(surroundings(code), __file__=code.co_filename)
    exec(code, vars(module))
    return module


def surroundings(code: CodeType) -> dict[str, Any]:
    names: dict[str, Any] = {"exit": sys.exit, "quit": sys.exit}
    used = set(names_in(code))
    with open(TABLE, encoding="utf-8") as file:
        homes = json.load(file)
    for name in used.intersection(homes):
        module = __import__(homes[name])
        names[name] = module if name == homes[name] else getattr(module, name)
    for title in ALWAYS:
        module = __import__(title)
        for name in public_names(module):
            # A deprecated name may be listed, and warn when it is fetched.
            if name in vars(module) or name in used:
                names[name] = getattr(module, name)
        names[title] = module
    names["bisect"].__class__ = Bisect
    del names["pow"]
    node_classes = os.path.join(os.path.dirname(code.co_filename), "kata_nodes.py")
    if os.path.exists(node_classes):
        with open(node_classes, encoding="utf-8") as file:
            names["__name__"] = "solution"
            exec(file.read(), names)
            del names["__name__"]
    if SITE_PACKAGES not in sys.meta_path:
        sys.meta_path.append(SITE_PACKAGES)
    own = {inner.co_name for inner in code.co_consts if isinstance(inner, CodeType)}
    if used.intersection(SORTED) - own:
        names.update(sorted_containers())
    return names


def sorted_containers() -> dict[str, Any]:
    try:
        module = __import__(SORTED[0])
    except ImportError:
        return {}  # kata explains the NameError, if one comes
    return {name: getattr(module, name, module) for name in SORTED}


def allow_recursion(depth: int) -> None:
    """Python 3.12 and 3.13 count the calls that pass through C, as those of `cache` do, apart.

    They stop at a fixed number, and offer no way to raise it. So the counter is looked for in the
    thread's state, as the one number that a call of `Py_LeaveRecursiveCall` raises.
    """
    sys.setrecursionlimit(depth)
    if sys.version_info[:2] not in ((3, 12), (3, 13)):
        return
    try:
        import ctypes
    except ImportError:
        return
    api = ctypes.pythonapi
    api.PyThreadState_Get.restype = ctypes.c_void_p
    state = (ctypes.c_int * 32).from_address(api.PyThreadState_Get())
    before = state[:]
    for _ in range(7):
        api.Py_LeaveRecursiveCall()
    raised = [at for at, (old, new) in enumerate(zip(before, state[:])) if new == old + 7]
    if len(raised) == 1:
        state[raised[0]] = 4 * depth


def class_named(name: str, names: dict[str, Any]) -> Any:
    """It may stand inside another class."""
    outer = [value for value in names.values() if isinstance(value, type)]
    inner = [vars(holder)[name] for holder in outer if name in vars(holder)]
    return names.get(name, inner[-1] if inner else None)


def write_table() -> None:
    titles = ("sys", *ON_DEMAND)
    homes = {name: title for title in titles for name in public_names(__import__(title))}
    homes.update({title: title for title in (*titles, "os")})
    with open(TABLE, "w", encoding="utf-8") as file:
        json.dump({name: homes[name] for name in homes if not hasattr(builtins, name)}, file)


if __name__ == "__main__":
    write_table()
