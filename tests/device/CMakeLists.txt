secant_add_test(device INTERNAL device_test.cpp pipeline_test.cpp wipe_test.cpp)
secant_add_module(test_device test_device_kernels FILE device/device_kernels.h)
secant_add_kernel_header(test_device device/device_kernels.h)
