// What an operation's audit is written with. A new family of operations is a file like signatures.cpp, a line here, and
// a name in the list of operations.cpp.
#pragma once

#include "audit/field.hpp"
#include "secant/points.hpp"

namespace secant::cli::audit {

using Operands = std::vector<Blob>;
/// Calls the library, and returns all that it gave.
using Work = std::function<Blob(const Context&, const Operands&)>;

/// What stands for the result of work that ends in SECANT_BAD_ARGUMENT.
inline Blob refused() { return hex("bad0"); }
Blob result_of(const Work& work, const Context& context, const Operands& operands);

struct Findings {
    size_t known = 0, negative = 0, compared = 0;  ///< checks that passed
    size_t caught = 0;                             ///< planted faults that they noticed
    uint64_t digest = 0xcbf29ce484222325;          ///< FNV-1a of the device's results
    std::vector<std::string> failures;
};

/// Each check runs its work on the device twice. The second time a fault is planted, by flipping the lowest bit of the
/// first operand's first byte, and the check must notice. So that bit must matter: in a negative case, let it be the
/// one that makes the item bad.
class Trial {
public:
    Trial(const Context& on, const Context& reference, const std::string& curve_name, Group which, size_t batch,
          uint64_t seed, Findings& findings);
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    virtual ~Trial() = default;

    /// `expected` was not computed by the kernels under test.
    void known(const Work& work, const Operands& operands, const Blob& expected);
    /// The same, for input that must be rejected.
    void negative(const Work& work, const Operands& operands, const Blob& expected);
    /// The device must give what the CPU gives.
    void compare(const Work& work, const Operands& operands);

    const Context& device;
    const Context& cpu;      ///< also makes input
    const std::string name;  ///< of the curve
    const CurveGroup group;
    const Field fp, fr;
    const size_t size;  ///< items in a batch of costly work, at least 16
    Random random;

private:
    virtual void check(const char* kind, size_t& passed, const Work& work, Operands operands, const Blob& expected);

    Findings& findings_;
    size_t checks_ = 0;
};

/// The SHA-256 of what `work` gives, by the CPU.
Work digested(const Trial& trial, const Work& work);

enum class Secrecy { public_only, constant_time };
/// Where an operation is tried: on the curves named here, or on each chosen curve's G1, or on G2 as well.
enum class Scope { secp256k1, bls12_381, pairing_curves, curves, groups };

struct Operation {
    std::string name;
    Secrecy secrecy;
    Scope scope;
    void (*audit)(Trial&);
};

std::vector<Operation> all_operations();

std::vector<Operation> program_operations();
std::vector<Operation> poly_operations();
std::vector<Operation> ntt_operations();
std::vector<Operation> point_operations();
std::vector<Operation> msm_operations();
std::vector<Operation> signature_operations();
std::vector<Operation> hash_operations();
std::vector<Operation> key_operations();
std::vector<Operation> wallet_operations();
std::vector<Operation> bip352_operations();
std::vector<Operation> primitive_operations();
std::vector<Operation> proof_operations();
std::vector<Operation> aead_operations();
std::vector<Operation> fk20_operations();
std::vector<Operation> kzg_operations();
std::vector<Operation> groth16_operations();
std::vector<Operation> ethereum_operations();

}  // namespace secant::cli::audit
