"""`python -m tests.core.import_alone PACKAGE...` fails unless each module can be the first to be imported.

A new interpreter for each would take minutes. So one process loads the modules in the order of their imports.
Only among those that lead to one another can the order matter, and each of these is tried first in a fork.
"""

import importlib
import os
import sys
import traceback
from functools import cache

import grimp

RUN_BY_ALEMBIC = "lanewise_server.migrations.env"


def main(packages):
    graph = grimp.build_graph(*packages, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}

    @cache
    def reached(start):
        """All that importing it may load. A module's package is loaded before it."""
        found, pending = set(), [start]
        while pending:
            if (module := pending.pop()) and module not in found:
                found.add(module)
                pending += [*imports[module], module.rpartition(".")[0]]
        return frozenset(found)

    circles = {}
    for module in sorted(graph.modules - {RUN_BY_ALEMBIC}):
        circles.setdefault(reached(module), []).append(module)
    for _, circle in sorted(circles.items(), key=lambda item: len(item[0])):
        assert sys.modules.keys().isdisjoint(circle)
        if failed := [module for module in circle[1:] if not imports_in_a_fork(module)]:
            sys.exit(f"cannot be imported first: {', '.join(failed)}")
        for module in circle:
            importlib.import_module(module)


def imports_in_a_fork(module):
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        importlib.import_module(module)
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1:])
