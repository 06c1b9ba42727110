from collections.abc import Callable
from typing import Any

KZG_POINTS_BYTES: int
SHA256_STREAM_BYTES: int
BIP324_CIPHER_BYTES: int

class DeviceError(RuntimeError): ...

class Handle:
    def close(self) -> None: ...

# The functions of the C interface. python/src/arguments.hpp says what they take.
def __getattr__(name: str) -> Callable[..., Any]: ...
