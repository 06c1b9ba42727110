// Groth16 proofs from the files of circom and snarkjs. groth16.h gives the formats and rules.
#pragma once

#include <string_view>

#include "secant/groth16.h"
#include "secant/points.hpp"

namespace secant {

/// See secant_groth16_options.
struct Groth16Options {
    size_t device_bytes = 0;
    bool one_proof = false;
};

struct Groth16Proof {
    std::vector<uint8_t> points;         ///< A, B and C
    std::vector<uint8_t> public_values;  ///< 32 bytes each
};

/// See secant_groth16_verifier. Copies share it.
class Groth16Verifier {
public:
    /// The content of a verification_key.json or of a .zkey.
    Groth16Verifier(const Context& context, std::span<const uint8_t> key)
        : Groth16Verifier([&](secant_groth16_verifier** made) {
              return secant_groth16_verifier_create(context.handle(), {key.data(), key.size()}, made);
          }) {}
    /// The path of either.
    Groth16Verifier(const Context& context, const std::string& path)
        : Groth16Verifier([&](secant_groth16_verifier** made) {
              return secant_groth16_verifier_open(context.handle(), path.c_str(), made);
          }) {}

    [[nodiscard]] const secant_groth16_info& info() const { return info_; }
    [[nodiscard]] const secant_groth16_verifier* handle() const { return handle_.get(); }

    [[nodiscard]] std::vector<Verdict> verify(const Column& proofs, const Column& public_values,
                                              const Monitor& monitor = {}) const {
        const size_t count = proofs.size();
        return detail::run_batch(secant_groth16_verify, monitor, handle(), count, proofs.of(count, "proofs"),
                                 public_values.of(count, "public_values"));
    }
    Verdict verify(const Groth16Proof& proof) const {
        return verify(std::span(&proof.points, 1), std::span(&proof.public_values, 1))[0];
    }

    /// From the texts of proof.json and public.json.
    [[nodiscard]] Groth16Proof from_json(std::string_view proof, std::string_view public_values) const {
        Groth16Proof read = blank();
        const auto bytes = [](std::string_view text) {
            return secant_bytes{reinterpret_cast<const uint8_t*>(text.data()), text.size()};
        };
        check(secant_groth16_proof_from_json(handle(), bytes(proof), read.points.data()));
        check(secant_groth16_public_from_json(handle(), bytes(public_values), read.public_values.data()));
        return read;
    }
    [[nodiscard]] std::string proof_json(const Groth16Proof& proof) const {
        if (proof.points.size() != info_.proof_bytes) detail::refuse("proof", "is of another curve");
        return text(secant_groth16_proof_to_json, proof.points.data());
    }
    [[nodiscard]] std::string public_json(const Groth16Proof& proof) const {
        if (proof.public_values.size() != 32 * info_.public_values)
            detail::refuse("proof", "has another number of public values");
        return text(secant_groth16_public_to_json, proof.public_values.data());
    }
    [[nodiscard]] std::string key_json() const { return text(secant_groth16_key_to_json); }

private:
    friend class Groth16Prover;

    explicit Groth16Verifier(const std::function<secant_status(secant_groth16_verifier**)>& make) {
        secant_groth16_verifier* made = nullptr;
        check(make(&made));
        handle_.reset(made, secant_groth16_verifier_destroy);
        check(secant_groth16_verifier_describe(made, &info_));
    }

    [[nodiscard]] Groth16Proof blank() const {
        return {std::vector<uint8_t>(info_.proof_bytes), std::vector<uint8_t>(32 * info_.public_values)};
    }

    template <class Function, class... Data>
    [[nodiscard]] std::string text(Function function, Data... data) const {
        size_t length = 0;
        check(function(handle(), data..., nullptr, 0, &length));
        std::string made(length, '\0');
        check(function(handle(), data..., made.data(), length + 1, &length));
        return made;
    }

    std::shared_ptr<secant_groth16_verifier> handle_;
    secant_groth16_info info_{};
};

/// See secant_groth16_prover. Copies share it.
class Groth16Prover {
public:
    /// The content of a .zkey.
    Groth16Prover(const Context& context, std::span<const uint8_t> zkey, Groth16Options options = {},
                  const Monitor& monitor = {})
        : Groth16Prover(
              load(secant_groth16_prover_create, context, secant_bytes{zkey.data(), zkey.size()}, options, monitor)) {}
    /// Its path.
    Groth16Prover(const Context& context, const std::string& path, Groth16Options options = {},
                  const Monitor& monitor = {})
        : Groth16Prover(load(secant_groth16_prover_open, context, path.c_str(), options, monitor)) {}

    [[nodiscard]] const secant_groth16_info& info() const { return info_; }
    [[nodiscard]] const Groth16Verifier& verifier() const { return verifier_; }
    [[nodiscard]] const secant_groth16_prover* handle() const { return handle_.get(); }

    /// A view of the values inside a .wtns file.
    [[nodiscard]] ScalarArray read_wtns(std::span<const uint8_t> wtns) const {
        secant_scalar_array values{};
        check(secant_groth16_read_wtns(handle(), {wtns.data(), wtns.size()}, &values));
        return {values.memory.host, values.count};
    }

    /// Throws an Error with SECANT_UNSATISFIED for a witness that breaks a constraint.
    [[nodiscard]] Groth16Proof prove(const ScalarArray& witness, const Monitor& monitor = {}) const {
        Groth16Proof proof = verifier_.blank();
        detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
            return secant_groth16_prove(handle(), witness.get(), proof.points.data(), proof.public_values.data(),
                                        c_monitor);
        });
        return proof;
    }

private:
    using Handle = std::shared_ptr<secant_groth16_prover>;

    explicit Groth16Prover(Handle loaded)
        : handle_(std::move(loaded)),
          verifier_([&](secant_groth16_verifier** made) { return secant_groth16_prover_verifier(handle(), made); }) {
        check(secant_groth16_prover_describe(handle(), &info_));
    }

    template <class Function, class Key>
    static Handle load(Function function, const Context& context, Key key, Groth16Options options,
                       const Monitor& monitor) {
        const secant_groth16_options converted{options.device_bytes, options.one_proof};
        Handle loaded;
        detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
            secant_groth16_prover* made = nullptr;
            const secant_status status = function(context.handle(), key, &converted, c_monitor, &made);
            loaded.reset(made, secant_groth16_prover_destroy);
            return status;
        });
        return loaded;
    }

    Handle handle_;
    Groth16Verifier verifier_;
    secant_groth16_info info_{};
};

}  // namespace secant
