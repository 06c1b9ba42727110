secant_add_test(device INTERNAL device_test.cpp pipeline_test.cpp wipe_test.cpp)
secant_add_module(test_device test_device_kernels FILE device/device_kernels.h)
secant_add_kernel_header(test_device device/device_kernels.h)

# A program of its own, which never lists devices: see list_devices().
secant_add_test(hiprtc INTERNAL hiprtc_test.cpp)
target_link_libraries(test_hiprtc PRIVATE secant_curves)
