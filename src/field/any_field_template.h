// What reads the same in a prime field and in an extension, as part of field_template.h and quadratic.h.

FN Element FIELD(neg)(Element a) { return FIELD(sub)(FIELD(zero)(), a); }
FN Element FIELD(double)(Element a) { return FIELD(add)(a, a); }
FN bool FIELD(is_zero)(Element a) { return FIELD(equal)(a, FIELD(zero)()); }
FN Element FIELD(neg_if)(bool condition, Element a) { return FIELD(select)(condition, FIELD(neg)(a), a); }
