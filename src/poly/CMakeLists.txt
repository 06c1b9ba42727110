secant_add_layer(poly runtime)
secant_add_curve_modules(secant_poly poly_operations FILE poly/operations.h)
