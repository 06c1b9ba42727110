secant_add_layer(runtime codegen)
secant_add_module(secant_runtime device_check FILE runtime/device_check.h CURVE ${PROJECT_SOURCE_DIR}/curves/bn254.toml)
secant_add_kernel_header(secant_runtime runtime/device_check.h)
