add_library(secant_audit_trial STATIC blob.cpp field.cpp trial.cpp)
target_link_libraries(secant_audit_trial PUBLIC secant_tools)

# The other files only make calls, and are not worth optimising.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(blob|field|trial)[.]cpp$")
add_library(secant_audit STATIC ${sources})
target_link_libraries(secant_audit PUBLIC secant_audit_trial)
target_compile_options(secant_audit PRIVATE -O0)
set_target_properties(secant_audit PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
