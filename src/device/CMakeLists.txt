add_library(secant_device STATIC
    binary_cache.cpp column.cpp device.cpp driver_library.cpp host_cache.cpp memory.cpp module.cpp registry.cpp stream.cpp
    threads.cpp transfers.cpp waiter.cpp
    cpu/compiler.cpp cpu/cpu.cpp cpu/memory_file.cpp cuda/cuda.cpp cuda/driver.cpp cuda/nvrtc.cpp
    flat/runtime_compiler.cpp hip/hip.cpp hip/runtime.cpp metal/metal.cpp metal/objects.cpp
    opencl/opencl.cpp opencl/program.cpp opencl/runtime.cpp
    declassify.cpp pipeline/kernel_time.cpp pipeline/pipeline.cpp pipeline/slot.cpp
    team/paces.cpp team/round.cpp team/team.cpp)
target_link_libraries(secant_device PUBLIC secant_text ${ZSTD_LIBRARY})

list(JOIN SECANT_CUDA_NATIVE "," native)
set_source_files_properties(cuda/cuda.cpp cuda/nvrtc.cpp PROPERTIES COMPILE_DEFINITIONS
    "SECANT_CUDA_VERSION=${SECANT_CUDA_VERSION};SECANT_CUDA_OLDEST=${SECANT_CUDA_OLDEST};SECANT_CUDA_NATIVE=${native}")
