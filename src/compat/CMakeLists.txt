add_subdirectory(ckzg)
add_subdirectory(ufsecp)
