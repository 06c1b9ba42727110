module secant

go 1.19
