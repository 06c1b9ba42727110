# Prints "all_operations.hpp", with every description in src/protocols, so that the tests can miss none.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/protocols/*/operations.hpp)
set(includes "")
set(entries "")
foreach(header IN LISTS headers)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${header})
    file(READ ${PROJECT_SOURCE_DIR}/src/${header} text)
    string(REGEX MATCHALL "inline constexpr (runtime::)?Operation [a-z0-9_]+" names "${text}")
    list(TRANSFORM names REPLACE ".* " "")
    string(REGEX REPLACE ".*\nnamespace ([a-z0-9_:]+) {.*" "\\1" namespace "${text}")
    string(APPEND includes "#include \"${header}\"\n")
    foreach(name IN LISTS names)
        string(APPEND entries "{\"${name}\", &${namespace}::${name}},\n")
    endforeach()
endforeach()
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/tests/all_operations.hpp CONTENT
"#pragma once
${includes}namespace secant::test {
inline constexpr std::pair<const char*, const runtime::Operation*> all_operations[] = {\n${entries}};
}\n")

secant_add_test(runtime INTERNAL
    arguments_test.cpp execution_test.cpp kernel_cache_test.cpp memory_pool_test.cpp multi_device/scheduler_test.cpp
    operations_test.cpp pipeline_test.cpp wipe_test.cpp)
target_link_libraries(test_runtime PRIVATE secant_protocols test_device_kernels)

secant_add_test(several_devices multi_device/several_devices_test.cpp)
add_dependencies(test_several_devices secant_command mock_opencl)
