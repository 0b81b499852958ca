"""Having LLVM optimise the engine and emit its machine code once, and not once for each function.

numba finishes every function as though it could be called alone, although each of ours is only ever
used inside an entry point. This reaches into numba's private API, as `cache` does, which is why
pyproject.toml bounds numba's version from above.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from llvmlite import ir
from numba.core import codegen, registry
from numba.core.compiler_lock import global_compiler_lock

from gridiron.tools.compile.inlining import kept_apart
from gridiron.tools.compile.passes import optimise
from gridiron.tools.compile.share_done import ShareDone


class _Part(codegen.JITCodeLibrary):  # type: ignore[misc]
    """One function's LLVM code, which is left as it is until a whole is made of it."""

    def add_ir_module(self, module: Any) -> None:
        function = next(each for each in module.functions if each.blocks)
        steps = [step for block in function.blocks for step in block.instructions]
        self.symbol, self.size = function.name, len(steps)
        self.calls = [step.callee.name for step in steps if isinstance(step, ir.CallInstr)]
        super().add_ir_module(module)

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True
        self.on_step()


class _Whole(codegen.JITCodeLibrary):  # type: ignore[misc]
    """It links each part that it can reach, once."""

    def finalize(self) -> None:
        linked = self._linking_libraries
        for library in linked:
            if isinstance(library, _Part):
                linked += [each for each in library._linking_libraries if each not in linked]
        super().finalize()

    def _optimize_final_module(self) -> None:
        parts = {part.symbol: part for part in self._linking_libraries if isinstance(part, _Part)}
        apart = kept_apart(
            {symbol: part.size for symbol, part in parts.items()},
            {symbol: [to for to in part.calls if to in parts] for symbol, part in parts.items()},
        )
        for symbol in parts:
            function = self._final_module.get_function(symbol)
            function.linkage = "internal"
            function.add_function_attribute("noinline" if symbol in apart else "alwaysinline")
        optimise(self._final_module, self._codegen._tm)
        self.on_step()


@contextmanager
def linking_once(whole: str, parts: Collection[str], share: ShareDone) -> Iterator[None]:
    """While this lasts, the functions named in `parts` get machine code only inside `whole`."""
    generator = registry.cpu_target.target_context.codegen()
    create_other, set_env = generator.create_library, generator.set_env

    def create_library(name: str, **options: Any) -> Any:
        if name == whole:
            library = _Whole(generator, name, **options)
            library.on_step = lambda: share.optimised(parts)
        elif name in parts:
            library = _Part(generator, name, **options)
            library.on_step = lambda: share.translated(name)
        else:
            library = create_other(name, **options)
        return library

    def set_env_if_emitted(name: str, env: Any) -> None:
        if generator._engine.is_symbol_defined(name):
            set_env(name, env)

    with global_compiler_lock:
        generator.create_library, generator.set_env = create_library, set_env_if_emitted
        try:
            yield
        finally:
            del generator.create_library, generator.set_env
