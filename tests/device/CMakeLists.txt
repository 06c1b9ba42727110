add_library(test_device_kernels STATIC)
target_link_libraries(test_device_kernels PUBLIC secant_device)
secant_add_module(test_device_kernels test_device_kernels FILE device/device_kernels.h)
secant_add_kernel_header(test_device_kernels device/device_kernels.h)

secant_add_test(device INTERNAL device_test.cpp nvrtc_test.cpp)
target_link_libraries(test_device PRIVATE test_device_kernels)

# A program of its own, which never lists devices: see list_devices().
secant_add_test(hiprtc INTERNAL hiprtc_test.cpp)
