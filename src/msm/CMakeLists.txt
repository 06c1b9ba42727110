add_library(secant_msm STATIC
    bases.cpp density.cpp engine.cpp known_answers.cpp operand.cpp plan.cpp points.cpp shape.cpp sort.cpp sum.cpp
    workspace.cpp)
target_link_libraries(secant_msm PUBLIC secant_algebra secant_curves)

secant_add_module(secant_msm msm_sort FILE msm/sort.h)
secant_add_kernel_header(secant_msm msm/sort.h)
secant_add_curve_modules(secant_msm msm_steps FILE msm/steps.h G2)
secant_add_curve_modules(secant_msm msm_accumulate FILE msm/accumulate.h INLINE G2)
secant_add_curve_modules(secant_msm msm_strands FILE msm/strands.h CPU_ONLY G2)
