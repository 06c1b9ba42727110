// The list of what the audit covers.
#include "audit/trial.hpp"

namespace secant::cli::audit {

std::vector<Operation> all_operations() {
    std::vector<Operation> operations;
    for (const auto& family :
         {program_operations, poly_operations, ntt_operations, point_operations, msm_operations, signature_operations,
          hash_operations, key_operations, wallet_operations, bip352_operations, primitive_operations, proof_operations,
          aead_operations, fk20_operations, kzg_operations, groth16_operations, ethereum_operations})
        std::ranges::move(family(), std::back_inserter(operations));
    return operations;
}

}  // namespace secant::cli::audit
