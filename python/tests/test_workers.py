import pytest
from secant import Device
from secant.ray._workers import _reserved


def gpus(*ids):
    return [Device(name, "", "", "", "", 0, 0, True) for name in ids] + [Device("cpu", "", "", "", "", 0, 0, False)]


def test_a_worker_takes_the_gpu_that_ray_gave_it():
    amd, nvidia = gpus("opencl:0", "opencl:1", "opencl:2"), gpus("cuda:0", "opencl:0")
    assert [_reserved(device, amd, ["2"]) for device in ("gpu", "opencl")] == ["opencl:2"] * 2
    assert [_reserved(device, nvidia, ["2"]) for device in ("gpu", "opencl")] == ["gpu", "opencl"]
    with pytest.raises(RuntimeError, match="the GPU 3, and OpenCL has only"):
        _reserved("gpu", amd, ["3"])
