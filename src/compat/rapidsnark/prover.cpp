#include "compat/rapidsnark/include/prover.h"

#include <variant>

#include "compat/fallback.hpp"
#include "compat/rapidsnark/messages.hpp"
#include "secant/groth16.hpp"

namespace secant::rapidsnark {
namespace {

using Size = unsigned long long;
using Memory = std::span<const uint8_t>;
/// In memory, or its path.
using Key = std::variant<Memory, std::string>;

Memory memory(const void* data, Size size, const char* name) {
    require_given(data, name);
    return {static_cast<const uint8_t*>(data), size};
}

Key key_at(const char* path) {
    require_given(path, "path");
    return path;
}

struct Outputs {
    char* proof;
    Size* proof_size;
    char* publics;
    Size* public_size;
};

class Prover {
public:
    Prover(const Key& key, Groth16Options options)
        : loaded_("librapidsnark", [key, options](const Context& context) {
              return std::visit([&](const auto& source) { return Groth16Prover(context, source, options); }, key);
          }) {}

    int prove(Memory wtns, const Outputs& out) {
        require_given(out.proof, "proof");
        require_given(out.proof_size, "proof_size");
        require_given(out.publics, "publics");
        require_given(out.public_size, "public_size");
        const auto [proof, publics] = loaded_.run([&](const Groth16Prover& prover) {
            const ScalarArray witness = prover.read_wtns(wtns);
            if (witness.size() != prover.info().wires)
                throw Refusal(PROVER_INVALID_WITNESS_LENGTH, "the witness has " + std::to_string(witness.size()) +
                                                                 " values, and the key " +
                                                                 std::to_string(prover.info().wires) + " wires");
            const Groth16Proof made = prover.prove(witness);
            // rapidsnark's text has no curve, and the sizes that callers know leave no room for one.
            const std::string text = prover.verifier().proof_json(made);
            return std::pair(text.substr(0, text.find(",\"curve\"")) + '}', prover.verifier().public_json(made));
        });
        if (*out.proof_size <= proof.size() || *out.public_size <= publics.size()) {
            // The next proof has other numbers, so this is the most that any can need.
            *out.proof_size = proof.size() < bn254_proof_size ? bn254_proof_size : bls12_381_proof_size;
            *out.public_size = publics.size() + 1;
            throw Refusal(PROVER_ERROR_SHORT_BUFFER,
                          "a buffer is too short: the proof needs " + std::to_string(*out.proof_size) +
                              " bytes, and the public values " + std::to_string(*out.public_size));
        }
        std::copy_n(proof.c_str(), proof.size() + 1, out.proof);
        std::copy_n(publics.c_str(), publics.size() + 1, out.publics);
        *out.proof_size = proof.size();
        *out.public_size = publics.size();
        return PROVER_OK;
    }

    static constexpr Size bn254_proof_size = 810, bls12_381_proof_size = 1016;

private:
    compat::WithFallback<Groth16Prover> loaded_;
};

int store_public_size(const Key& key, Size* size) {
    require_given(size, "public_size");
    const Context cpu("cpu");
    // A value has up to 78 digits, and quotes and a separator; the list has brackets and a NUL.
    *size =
        82 * std::visit([&](const auto& source) { return Groth16Verifier(cpu, source).info().public_values; }, key) + 4;
    return PROVER_OK;
}

int create(void** prover, const Key& key) {
    require_given(static_cast<const void*>(prover), "prover");
    *prover = new Prover(key, {});
    return PROVER_OK;
}

}  // namespace
}  // namespace secant::rapidsnark

using namespace secant::rapidsnark;

void groth16_proof_size(Size* proof_size) {
    if (proof_size != nullptr) *proof_size = Prover::bn254_proof_size;
}

int groth16_public_size_for_zkey_buf(const void* zkey, Size zkey_size, Size* public_size, char* message,
                                     Size capacity) {
    return guarded(message, capacity, PROVER_ERROR,
                   [&] { return store_public_size(memory(zkey, zkey_size, "zkey"), public_size); });
}

int groth16_public_size_for_zkey_file(const char* path, Size* public_size, char* message, Size capacity) {
    return guarded(message, capacity, PROVER_ERROR, [&] { return store_public_size(key_at(path), public_size); });
}

int groth16_prover_create(void** prover, const void* zkey, Size zkey_size, char* message, Size capacity) {
    return guarded(message, capacity, PROVER_ERROR, [&] { return create(prover, memory(zkey, zkey_size, "zkey")); });
}

int groth16_prover_create_zkey_file(void** prover, const char* path, char* message, Size capacity) {
    return guarded(message, capacity, PROVER_ERROR, [&] { return create(prover, key_at(path)); });
}

int groth16_prover_prove(void* prover, const void* wtns, Size wtns_size, char* proof, Size* proof_size, char* publics,
                         Size* public_size, char* message, Size capacity) {
    return guarded(message, capacity, PROVER_ERROR, [&] {
        require_given(prover, "prover");
        return static_cast<Prover*>(prover)->prove(memory(wtns, wtns_size, "wtns"),
                                                   {proof, proof_size, publics, public_size});
    });
}

void groth16_prover_destroy(void* prover) { delete static_cast<Prover*>(prover); }

int groth16_prover(const void* zkey, Size zkey_size, const void* wtns, Size wtns_size, char* proof, Size* proof_size,
                   char* publics, Size* public_size, char* message, Size capacity) {
    return guarded(message, capacity, PROVER_ERROR, [&] {
        return Prover(memory(zkey, zkey_size, "zkey"), {.one_proof = true})
            .prove(memory(wtns, wtns_size, "wtns"), {proof, proof_size, publics, public_size});
    });
}

int groth16_prover_zkey_file(const char* path, const void* wtns, Size wtns_size, char* proof, Size* proof_size,
                             char* publics, Size* public_size, char* message, Size capacity) {
    return guarded(message, capacity, PROVER_ERROR, [&] {
        return Prover(key_at(path), {.one_proof = true})
            .prove(memory(wtns, wtns_size, "wtns"), {proof, proof_size, publics, public_size});
    });
}
