// `secant gen`.
#pragma once

#include <string>
#include <vector>

#include "cli/exit_status.hpp"
#include "secant/generator.hpp"

namespace secant::cli {

struct GenOptions {
    std::vector<std::string> curves, g2_curves;  ///< [NAME=]CURVE
    std::vector<std::string> fields;             ///< [NAME=]MODULUS[,U_SQUARED]
    std::vector<std::string> appended;           ///< files
    Language language = Language::cuda;
    Assembly assembly = Assembly::usual;
    unsigned limb_bits = 0;
    SourceOptions with;
};

Exit gen(const GenOptions& options);

}  // namespace secant::cli
