// Choosing between elements by a secret. A mask here is a limb of all zeros or all ones.
//
// A compiler that can see that a value has only two states may branch on it, or skip a load that it makes useless.
// So masks are mixed with a zero that it cannot know.
#pragma once

#include "codegen/prelude/unknown.h"
#include "ec/point.h"
#include "field/fr.h"

/// `zero` is from unknown_zero, which a loop need call only once.
FN Limb secret_mask_with(Limb zero, bool condition) { return ((Limb)0 - (Limb)condition) ^ zero; }
FN Limb secret_mask(bool condition) { return secret_mask_with(unknown_zero(), condition); }

FN void limbs_take(PRIVATE Limb* to, PRIVATE const Limb* from, u32 count, Limb mask) {
    UNROLL
    for (u32 i = 0; i < count; i++) to[i] ^= (to[i] ^ from[i]) & mask;
}

FN Fe fe_choose(Limb mask, Fe if_set, Fe otherwise) {
#if FE_DEGREE == 2
    limbs_take(otherwise.c0.limb, if_set.c0.limb, fp_limbs, mask);
    limbs_take(otherwise.c1.limb, if_set.c1.limb, fp_limbs, mask);
#else
    limbs_take(otherwise.limb, if_set.limb, fe_limbs, mask);
#endif
    return otherwise;
}

FN Fe fe_neg_secretly(bool condition, Fe a) { return fe_choose(secret_mask(condition), fe_neg(a), a); }

FN Fr fr_neg_secretly(bool condition, Fr a) {
    const Fr negated = fr_neg(a);
    limbs_take(a.limb, negated.limb, fr_limbs, secret_mask(condition));
    return a;
}

FN Affine affine_choose(Limb mask, Affine if_set, Affine otherwise) {
    return affine(fe_choose(mask, if_set.x, otherwise.x), fe_choose(mask, if_set.y, otherwise.y));
}

FN Jacobian point_choose(Limb mask, Jacobian if_set, Jacobian otherwise) {
    return jacobian(fe_choose(mask, if_set.x, otherwise.x), fe_choose(mask, if_set.y, otherwise.y),
                    fe_choose(mask, if_set.z, otherwise.z));
}
