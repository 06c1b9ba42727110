secant_add_test(drivers drivers_test.cpp unvalidated_test.cpp)
target_compile_definitions(test_drivers PRIVATE SECANT_CUDA_VERSION=${SECANT_CUDA_VERSION})

add_library(mock_cuda MODULE mock_cuda.cpp)

# The mock loader depends on libRealOpenCL.so, so whatever it does not define is found there. A test makes that name a
# link to the real loader; this empty library only lends it to the linker.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/tests/empty.c CONTENT "typedef int nothing;\n")
add_library(RealOpenCL SHARED ${PROJECT_BINARY_DIR}/generated/tests/empty.c)
set_target_properties(RealOpenCL PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_library(mock_opencl MODULE mock_opencl.cpp)
target_link_libraries(mock_opencl PRIVATE secant_private RealOpenCL)
target_link_options(mock_opencl PRIVATE LINKER:--no-as-needed)
set_target_properties(mock_opencl PROPERTIES SKIP_BUILD_RPATH ON)

add_dependencies(test_drivers mock_cuda mock_opencl secant_command test_device test_runtime)

find_path(HIP_INCLUDE_DIR hip/hiprtc.h PATHS /usr/include NO_DEFAULT_PATH)
foreach(runtime hip metal)
    if(runtime STREQUAL hip AND NOT HIP_INCLUDE_DIR)
        continue()
    endif()
    add_library(mock_${runtime} MODULE mock_${runtime}.cpp)
    target_include_directories(mock_${runtime} PRIVATE ..)
    target_compile_options(mock_${runtime} PRIVATE -O0)
    add_dependencies(test_drivers mock_${runtime})
endforeach()
