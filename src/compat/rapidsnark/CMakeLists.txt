add_library(rapidsnark SHARED prover.cpp verifier.cpp)
target_link_libraries(rapidsnark PRIVATE secant secant_private)
add_library(secant::rapidsnark ALIAS rapidsnark)
secant_export_only(rapidsnark ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(rapidsnark PROPERTIES VERSION 0.0.8 SOVERSION 0)
secant_install_library(rapidsnark HEADERS ${CMAKE_CURRENT_SOURCE_DIR}/include
    DESCRIPTION "The C interface of rapidsnark, served by Secant")

# Their names are too common for a folder on the PATH.
set(folder secant/rapidsnark)
file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_LIBEXECDIR}/${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
foreach(command prover verifier)
    add_executable(rapidsnark_${command} commands/${command}.cpp)
    target_link_libraries(rapidsnark_${command} PRIVATE rapidsnark secant_private)
    set_target_properties(rapidsnark_${command} PROPERTIES OUTPUT_NAME ${command}
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/${folder} INSTALL_RPATH ${SECANT_ORIGIN}/${libraries})
    install(TARGETS rapidsnark_${command} DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/${folder} COMPONENT rapidsnark)
endforeach()
