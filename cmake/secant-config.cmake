# find_package(secant) gives secant::secant and secant::static; and secant::ckzg, secant::rapidsnark and secant::ufsecp, if
# they are installed.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/secant-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/ckzg-targets.cmake OPTIONAL)
include(${CMAKE_CURRENT_LIST_DIR}/rapidsnark-targets.cmake OPTIONAL)
include(${CMAKE_CURRENT_LIST_DIR}/ufsecp-targets.cmake OPTIONAL)

foreach(component IN LISTS secant_FIND_COMPONENTS)
    if(secant_FIND_REQUIRED_${component} AND NOT TARGET secant::${component})
        set(secant_FOUND FALSE)
        set(secant_NOT_FOUND_MESSAGE "Secant's component ${component} is not installed")
    endif()
endforeach()
