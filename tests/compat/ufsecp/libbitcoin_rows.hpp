// Batches in the form that libbitcoin passes.
#pragma once

#include "secant/secp256k1.hpp"
#include "ufsecp/libbitcoin.hpp"

namespace secant::test {

struct LibbitcoinRows {
    /// From signatures in their usual order of bytes, all of them valid.
    LibbitcoinRows(const Column& all_digests, const Column& all_keys, const Column& all_signatures)
        : is_ecdsa(all_keys[0].size() == 33), expected(all_keys.size(), 1) {
        for (size_t i = 0; i < expected.size(); ++i) {
            digests.insert(digests.end(), all_digests[i].begin(), all_digests[i].end());
            keys.insert(keys.end(), all_keys[i].begin(), all_keys[i].end());
            signatures.insert(signatures.end(), all_signatures[i].begin(), all_signatures[i].end());
        }
        for (auto number = signatures.begin(); is_ecdsa && number != signatures.end(); number += 32)
            std::reverse(number, number + 32);
    }

    template <class Samples>
    explicit LibbitcoinRows(const Samples& samples)
        : LibbitcoinRows(samples.messages, samples.keys, samples.signatures) {}

    void damage(size_t row) {
        digests[32 * row] ^= 1;
        expected[row] = 0;
    }

    bool verify(uint8_t* results) const {
        const auto call = is_ecdsa ? ::ufsecp::lbtc::ecdsa_verify_columns : ::ufsecp::lbtc::schnorr_verify_columns;
        return call(digests.data(), keys.data(), signatures.data(), expected.size(), results, 0);
    }

    /// Whether calls with and without results give what is expected.
    [[nodiscard]] bool are_answered() const {
        const bool all = std::ranges::count(expected, 0) == 0;
        std::vector<uint8_t> results(expected.size(), 0xee);
        return verify(results.data()) == all && results == expected && verify(nullptr) == all;
    }

    bool is_ecdsa;
    std::vector<uint8_t> digests, keys, signatures, expected;
};

}  // namespace secant::test
