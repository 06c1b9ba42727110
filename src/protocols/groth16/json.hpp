// The JSON files of snarkjs: verification_key.json, proof.json and public.json.
#pragma once

#include "protocols/groth16/verifier.hpp"

namespace secant::groth16 {

/// From a .zkey or from JSON, whichever it is.
VerifyingKey read_verifying_key(const Source& source);

/// These refuse a text of another shape, protocol or curve, or with another number of values. A number or a point that
/// no valid proof could have becomes bytes of all ones, which a verifier finds malformed.
std::vector<uint8_t> proof_from_json(const Verifier& verifier, Bytes text);
std::vector<uint8_t> public_values_from_json(const Verifier& verifier, Bytes text);

std::string key_to_json(const Verifier& verifier);
std::string proof_to_json(const Verifier& verifier, Bytes proof);
std::string public_values_to_json(const Verifier& verifier, Bytes values);

}  // namespace secant::groth16
