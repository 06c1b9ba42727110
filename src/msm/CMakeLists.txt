secant_add_layer(msm ec)
secant_add_module(secant_msm msm_sort FILE msm/sort.h)
secant_add_kernel_header(secant_msm msm/sort.h)
secant_add_module(secant_msm msm_radix_sort FILE msm/radix_sort.h CPU_ONLY)
secant_add_kernel_header(secant_msm msm/radix_sort.h)
secant_add_curve_modules(secant_msm msm_steps FILE msm/steps.h G2)
secant_add_curve_modules(secant_msm msm_accumulate FILE msm/accumulate.h INLINE G2)
secant_add_curve_modules(secant_msm msm_tree_quads FILE msm/trees.h QUADS G2)
# On coordinates of 32 bytes it gains nothing.
secant_add_curve_modules(secant_msm msm_pairs FILE msm/pairs.h INLINE G2 LONG_ONLY)
secant_add_curve_modules(secant_msm msm_batched_affine FILE msm/batched_affine.h CPU_ONLY G2
    WIDE ec/wide/batched_affine.h)
