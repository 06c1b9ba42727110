add_library(ckzg SHARED challenges.cpp ckzg.cpp settings.cpp shared_setups.cpp)
target_link_libraries(ckzg PRIVATE secant secant_private)
add_library(secant::ckzg ALIAS ckzg)
secant_export_only(ckzg ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(ckzg PROPERTIES VERSION 2.1.8 SOVERSION 2)
secant_install_library(ckzg HEADERS ${CMAKE_CURRENT_SOURCE_DIR}/include
    DESCRIPTION "The C interface of c-kzg-4844, served by Secant")
