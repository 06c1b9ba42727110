"""Where the work runs."""

from dataclasses import dataclass

import ray

from .._checks import instance, unsigned
from .._context import Context, Device, devices


def _reserved(device: str, found: list[Device], reserved: list[str]) -> str:
    """Ray hides the GPUs that it did not give a worker from CUDA and HIP. AMD's OpenCL still shows them all, so there
    the worker's own is named by its number."""
    gpus = [
        one.id for one in found if one.is_gpu and not one.problem and (device == "gpu" or one.id.startswith(device))
    ]
    if len(gpus) < 2 or not gpus[0].startswith("opencl") or not reserved:
        return device
    if f"opencl:{reserved[0]}" not in gpus:
        raise RuntimeError(f"Ray gave this worker the GPU {reserved[0]}, and OpenCL has only {', '.join(gpus)}")
    return f"opencl:{reserved[0]}"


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
        device = self.device
        if self.gpus and device in ("gpu", "opencl"):
            device = _reserved(device, devices(), ray.get_runtime_context().get_accelerator_ids()["GPU"])
        return Context(device, memory_cap=self.memory_cap)


EVERY_GPU = Workers()
