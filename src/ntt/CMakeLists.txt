add_library(secant_ntt STATIC domain.cpp engine.cpp known_answers.cpp plan.cpp points.cpp)
target_link_libraries(secant_ntt PUBLIC secant_msm secant_poly)
secant_add_curve_modules(secant_ntt ntt_scalars FILE ntt/scalars.h INLINE)
secant_add_curve_modules(secant_ntt ntt_points FILE ntt/points.h)
