add_library(secant_aead STATIC bip324.cpp engine.cpp messages.cpp rfc8439.cpp)
target_link_libraries(secant_aead PUBLIC secant_device)

secant_add_module(secant_aead aead_segments FILE aead/segments.h)
secant_add_kernel_header(secant_aead aead/segments.h)
