file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(secant_cli STATIC ${sources})
target_link_libraries(secant_cli PUBLIC secant_tools ${CSV_LIBRARY})
