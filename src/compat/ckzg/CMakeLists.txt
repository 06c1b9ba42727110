add_library(ckzg SHARED challenges.cpp ckzg.cpp settings.cpp shared_setups.cpp)
target_link_libraries(ckzg PRIVATE secant secant_private)
add_library(secant::ckzg ALIAS ckzg)
secant_export_only(ckzg ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(ckzg PROPERTIES VERSION 2.1.8 SOVERSION 2)

add_library(ckzg_static STATIC $<TARGET_OBJECTS:ckzg>)
add_library(secant::ckzg_static ALIAS ckzg_static)
target_link_libraries(ckzg_static INTERFACE secant_static)
set_target_properties(ckzg_static PROPERTIES OUTPUT_NAME ckzg LINKER_LANGUAGE CXX
    ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

secant_install_library(ckzg ALSO ckzg_static HEADERS ${CMAKE_CURRENT_SOURCE_DIR}/include
    DESCRIPTION "The C interface of c-kzg-4844, served by Secant" PC_LINES "Requires.private: secant")
