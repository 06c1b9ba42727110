# Builds kernel text into a target, for every back end.

string(COMPARE EQUAL "${CMAKE_SYSTEM_PROCESSOR}" x86_64 SECANT_X86)

# Kernel files are named as in an #include: from src/, or from tests/ in a test.
function(secant_generate action file outputs)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "OPTIONS;DEPENDS")
    list(GET outputs 0 first)
    add_custom_command(OUTPUT ${outputs}
        COMMAND secant-codegen ${action} file=${file} output=${first} library=${PROJECT_SOURCE_DIR}/src
                root=${PROJECT_SOURCE_DIR}/tests ${arg_OPTIONS}
        DEPENDS secant-codegen ${arg_DEPENDS} DEPFILE ${first}.d VERBATIM)
endfunction()

# For "folder/name.h", makes "folder/name.kernels.hpp" with a handle in secant::kernels for each kernel.
function(secant_add_kernel_header target file)
    string(REGEX REPLACE "\\.h$" ".kernels.hpp" header ${PROJECT_BINARY_DIR}/generated/${file})
    secant_generate(header ${file} ${header})
    target_sources(${target} PRIVATE ${header})
endfunction()

# Defines `const device::ModuleImage secant::modules::<name>`.
#   FILE     the kernel file
#   CURVE    a curve file, for the fields Fe and Fr; or
#   PRIME    a modulus, for the field Fe alone
#   G2       the curve's second group: Fe is then Fp2
#   INLINE   inline the products of Fe, or of Fr if the file does not include field/fe.h: for hot kernels only, as it
#            compiles slowly
#   INLINE_ON_CPU  the same, but not on a GPU: for loops that would outgrow its instruction cache
#   CPU_ONLY no CUDA code: for work that is never sent to a GPU
#   CUDA_ONLY  the reverse: no code for any other back end
#   QUADS    CUDA_ONLY, with four threads for each lane: see src/codegen/prelude/quads.h
#   LIMBS    32 or 64: portable arithmetic with such limbs in place of PTX, too
#   WIDE     files that define some of its functions anew, for eight elements at once: see docs/wide.md
function(secant_add_module target name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "INLINE;INLINE_ON_CPU;G2;CPU_ONLY;CUDA_ONLY;QUADS" "FILE;CURVE;PRIME;LIMBS" "WIDE")
    set(stem ${PROJECT_BINARY_DIR}/generated/modules/${name})
    set(common name=${name} stem=${stem} quads=${arg_QUADS})
    if(arg_QUADS)
        set(arg_CUDA_ONLY TRUE)
    endif()
    set(wide_sources "")
    if(arg_WIDE AND SECANT_X86)
        list(JOIN arg_WIDE "," wide)
        list(APPEND common wide=${wide})
        set(wide_sources ${stem}.ifma.cpp ${stem}.twin.cpp)
    endif()
    set(embedded ${stem}.portable.cl ${stem}.ptx.cl ${stem}.hip ${stem}.metal)
    secant_generate(sources ${arg_FILE} "${stem}.portable.cpp;${stem}.adx.cpp;${stem}.cu;${embedded};${wide_sources}"
        OPTIONS ${common} curve=${arg_CURVE} prime=${arg_PRIME} inline=${arg_INLINE} limbs=${arg_LIMBS} g2=${arg_G2}
                inline_on_cpu=${arg_INLINE_ON_CPU}
        DEPENDS ${arg_CURVE})

    set(fatbin "")
    if(SECANT_CUDA_VERSION AND NOT arg_CPU_ONLY)
        set(fatbin ${stem}.fatbin)
        add_custom_command(OUTPUT ${fatbin} COMMAND ${SECANT_NVCC} ${SECANT_NVCC_FLAGS} ${stem}.cu -o ${fatbin}
            DEPENDS ${stem}.cu VERBATIM)
    endif()

    set(cpu_sources ${stem}.portable.cpp)
    set(adx FALSE)
    if(SECANT_X86)
        list(APPEND cpu_sources ${stem}.adx.cpp ${wide_sources})
        set(adx TRUE)
    endif()
    if(arg_CUDA_ONLY)
        set(cpu_sources "")
    endif()
    # Vector moves of limbs that were just stored one by one stall the CPU. Kernel constants are C enums.
    set_source_files_properties(${cpu_sources} PROPERTIES
        COMPILE_OPTIONS "-fno-tree-vectorize;-Wno-unused-variable;-Wno-unused-but-set-variable;-Wno-deprecated-enum-enum-conversion")
    if(wide_sources)
        set_property(SOURCE ${stem}.ifma.cpp APPEND PROPERTY COMPILE_OPTIONS -mavx512f -mavx512ifma)
        # It passes vectors only between its own static functions.
        set_property(SOURCE ${stem}.twin.cpp APPEND PROPERTY COMPILE_OPTIONS -Wno-psabi)
    endif()

    secant_generate(image ${arg_FILE} ${stem}.image.cpp OPTIONS ${common} fatbin=${fatbin} adx=${adx}
        cuda_only=${arg_CUDA_ONLY} DEPENDS ${fatbin} ${embedded})
    target_sources(${target} PRIVATE ${cpu_sources} ${stem}.image.cpp)
    set_property(TARGET ${target} APPEND PROPERTY SECANT_MODULES "extern const device::ModuleImage ${name}")
    set_source_files_properties(${cpu_sources} ${stem}.image.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()
