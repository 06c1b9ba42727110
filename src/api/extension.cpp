#include "api/extension.hpp"

#include "api/context.hpp"
#include "protocols/secp256k1/generator.hpp"

using namespace secant::api;

secant_status secant_extension_call(const char* version, secant_context* context,
                                    const secant::runtime::Operation& operation, size_t count,
                                    const secant_column* inputs, secant_verdict* verdicts) {
    return guarded_verdicts(verdicts, count, [&] {
        require(std::string_view(version) == SECANT_VERSION, "this library was built for Secant {}, and has found {}",
                version, SECANT_VERSION);
        secant::runtime::call(devices_of(context), operation, count, {inputs, operation.inputs.size()}, {}, 0, verdicts,
                              {});
    });
}

const secant::runtime::Table& secant_extension_generator_table(Runtime& runtime) {
    return secant::secp256k1::generator_table(runtime);
}
