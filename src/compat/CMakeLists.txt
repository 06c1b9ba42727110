add_subdirectory(ckzg)
