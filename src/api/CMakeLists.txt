file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(secant_api OBJECT ${sources})
get_property(layers GLOBAL PROPERTY SECANT_LAYERS)
list(REVERSE layers)  # each before those that it uses
target_link_libraries(secant_api PUBLIC ${layers})
target_compile_definitions(secant_api PRIVATE SECANT_VERSION="${PROJECT_VERSION}")

add_library(secant SHARED)
target_link_libraries(secant PRIVATE secant_api)
add_library(secant::secant ALIAS secant)
secant_export_only(secant ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(secant PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# The static library is one object in which every private name is local, so that none can clash with a program's.
list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
set(parts -o secant.o $<TARGET_OBJECTS:secant_api> ${archives} ${ZSTD_LIBRARY})
if(APPLE)
    set(merge COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib -Wl,-exported_symbol,_secant_* ${parts})
else()
    set(merge COMMAND ${CMAKE_LINKER} -r --force-group-allocation ${parts}
        COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=secant_* secant.o)
endif()
add_custom_command(OUTPUT secant.o ${merge}
    DEPENDS secant_api $<TARGET_OBJECTS:secant_api> ${layers} COMMAND_EXPAND_LISTS VERBATIM)
add_library(secant_static STATIC secant.o)
add_library(secant::static ALIAS secant_static)
target_link_libraries(secant_static INTERFACE $<IF:$<PLATFORM_ID:Darwin>,c++,stdc++> m Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(secant_static PROPERTIES OUTPUT_NAME secant EXPORT_NAME static LINKER_LANGUAGE CXX
    ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

secant_install_library(secant ALSO secant_static HEADERS ${PROJECT_SOURCE_DIR}/include
    DESCRIPTION "Elliptic-curve work in batches, on GPUs" PC_LINES "Libs.private: -lstdc++ -lm -ldl -pthread")
