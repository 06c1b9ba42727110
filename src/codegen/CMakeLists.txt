add_library(secant_codegen STATIC
    arithmetic.cpp curve.cpp curve_checks.cpp declarations.cpp entry_points.cpp field.cpp glv.cpp group_law.cpp
    kernel_text.cpp module.cpp number.cpp power_chain.cpp target.cpp tokens.cpp
    limbs/emitter.cpp limbs/portable.cpp limbs/ptx.cpp limbs/x86.cpp)
target_link_libraries(secant_codegen PUBLIC secant_text)

if(SECANT_CODEGEN)
    add_executable(secant-codegen IMPORTED GLOBAL)
    set_target_properties(secant-codegen PROPERTIES IMPORTED_LOCATION ${SECANT_CODEGEN})
    return()
endif()
add_executable(secant-codegen tool/host_code.cpp tool/main.cpp)
target_link_libraries(secant-codegen PRIVATE secant_codegen ${ZSTD_LIBRARY})
set_target_properties(secant-codegen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
