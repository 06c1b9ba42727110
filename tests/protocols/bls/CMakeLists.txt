secant_add_test(bls hashing_test.cpp published_test.cpp sets_test.cpp)
target_link_libraries(test_bls PRIVATE test_group_oracle secant_tools)
secant_test_twin(bls *.GivesThePointsOfRfc9380* *.FollowTheRules* *.NameTheirKeys*)

secant_add_test(bls_stages INTERNAL stages_test.cpp)
target_link_libraries(test_bls_stages PRIVATE secant_protocols nlohmann_json::nlohmann_json)
