#include "curves/compiled.hpp"

#include "codegen/tokens.hpp"
#include "curves/kernel_library.hpp"
#include "curves/known_answers.hpp"

namespace secant::curves {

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

Compiled::Compiled(device::Device& device, codegen::Body body) {
    const size_t first_check = body.kernels.size();
    for (const codegen::Body::NamedField& field : body.fields)
        body.add(codegen::with_prefix(
            codegen::over_field(codegen::expand_includes("curves/known_answers.h", read_kernel_file), field.type),
            field.prefix));

    for (const codegen::Kernel& kernel : body.kernels)
        signatures_.emplace_back(kernel.name, codegen::parameter_letters(kernel));
    for (const auto& [name, parameters] : signatures_) kernels_.push_back({name, parameters});
    module_ = device.compile(
        codegen::complete_source(body, target_of(device), device::compiled_entry_table, read_kernel_file), kernels_);

    for (size_t i = 0; i < body.fields.size(); ++i)
        check_known_answers(device, *module_, body.kernels[first_check + i].name, body.fields[i].field);
}

}  // namespace secant::curves
