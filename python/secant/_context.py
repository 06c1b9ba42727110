"""Devices and contexts."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from . import _native
from ._checks import flag, text, unsigned


class Resource:
    """Holds an object of the library until it is closed or collected. Objects may be closed in any order and from any
    thread: running calls finish, and later ones raise ValueError."""

    _handle: _native.Handle

    def close(self) -> None:
        self._handle.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


@dataclass(frozen=True)
class Device:
    id: str  #: what selects it, such as "cuda:0"
    name: str
    driver: str
    problem: str  #: why it cannot be used; empty if it can
    caution: str  #: not empty if its back end has never run on its hardware
    memory: int
    compute_units: int
    is_gpu: bool


class MemoryUse(NamedTuple):
    cap: int
    used: int
    peak: int


def devices() -> list[Device]:
    """Each device, best first, and each back end that has none."""
    return [Device(*found) for found in _native.list_devices()]


class Context(Resource):
    """One device, with its kernels and tables. Share one among threads. The child of a fork must make its own.

    `device` is "cpu", "cuda" or "opencl", with an optional ":INDEX", or "gpu"; or several, as in "cuda:0,cuda:1" or
    "gpus". Without one, SECANT_DEVICE decides, or else the best is taken.
    `memory_cap` is in bytes; 0 means three quarters of the device's memory.
    """

    reason: str  #: why this device was taken

    def __init__(self, device: str = "", *, memory_cap: int = 0) -> None:
        _native.context_create(self, text("device", device), unsigned("memory_cap", memory_cap))
        found, self.reason, *_ = _native.context_describe(self)
        self._device = Device(*found)

    @property
    def device(self) -> Device:
        """Several are described as one."""
        return self._device

    @property
    def devices(self) -> list[Device]:
        """Each of them. One that failed, and whose work the others do, has a `problem`."""
        return [Device(*found) for found in _native.context_devices(self)]

    @property
    def memory(self) -> MemoryUse:
        return MemoryUse(*_native.context_describe(self)[2:])

    def check(self) -> None:
        """Checks the device against known answers. If one is wrong, this and all later calls raise DeviceError."""
        _native.context_check(self)

    def keep_on_device(self, keep: bool = True) -> None:
        """Has the device do even the small steps of pairings, which a GPU otherwise leaves to the CPU."""
        _native.context_keep_on_device(self, flag("keep", keep))

    def release_scratch(self) -> None:
        """Wipes and frees the scratch and staging memory that is kept between calls."""
        _native.scratch_release(self)
