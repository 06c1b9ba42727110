# Each folder depends only on those before it.
add_subdirectory(codegen)
add_subdirectory(device)
add_subdirectory(curves)
add_subdirectory(algebra)
add_subdirectory(msm)
add_subdirectory(generator)
add_subdirectory(poly)
add_subdirectory(ntt)
add_subdirectory(secp256k1)
add_subdirectory(api)
add_subdirectory(cli)

add_custom_target(secant_products DEPENDS secant secant_static secant_command)
