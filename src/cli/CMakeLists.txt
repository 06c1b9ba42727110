add_executable(secant_command
    checked_table.cpp csv.cpp devices.cpp hex.cpp integer.cpp main.cpp progress.cpp signatures.cpp table.cpp
    gen.cpp
    bench/bench.cpp bench/job.cpp bench/libsecp256k1.cpp bench/report.cpp bench/signatures.cpp)
target_sources(secant_command PRIVATE
    bench/aead.cpp bench/frost_signings.cpp bench/primitives.cpp bench/proofs.cpp)
target_sources(secant_command PRIVATE msm.cpp bench/known_logarithms.cpp bench/msm.cpp)
target_sources(secant_command PRIVATE ntt.cpp bench/ntt.cpp)
target_sources(secant_command PRIVATE
    fk20.cpp kzg/commands.cpp kzg/containers.cpp kzg/transaction.cpp whole_file.cpp bench/fk20.cpp bench/kzg.cpp)
target_sources(secant_command PRIVATE scan.cpp wallet_file.cpp bench/keys.cpp bench/scan.cpp bench/secrets.cpp)
target_link_libraries(secant_command PRIVATE secant secant_private nlohmann_json::nlohmann_json ${CSV_LIBRARY})
set_target_properties(secant_command PROPERTIES OUTPUT_NAME secant)
secant_install_command(secant_command)

add_subdirectory(audit)
target_link_libraries(secant_command PRIVATE secant_audit)

set(commit ${PROJECT_BINARY_DIR}/generated/cli/commit.cpp)
add_custom_target(secant_commit BYPRODUCTS ${commit} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${commit}
        "-DTOOLKIT=${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, ${SECANT_CUDA_TOOLKIT}" -P ${PROJECT_SOURCE_DIR}/cmake/Commit.cmake)
target_sources(secant_command PRIVATE provenance.cpp bench/merge.cpp ${commit})
set_source_files_properties(provenance.cpp bench/merge.cpp bench/report.cpp PROPERTIES COMPILE_OPTIONS -O0)
