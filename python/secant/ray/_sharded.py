"""An MSM whose bases stay on the workers."""

import itertools
from typing import Any, Self

import numpy as np
import ray

from .._buffer import Span
from .._checks import Array, flag, instance, unsigned
from .._context import Context
from .._curve import Curve, Group
from .._msm import Bases, msm
from .._operand import Operand, Points, Scalars, points_of, scalars_of
from ._workers import EVERY_GPU, Workers


class _Shard:
    """All its state comes from the arguments of its constructor, which Ray runs again after a failure."""

    def __init__(self, workers: Workers, curve: Curve, points: Array, first: int, **options: Any) -> None:
        self._curve, self._error = curve, None
        # Ray would restart an actor whose constructor raises, without end.
        try:
            self._context = workers._open()
            self._bases = Bases(self._context, curve, points, **options)
        except (ValueError, RuntimeError, MemoryError) as error:
            self._error = type(error)(f"in the shard that begins at point {first}: {error}")

    def check(self) -> None:
        if self._error is not None:
            raise self._error

    def sum(self, scalars: Array) -> Array:
        self.check()
        return msm(self._context, self._curve, scalars, self._bases)


def _on_host(operand: Operand) -> Array:
    if isinstance(operand.place, Span):
        raise TypeError(f"{operand.name}: they must be in host memory")
    return operand.place


class ShardedBases:
    """Points that are shared equally among the workers, and stay on their devices until this is closed."""

    def __init__(
        self,
        curve: Curve,
        points: Points,
        *,
        group: Group = "g1",
        precompute_bytes: int = 0,
        validate: bool = True,
        workers: Workers = EVERY_GPU,
    ) -> None:
        self._host = Context("cpu")
        rows = _on_host(
            points_of(self._host, curve, "points", points, instance("curve", curve, Curve).point_bytes(group))
        )
        options = {
            "group": group,
            "precompute_bytes": unsigned("precompute_bytes", precompute_bytes, 2**64 - 1),
            "validate": bool(flag("validate", validate)),
        }
        count = instance("workers", workers, Workers)._count()
        self._curve, self._group, self._count = curve, group, len(rows)
        self._ranges = list(itertools.pairwise(len(rows) * i // count for i in range(count + 1)))
        # A restart reads its shard from the object store, so these references must live as long as the actors.
        self._stored = [ray.put(rows[start:stop]) for start, stop in self._ranges]
        shard: Any = ray.remote(num_gpus=workers.gpus, num_cpus=0, max_restarts=-1, max_task_retries=3)(_Shard)
        self._shards = [
            shard.remote(workers, curve, stored, start, **options)
            for stored, (start, _) in zip(self._stored, self._ranges, strict=True)
        ]
        try:
            ray.get([shard.check.remote() for shard in self._shards])
        except BaseException:
            self.close()
            raise

    def __len__(self) -> int:
        return self._count

    def msm(self, scalars: Scalars) -> Array:
        """One row: the sum of scalars[i] * points[i]. Each worker gets only its own scalars."""
        rows, shards = _on_host(scalars_of(self._host, self._curve, "scalars", scalars)), self._shards
        if not shards:
            raise ValueError("bases: they are closed")
        if len(rows) != self._count:
            raise ValueError(f"scalars has {len(rows)} items, and there are {self._count} bases")
        parts = [shard.sum.remote(rows[start:stop]) for shard, (start, stop) in zip(shards, self._ranges, strict=True)]
        return msm(self._host, self._curve, [1] * len(parts), np.concatenate(ray.get(parts)), group=self._group)

    def close(self) -> None:
        shards, self._shards, self._stored = self._shards, [], []
        for shard in shards:
            ray.kill(shard)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
