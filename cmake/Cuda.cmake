# Finds nvcc and chooses what it builds. The toolkit only compiles kernels: nothing links to it.
option(SECANT_CUDA "Compile CUDA kernels if nvcc is found" ON)
set(SECANT_CUDA_ARCHITECTURES "" CACHE STRING
    "Compute capabilities that get machine code, such as 86;90. By default the local GPUs', else 90")

set(SECANT_CUDA_PTX "" CACHE STRING "The oldest compute capability that is supported. By default nvcc's, from 60 up")

set(SECANT_CUDA_VERSION 0)  # as the driver counts: 13000 is 13.0
set(SECANT_CUDA_TOOLKIT "no CUDA")
set(SECANT_CUDA_OLDEST 0)
set(SECANT_CUDA_NATIVE "")
if(SECANT_CUDA)
    find_program(SECANT_NVCC nvcc HINTS ENV CUDA_PATH PATHS /usr/local/cuda PATH_SUFFIXES bin)
endif()
if(NOT SECANT_CUDA OR NOT SECANT_NVCC)
    message(STATUS "No CUDA kernels: NVIDIA GPUs will be used through OpenCL")
    return()
endif()

# A toolkit refuses host compilers that are newer than itself, though kernels hardly use one.
set(trial ${PROJECT_BINARY_DIR}/CMakeFiles/nvcc_trial)
file(WRITE ${trial}.cu "__global__ void trial() {}\n")
execute_process(COMMAND ${SECANT_NVCC} -ptx -std=c++17 ${trial}.cu -o ${trial}.ptx
    RESULT_VARIABLE failed OUTPUT_VARIABLE complaint ERROR_VARIABLE complaint)
if(failed)
    message(WARNING "${SECANT_NVCC} does not work, so there are no CUDA kernels, and NVIDIA GPUs will be used through OpenCL. "
                    "If it refuses the host compiler, name an older one in NVCC_CCBIN. It said:\n${complaint}")
    return()
endif()

execute_process(COMMAND ${SECANT_NVCC} --version OUTPUT_VARIABLE banner COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "release ([0-9]+)\\.([0-9]+)" release "${banner}")
set(SECANT_CUDA_TOOLKIT "nvcc ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}")
math(EXPR SECANT_CUDA_VERSION "${CMAKE_MATCH_1} * 1000 + ${CMAKE_MATCH_2} * 10")

execute_process(COMMAND ${SECANT_NVCC} --list-gpu-arch OUTPUT_VARIABLE known COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[0-9]+" known "${known}")
list(FILTER known EXCLUDE REGEX "^[35].$")  # the oldest GPUs lack a 32-bit multiplier worth using
list(SORT known COMPARE NATURAL)
list(PREPEND known ${SECANT_CUDA_PTX})
list(GET known 0 SECANT_CUDA_OLDEST)

set(SECANT_CUDA_NATIVE ${SECANT_CUDA_ARCHITECTURES})
if(NOT SECANT_CUDA_NATIVE)
    execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader OUTPUT_VARIABLE GPUs ERROR_QUIET)
    string(REPLACE "." "" GPUs "${GPUs}")
    list(REMOVE_DUPLICATES known)
    foreach(architecture IN LISTS known)
        if(GPUs MATCHES "(^|\n)${architecture}\n")
            list(APPEND SECANT_CUDA_NATIVE ${architecture})
        endif()
    endforeach()
endif()
if(NOT SECANT_CUDA_NATIVE AND 90 IN_LIST known)
    set(SECANT_CUDA_NATIVE 90)
endif()

# One PTX for the oldest architecture is both the source of the machine code and what all other GPUs run.
set(SECANT_NVCC_FLAGS -fatbin -std=c++17 -gencode arch=compute_${SECANT_CUDA_OLDEST},code=compute_${SECANT_CUDA_OLDEST})
foreach(architecture IN LISTS SECANT_CUDA_NATIVE)
    list(APPEND SECANT_NVCC_FLAGS -gencode arch=compute_${SECANT_CUDA_OLDEST},code=sm_${architecture})
endforeach()
message(STATUS "CUDA kernels (${release}): machine code for [${SECANT_CUDA_NATIVE}], PTX from ${SECANT_CUDA_OLDEST} up")
