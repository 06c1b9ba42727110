add_library(secant_poly STATIC engine.cpp known_answers.cpp operations.cpp workspace.cpp)
target_link_libraries(secant_poly PUBLIC secant_curves)
secant_add_curve_modules(secant_poly poly_operations FILE poly/operations.h)
