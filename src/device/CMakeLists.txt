secant_add_layer(device text)
target_link_libraries(secant_device PUBLIC ${ZSTD_LIBRARY})

list(JOIN SECANT_CUDA_NATIVE "," native)
set_source_files_properties(cuda/cuda.cpp PROPERTIES COMPILE_DEFINITIONS
    "SECANT_CUDA_VERSION=${SECANT_CUDA_VERSION};SECANT_CUDA_OLDEST=${SECANT_CUDA_OLDEST};SECANT_CUDA_NATIVE=${native}")
