# CI in a container; compose.yaml runs it. This file has never been built.
# The image of NVIDIA's toolkit brings nvcc, without which .ci/run refuses to start.
ARG BASE=nvidia/cuda:13.0.0-devel-ubuntu24.04
FROM ${BASE}

WORKDIR /work/secant
COPY scripts/setup.sh scripts/
RUN scripts/setup.sh build test cross lint && rm -rf /var/lib/apt/lists/*

# NVIDIA's container runtime mounts its OpenCL driver, and does not register it.
RUN echo libnvidia-opencl.so.1 >/etc/OpenCL/vendors/nvidia.icd

COPY . .
CMD [".ci/run"]
