"""Field and curve arithmetic as source, and kernels of the caller's own on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self, TypeAlias

import numpy as np

from . import _native
from ._buffer import Resident, span_of
from ._checks import constant, flag, instance, integer, listed, text, unsigned, wrong_type
from ._context import Context, Resource
from ._curve import Curve, Group
from ._lock import ProcessLock

_U32 = 2**32 - 1
_LANGUAGES = {
    "cuda": _native.CUDA,
    "opencl": _native.OPENCL,
    "hip": _native.HIP,
    "metal": _native.METAL,
    "cpp": _native.CPP,
}
_ASSEMBLIES = {
    "default": _native.ASSEMBLY_DEFAULT,
    "none": _native.ASSEMBLY_NONE,
    "ptx": _native.ASSEMBLY_PTX,
    "x86": _native.ASSEMBLY_X86,
}


def _options(fft: bool, multiexp: bool, inline_products: bool) -> int:
    return (
        _native.WITH_FFT * flag("fft", fft)
        | _native.WITH_MULTIEXP * flag("multiexp", multiexp)
        | _native.INLINE_PRODUCTS * flag("inline_products", inline_products)
    )


class Source(Resource):
    """Fields and curves, followed by the caller's text. Under the name N, types and functions begin with N_."""

    def __init__(self) -> None:
        self._lock = ProcessLock()  # the library's source has none
        _native.source_create(self)

    def add_field(
        self,
        modulus: int,
        *,
        name: str = "",
        u_squared: int | None = None,
        fft: bool = False,
        inline_products: bool = False,
    ) -> Self:
        """A prime field of at most 768 bits, or its extension by the root of `u_squared`."""
        prime = unsigned("modulus", modulus, 2**768 - 1, 3)
        square = None if u_squared is None else text("u_squared", str(integer("u_squared", u_squared) % prime))
        options = _options(fft, False, inline_products)
        with self._lock.intact("source"):
            _native.source_add_field(self, text("name", name), text("modulus", str(prime)), square, options)
        return self

    def add_curve(
        self,
        curve: Curve,
        *,
        name: str = "",
        group: Group = "g1",
        fft: bool = False,
        multiexp: bool = False,
        inline_products: bool = False,
    ) -> Self:
        code, options = instance("curve", curve, Curve)._group(group), _options(fft, multiexp, inline_products)
        with self._lock.intact("source"):
            _native.source_add_curve(self, text("name", name), curve, code, options)
        return self

    def append(self, code: str) -> Self:
        """The caller's functions and kernels."""
        with self._lock.intact("source"):
            _native.source_append(self, text("code", instance("code", code, str)))
        return self

    def emit(
        self,
        language: Literal["cuda", "opencl", "hip", "metal", "cpp"],
        *,
        limb_bits: int = 0,
        assembly: Literal["default", "none", "ptx", "x86"] = "default",
    ) -> str:
        """One text that compiles alone."""
        target = {
            "language": constant("language", language, _LANGUAGES),
            "limb_bits": unsigned("limb_bits", limb_bits, 64),
            "assembly": constant("assembly", assembly, _ASSEMBLIES),
        }
        with self._lock.intact("source"):
            return _native.source_emit(self, target)


@dataclass(frozen=True)
class SharedMemory:
    """A kernel's argument: this many bytes for each group."""

    size: int


Argument: TypeAlias = Resident | SharedMemory | int | np.uint32 | np.uint64


def _argument(name: str, value: object) -> dict[str, object]:
    if span := span_of(value):
        return {"kind": _native.ARGUMENT_GLOBAL, "buffer": span.buffer, "value": span.offset}
    if isinstance(value, SharedMemory):
        return {"kind": _native.ARGUMENT_SHARED, "value": unsigned(name, value.size, _U32)}
    if isinstance(value, np.uint64):
        return {"kind": _native.ARGUMENT_U64, "value": int(value)}
    if isinstance(value, int | np.uint32):
        return {"kind": _native.ARGUMENT_U32, "value": unsigned(name, value, _U32)}
    raise wrong_type(name, "a Buffer, SharedMemory, an int or a numpy.uint64", value)


class Program(Resource):
    """A source, compiled for a context's device. A kernel is native code: keeping inside its buffers is up to it."""

    def __init__(self, context: Context, source: Source) -> None:
        with instance("source", source, Source)._lock.intact("source"):
            _native.program_create(context, source, self)

    def group_size(self, kernel: str, wanted: int = 256) -> int:
        """The largest power of two, up to `wanted`, that the kernel's groups can have. On the CPU it is 1."""
        size = np.zeros(1, np.uint32)
        _native.program_group_size(self, text("kernel", kernel), unsigned("wanted", wanted, _U32, 1), size)
        return int(size[0])

    def launch(self, kernel: str, groups: int, group_size: int, arguments: Sequence[Argument]) -> None:
        """Runs a kernel and waits for it. The arguments are those after its Lane: an int is a u32."""
        given = [
            _argument(f"arguments[{i}]", value) for i, value in enumerate(listed("arguments", arguments, "a list"))
        ]
        shape = unsigned("groups", groups, _U32), unsigned("group_size", group_size, _U32, 1)
        _native.program_launch(self, text("kernel", kernel), *shape, given, len(given))

    def run(self, kernel: str, lanes: int, arguments: Sequence[Argument]) -> None:
        """Launches at least that many lanes."""
        size = self.group_size(kernel)
        self.launch(kernel, -(-unsigned("lanes", lanes, 2**31 - 1) // size), size, arguments)
