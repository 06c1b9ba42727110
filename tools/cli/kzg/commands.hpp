// secant fk20 and secant kzg.
#pragma once

#include "cli/commands.hpp"

namespace secant::cli {

struct Fk20Request {
    std::string curve = "bls12-381", setup, polynomials, out;
    size_t cell_size = 0;
    uint64_t generator = 0;
    bool bit_reversed = false;
};

struct KzgRequest {
    std::vector<std::string> files;
    std::string setup;  ///< empty for the mainnet's
    bool blob_proofs = false, columns = false, no_proofs = false;
    std::vector<size_t> chosen;
};

Exit fk20(const DeviceChoice& choice, const Fk20Request& request);
Exit kzg_prove(const DeviceChoice& choice, const KzgRequest& request);
Exit kzg_verify(const DeviceChoice& choice, const KzgRequest& request);
Exit kzg_recover(const DeviceChoice& choice, const KzgRequest& request);

}  // namespace secant::cli
