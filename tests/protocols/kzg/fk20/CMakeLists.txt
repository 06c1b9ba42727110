secant_add_test(fk20 published_test.cpp shapes_test.cpp)
add_dependencies(test_fk20 secant_command)
secant_test_twin(fk20 *.EqualDirectDivision/* *.ManyRows* *.OnlyCanonicalPoints*)
