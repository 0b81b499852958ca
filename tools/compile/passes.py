"""The passes of numba and of LLVM that the engine goes through. The others cost it only time."""

from typing import Any

from llvmlite import binding
from numba.core import compiler, typed_passes, untyped_passes

# These serve `with`, closures, array expressions and reference counts: the engine has none.
UNUSED = (
    untyped_passes.WithLifting,
    untyped_passes.InlineClosureLikes,
    typed_passes.NopythonRewrites,
    typed_passes.IRLegalization,
)


class PlainPipeline(compiler.CompilerBase):  # type: ignore[misc]
    """How numba compiles one function of the engine."""

    def define_pipelines(self) -> list[Any]:
        pipeline = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        pipeline.passes[:] = [step for step in pipeline.passes if step[0] not in UNUSED]
        pipeline.finalize()
        return [pipeline]


def optimise(module: Any, machine: Any) -> None:
    """Tidy each function while there is one copy of it, and then inline and optimise them all."""
    options = binding.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = options.slp_vectorization = False
    tidying = binding.create_new_module_pass_manager()
    tidying.add_sroa_pass()
    tidying.add_simplify_cfg_pass()
    tidying.add_instruction_combine_pass()
    tidying.add_simplify_cfg_pass()
    tidying.run(module, binding.create_pass_builder(machine, options))
    builder = binding.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
