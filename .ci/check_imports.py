"""Check that no modules import each other in a circle, and that no benchmark is imported.

Imports inside functions and under TYPE_CHECKING count. It reads the `gridiron` that Python would
import, which must be laid out as it installs: see .ci/run.
"""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp

BENCHMARKS = "gridiron.tools.benchmarks"


def check_circles(graph: grimp.ImportGraph) -> None:
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        circle = "\n  imports ".join(reversed(error.args[1]))
        sys.exit(f"These modules import each other in a circle:\n{circle}")
    print(f"There is no circle among the {len(imports)} modules.")


def check_benchmarks(graph: grimp.ImportGraph) -> None:
    if importers := sorted(graph.find_downstream_modules(BENCHMARKS, as_package=True)):
        sys.exit(f"The benchmarks are not in the wheel, but {', '.join(importers)} need them.")


if __name__ == "__main__":
    graph = grimp.build_graph("gridiron", cache_dir=None)
    check_circles(graph)
    check_benchmarks(graph)
