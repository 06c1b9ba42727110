#include "runtime/compiled.hpp"

#include "codegen/kernel_library.hpp"
#include "codegen/tokens.hpp"
#include "runtime/device_check.hpp"

namespace secant::runtime {

codegen::Target target_of(const device::Device& device) {
    using codegen::Assembly, codegen::Language, device::Dialect;
    switch (device.dialect()) {
        case Dialect::cpp_adx: return {Language::cpp, Assembly::x86, 64};
        case Dialect::cuda: return {Language::cuda, Assembly::ptx, 32};
        case Dialect::opencl_portable: return {Language::opencl, Assembly::none, 32};
        case Dialect::opencl_ptx: return {Language::opencl, Assembly::ptx, 32};
        case Dialect::hip: return {Language::hip, Assembly::none, 32};
        case Dialect::metal: return {Language::metal, Assembly::none, 32};
        case Dialect::cpp_portable: break;
    }
    return {Language::cpp, Assembly::none, 64};
}

Compiled::Compiled(Runtime& runtime, codegen::Body body) {
    const size_t first_check = body.kernels.size();
    for (const codegen::Body::NamedField& field : body.fields) {
        const char* check = field.u_squared == 0 ? "codegen/self_test.h" : "codegen/self_test_quadratic.h";
        body.add(codegen::with_prefix(
            codegen::over_field(codegen::expand_includes(check, codegen::read_kernel_file), field.type), field.prefix));
    }

    for (const codegen::Kernel& kernel : body.kernels)
        signatures_.emplace_back(kernel.name, codegen::parameter_letters(kernel));
    for (const auto& [name, parameters] : signatures_) kernels_.push_back({name, parameters});
    module_ = runtime.device.compile(codegen::complete_source(body, target_of(runtime.device),
                                                              device::compiled_entry_table, codegen::read_kernel_file),
                                     kernels_);

    for (size_t i = 0; i < body.fields.size(); ++i)
        check_field(runtime, *module_, body.kernels[first_check + i].name, body.fields[i].field,
                    body.fields[i].u_squared);
}

}  // namespace secant::runtime
