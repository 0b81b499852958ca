"""How numba sees the engine's dataclasses and lists: as plain pointers into NumPy records.

numba's own record type works too, but wraps every nested list in a counted array and must assume
that any write changes any field. Without those, the loop compiles sooner and runs faster.
"""

import copy
import operator
from collections.abc import Sequence
from dataclasses import is_dataclass
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_global
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    overload_method,
    register_model,
    type_callable,
)

from gridiron.tools.compile.records import Parameter, record_type, stored_fields

ADDRESS = ir.IntType(8).as_pointer()
WORD = ir.IntType(64)


class Struct(types.Type):  # type: ignore[misc]
    """The address of a dataclass's record."""

    def __init__(self, kind: type) -> None:
        self.kind = kind
        super().__init__(f"{kind.__module__}.{kind.__name__}")


class Entries(types.Type):  # type: ignore[misc]
    """The address and length of a list. An index outside it raises, a negative one too."""

    def __init__(self, entry: type) -> None:
        self.entry = entry
        super().__init__(f"list[{entry.__module__}.{entry.__name__}]")


@register_model(Struct)
class StructModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Struct) -> None:
        super().__init__(manager, kind, ADDRESS)


@register_model(Entries)
class EntriesModel(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Entries) -> None:
        super().__init__(manager, kind, [("start", types.voidptr), ("length", types.int64)])


@cache
def compiled_type(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        return Entries(get_args(get_args(hint)[0])[0])
    if isinstance(hint, type) and is_dataclass(hint):
        return Struct(hint)
    return types.boolean if hint is bool else types.int64


def _list(builder: Any, start: Any, length: Any) -> Any:
    return cgutils.pack_struct(builder, [start, length])


def _label(builder: Any, instruction: Any, place: str) -> None:
    """Tell LLVM that memory known by another label is never this memory."""
    node = builder.module.add_metadata
    kind = node([place, node(["gridiron"]), WORD(0)])
    instruction.set_metadata("tbaa", node([kind, kind, WORD(0)]))


def _read(context: Any, builder: Any, address: Any, hint: Any, place: str) -> Any:
    kind = compiled_type(hint)
    if isinstance(kind, Struct):
        return address
    if isinstance(kind, Entries):
        return _list(builder, address, WORD(get_args(hint)[1]))
    model = context.data_model_manager[kind]
    stored = builder.load(builder.bitcast(address, model.get_data_type().as_pointer()))
    _label(builder, stored, place)
    return model.from_data(builder, stored)


def _write(context: Any, builder: Any, address: Any, hint: Any, place: str, value: Any) -> None:
    """`value` is the type of what is written, and the thing itself."""
    kind = compiled_type(hint)
    written = context.cast(builder, value[1], value[0], kind)
    if isinstance(kind, Struct):
        cgutils.raw_memmove(builder, address, written, WORD(record_type(hint).itemsize), 1)
        return
    if isinstance(kind, Entries):
        start, length = cgutils.unpack_tuple(builder, written, 2)
        with cgutils.if_unlikely(
            builder, builder.icmp_signed("!=", length, WORD(get_args(hint)[1]))
        ):
            context.call_conv.return_user_exc(builder, ValueError, ("the lists differ in length",))
        cgutils.raw_memmove(builder, address, start, WORD(record_type(hint).itemsize), 1)
        return
    stored = context.data_model_manager[kind].as_data(builder, written)
    _label(
        builder, builder.store(stored, builder.bitcast(address, stored.type.as_pointer())), place
    )


def _field(builder: Any, struct: Struct, address: Any, name: str) -> tuple[Any, Any, str]:
    offset = WORD(record_type(struct.kind).fields[name][1])  # type: ignore[index]
    place = builder.gep(address, [offset], inbounds=True)
    return place, stored_fields(struct.kind)[name], f"{struct.name}.{name}"


def _entry(context: Any, builder: Any, signature: Any, values: Any) -> tuple[Any, Any, str]:
    entries = signature.args[0]
    start, length = cgutils.unpack_tuple(builder, values[0], 2)
    index = context.cast(builder, values[1], signature.args[1], types.int64)
    with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", index, length)):
        context.call_conv.return_user_exc(builder, IndexError, ("list index out of range",))
    offset = builder.mul(index, WORD(record_type(entries.entry).itemsize))
    return builder.gep(start, [offset], inbounds=True), entries.entry, entries.name


@infer_getattr
class FieldTypes(AttributeTemplate):  # type: ignore[misc]
    key = Struct

    def generic_resolve(self, struct: Struct, name: str) -> Any:
        hint = stored_fields(struct.kind).get(name)
        return hint and compiled_type(hint)


@lower_getattr_generic(Struct)  # type: ignore[untyped-decorator]
def get_field(context: Any, builder: Any, struct: Struct, address: Any, name: str) -> Any:
    return _read(context, builder, *_field(builder, struct, address, name))


@lower_setattr_generic(Struct)  # type: ignore[untyped-decorator]
def set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    field = _field(builder, signature.args[0], values[0], name)
    _write(context, builder, *field, (signature.args[1], values[1]))


@infer_global(operator.getitem)
@infer_global(operator.setitem)
class EntryTypes(AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, _: Any) -> Any:
        if not isinstance(arguments[0], Entries):
            return None
        entry = compiled_type(arguments[0].entry)
        if len(arguments) == 2:
            return entry(arguments[0], types.int64)
        return types.none(arguments[0], types.int64, entry)


@lower_builtin(operator.getitem, Entries, types.Integer)  # type: ignore[untyped-decorator]
def get_entry(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _read(context, builder, *_entry(context, builder, signature, values))


@lower_builtin(operator.setitem, Entries, types.Integer, types.Any)  # type: ignore[untyped-decorator]
def set_entry(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    entry = _entry(context, builder, signature, values)
    _write(context, builder, *entry, (signature.args[2], values[2]))
    return context.get_dummy_value()


# `len` of a list; and `copy`, which has nothing to do since storing a record or a list copies it.
type_callable(len)(lambda _: lambda value: types.int64 if isinstance(value, Entries) else None)
lower_builtin(len, Entries)(lambda _, builder, __, values: builder.extract_value(values[0], 1))
for _copy in (copy.copy, copy.deepcopy):
    type_callable(_copy)(
        lambda _: lambda value: value if isinstance(value, Struct | Entries) else None
    )
    for _kind in (Struct, Entries):
        lower_builtin(_copy, _kind)(lambda _, __, ___, values: values[0])


def arguments_of(parameters: Sequence[Parameter]) -> Any:
    """A compiled function that takes a tuple of arrays of bytes for these arguments."""
    kinds = types.Tuple([(Entries if many else Struct)(kind) for kind, many in parameters])

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        arguments = []
        for at, (kind, many) in enumerate(parameters):
            memory = builder.extract_value(values[0], at)
            array = context.make_array(signature.args[0].dtype)(context, builder, memory)
            start = builder.bitcast(array.data, ADDRESS)
            length = builder.udiv(array.nitems, WORD(record_type(kind).itemsize))
            arguments.append(_list(builder, start, length) if many else start)
        return context.make_tuple(builder, kinds, arguments)

    return intrinsic(lambda _, memory: (kinds(memory), build))


def _count_ones(_: Any, value: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, bits: builder.ctpop(bits[0])


# The engine counts the bits of sets of cards, which are never negative.
_ones = intrinsic(_count_ones)
overload_method(types.Integer, "bit_count")(lambda value: lambda value: _ones(value))
