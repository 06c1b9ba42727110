add_library(test_group_oracle STATIC group_oracle.cpp)
target_link_libraries(test_group_oracle PUBLIC test_support)

file(GLOB curve_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/curves/*.toml ${PROJECT_SOURCE_DIR}/tests/curves/*.toml)
foreach(file IN LISTS curve_files)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${PROJECT_BINARY_DIR}/test-bin/curves/${name} COPYONLY)
endforeach()

secant_add_test(ec INTERNAL group_law_test.cpp points_test.cpp subgroup_test.cpp)
target_link_libraries(test_ec PRIVATE secant_ec test_group_oracle)
secant_add_kernel_header(test_ec ec/point_kernels.h)

set(curves ${PROJECT_SOURCE_DIR}/curves)
secant_test_modules(test_ec test_curves ec/point_kernels.h CURVE
    toy_glv=${PROJECT_SOURCE_DIR}/tests/curves/toy_glv.toml
    toy_even=${PROJECT_SOURCE_DIR}/tests/curves/toy_even.toml
    WIDE field/wide/steps.h ec/wide/variable_base.h ec/wide/fixed_base.h
    WIDE_CASES
    secp256k1=${curves}/secp256k1.toml
    p256=${curves}/p256.toml
    bls12_381=${curves}/bls12-381.toml)
secant_test_twin(ec *PointTest.* *Points.AreJudged* *Points.AreMultiplied* *Subgroup.*)
