add_subdirectory(ckzg)
add_subdirectory(duckdb)
add_subdirectory(rapidsnark)
add_subdirectory(ufsecp)
