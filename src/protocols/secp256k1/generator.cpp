#include "protocols/secp256k1/generator.hpp"

#include "codegen/prelude/cpp.h"
#include "ec/fixed_base.hpp"
#include "protocols.modules.hpp"
#include "protocols/secp256k1/records.h"

namespace secant::secp256k1 {
namespace {

runtime::Table build(runtime::Runtime& runtime, ec::Widths widths) {
    return ec::build_fixed_base_table(runtime, runtime.kernels.module(modules::secp256k1_generator),
                                      {.element_bytes = 32, .scalar_bits = 256}, widths);
}

}  // namespace

const runtime::Table& generator_table(runtime::Runtime& runtime) {
    return runtime.kernels.once(
        &modules::secp256k1_generator, [&] { return build(runtime, {}); }, "table");
}

const runtime::Table& secret_generator_table(runtime::Runtime& runtime) {
    const auto make = [&] { return runtime::Table{build(runtime, {secret_table_width, secret_table_width}).memory}; };
    return runtime.kernels.once(&modules::secp256k1_generator, make, "table for secrets");
}

}  // namespace secant::secp256k1
