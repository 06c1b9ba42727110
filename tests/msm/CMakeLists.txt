secant_add_test(msm INTERNAL
    checks_test.cpp known_answers_test.cpp memory_test.cpp msm_test.cpp multiples.cpp pairs_test.cpp plan_test.cpp
    published_test.cpp)
target_link_libraries(test_msm PRIVATE secant_msm test_group_oracle nlohmann_json::nlohmann_json)
secant_test_twin(msm *.AreRightOnEveryCurve/* *EqualAndOpposite* *EqualOpposite* *AndInfinity/* *TableOfFewBases/*)
