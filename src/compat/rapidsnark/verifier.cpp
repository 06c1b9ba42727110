#include "compat/rapidsnark/include/verifier.h"

#include <cstring>

#include "compat/rapidsnark/messages.hpp"
#include "secant/groth16.hpp"

using namespace secant::rapidsnark;

int groth16_verify(const char* proof, const char* publics, const char* key, char* message, unsigned long capacity) {
    return guarded(message, capacity, VERIFIER_ERROR, [&] {
        require_given(proof, "proof");
        require_given(publics, "publics");
        require_given(key, "key");
        const secant::Groth16Verifier verifier(secant::Context("cpu"),
                                               std::span(reinterpret_cast<const uint8_t*>(key), std::strlen(key)));
        return verifier.verify(verifier.from_json(proof, publics)) == secant::Verdict::valid ? VERIFIER_VALID_PROOF
                                                                                             : VERIFIER_INVALID_PROOF;
    });
}
