#pragma once

#include "protocols/bls/vectors.hpp"
#include "support/context_test.hpp"

namespace secant::test {

/// A GPU does even the smallest calls itself.
class BlsTest : public ContextTest {
protected:
    BlsTest() { context.keep_on_device(); }

    struct Set {
        Blob message, keys, signature;
    };

    static std::vector<Verdict> verify_on(const Context& on, const std::vector<Set>& sets, BlsOptions options = {}) {
        std::vector<Blob> messages, keys, signatures;
        for (const Set& set : sets) {
            messages.push_back(set.message);
            keys.push_back(set.keys);
            signatures.push_back(set.signature);
        }
        return bls_verify(on, messages, keys, signatures, options);
    }
    [[nodiscard]] std::vector<Verdict> verify(const std::vector<Set>& sets, BlsOptions options = {}) const {
        return verify_on(context, sets, options);
    }

    const Curve curve{"bls12-381"};
};

}  // namespace secant::test
