# Run at every build: writes OUTPUT, with the commit and TOOLKIT, if those have changed. Only what is built counts as dirty.
execute_process(COMMAND git -C ${SOURCE} rev-parse --show-prefix HEAD
    OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(commit MATCHES "^\n([0-9a-f]+)$")  # with a prefix, the commit is that of a project around this one
    set(commit ${CMAKE_MATCH_1})
    execute_process(COMMAND git -C ${SOURCE} --no-optional-locks status --porcelain -- CMakeLists.txt cmake curves include src tools
        OUTPUT_VARIABLE changes)
    if(changes)
        string(APPEND commit -dirty)
    endif()
else()
    set(commit unknown)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "namespace secant::cli {
extern const char *const built_commit = \"${commit}\", *const built_toolkit = \"${TOOLKIT}\";
}\n")
