"""The bundle's program: the `gridiron` command, and the Python of its own child processes.

The worker, the compiler and loky each start `sys.executable` with `-c` or `-m`. Answering those as
Python does means that none of them has to know that it is in a bundle.
"""

import io
import os
import platform
import runpy
import sys
from itertools import dropwhile


def use_the_engine_that_was_built() -> None:
    """It is compiled for the oldest processor that NumPy runs on, and so suits them all."""
    if "NUMBA_CPU_NAME" not in os.environ:
        is_x86 = platform.machine().lower() in ("x86_64", "amd64")
        os.environ["NUMBA_CPU_NAME"] = "x86-64-v2" if is_x86 else "generic"
        # Otherwise numba adds every feature of the processor that it finds itself on.
        os.environ["NUMBA_CPU_FEATURES"] = "+sse2" if is_x86 else ""


def is_python_flag(argument: str) -> bool:
    """multiprocessing passes on its parent's, such as -B, which the bundle has of itself."""
    return argument in ("-B", "-E", "-I", "-P", "-S", "-s")


def main() -> None:
    use_the_engine_that_was_built()
    # Where this is set, loky starts its processes on Windows in a way that cannot work.
    vars(sys)["frozen"] = False
    match list(dropwhile(is_python_flag, sys.argv[1:])):
        case ["-c", code, *arguments]:
            sys.argv = ["-c", *arguments]
            exec(code, vars(sys.modules["__main__"]))
            # The bundle's loader flushes standard output last of all, and loky's tracker closes it.
            if sys.stdout.closed:
                vars(sys).update(dict.fromkeys(("stdout", "__stdout__"), io.StringIO()))
        case ["-m", module, *arguments]:
            sys.argv = [module, *arguments]
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case _:
            from gridiron import cli

            cli.main()


if __name__ == "__main__":
    main()
