# CI in a container; compose.yaml runs it. This file has never been built.
FROM debian:12

# .ci/run refuses to start without nvcc, and the tests of run-time compilation need NVRTC.
ADD https://developer.download.nvidia.com/compute/cuda/repos/debian12/x86_64/cuda-keyring_1.1-1_all.deb /tmp/keyring.deb
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates /tmp/keyring.deb \
    && apt-get update && apt-get install -y --no-install-recommends cuda-nvcc-13-0 cuda-nvrtc-13-0 \
    && rm -rf /var/lib/apt/lists/*
ENV PATH=/usr/local/cuda/bin:$PATH NVIDIA_DRIVER_CAPABILITIES=compute,utility

WORKDIR /src/secant
COPY scripts/setup.sh scripts/
RUN scripts/setup.sh build test cross lint && rm -rf /var/lib/apt/lists/*

# NVIDIA's container runtime mounts its OpenCL driver, and does not register it.
RUN echo libnvidia-opencl.so.1 >/etc/OpenCL/vendors/nvidia.icd

COPY . .
CMD [".ci/run"]
