"""Where the work runs."""

from dataclasses import dataclass

import ray

from .._checks import instance, unsigned
from .._context import Context


@dataclass(frozen=True)
class Workers:
    """`count` actors, by default one for each GPU of the cluster. Each reserves `gpus`, 1 or 0, and opens `device`."""

    count: int | None = None
    device: str = "gpu"
    gpus: int = 1
    memory_cap: int = 0

    def __post_init__(self) -> None:
        instance("device", self.device, str)
        unsigned("gpus", self.gpus, 1)
        unsigned("memory_cap", self.memory_cap)
        if self.count is not None:
            unsigned("count", self.count, least=1)
        elif self.gpus == 0:
            raise ValueError("count: workers without GPUs must be counted")

    def _count(self) -> int:
        if not ray.is_initialized():
            raise RuntimeError("connect to a cluster with ray.init() first")
        count = self.count or int(ray.cluster_resources().get("GPU", 0))
        if count == 0:
            raise ValueError('workers: the cluster has no GPU. For its CPUs, use Workers(count, "cpu", gpus=0)')
        return count

    def _open(self) -> Context:
        return Context(self.device, memory_cap=self.memory_cap)


EVERY_GPU = Workers()
