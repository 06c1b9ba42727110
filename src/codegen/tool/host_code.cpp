#include "codegen/tool/host_code.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zstd.h>

#include <memory>
#include <stdexcept>

#include "codegen/module.hpp"
#include "codegen/wide/module.hpp"

namespace secant::codegen {
namespace {

const char* host_type(Parameter::Kind kind) {
    using enum Parameter::Kind;
    return kind == global   ? "device::Pointer"
           : kind == shared ? "device::SharedBytes"
           : kind == u32    ? "uint32_t"
                            : "uint64_t";
}

/// The initializer of a device::Compressed.
std::string compressed(const std::string& bytes, std::string_view dictionary = {}) {
    if (bytes.empty()) return "{}";
    constexpr int level = 12;
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    const size_t size = ZSTD_compress_usingDict(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size(),
                                                dictionary.data(), dictionary.size(), level);
    if (ZSTD_isError(size)) throw std::runtime_error(ZSTD_getErrorName(size));
    std::string literal;
    for (size_t i = 0; i < size; ++i)
        literal += fmt::format("{}\\{:o}", i % 32 == 0 ? "\"\n\"" : "", static_cast<unsigned char>(packed[i]));
    return fmt::format("{{{{\"{}\", {}}}, {}}}", literal, size, bytes.size());
}

}  // namespace

std::string kernel_header(const std::vector<Kernel>& kernels) {
    std::string text = "#pragma once\n#include \"device/module.hpp\"\nnamespace secant::kernels {\n";
    for (const Kernel& kernel : kernels) {
        std::vector<std::string> types;
        for (const Parameter& parameter : kernel.parameters)
            types.push_back(fmt::format("{} /* {} */", host_type(parameter.kind), parameter.name));
        text += fmt::format(
            "#ifndef SECANT_KERNEL_{0}\n#define SECANT_KERNEL_{0}\n"
            "inline constexpr device::Kernel<{1}> {0}{{\"{0}\"}};\n#endif\n",
            kernel.name, fmt::join(types, ", "));
    }
    return text + "}\n";
}

std::string image_source(const std::string& name, const std::vector<Kernel>& kernels, const ModuleCode& code) {
    std::string infos;
    for (const Kernel& kernel : kernels)
        infos += fmt::format("{{\"{}\", \"{}\"}}, ", kernel.name, parameter_letters(kernel));
    const std::string portable = entry_table_name(name, Assembly::none);
    const std::string adx = code.has_adx ? entry_table_name(name, Assembly::x86) : portable;
    const std::string ifma = wide_entry_table_name(name, VectorUnit::ifma),
                      twin = wide_entry_table_name(name, VectorUnit::twin);
    return fmt::format(
        "#include \"device/module.hpp\"\n"
        "extern \"C\" const secant::device::CpuEntry {1}[], {2}[], {10}[], {11}[];\n"
        "namespace secant::modules {{\n"
        "static constexpr device::KernelInfo kernels[] = {{{3}}};\n"
        "extern constinit const device::ModuleImage {0}{{\"{0}\", kernels, {9}, "
        "\n{4},\n{5},\n{6},\n{7},\n{8},\n{{{12}}}, {13}}};\n}}\n",
        name, portable, adx, infos, compressed(code.cuda_fatbin), compressed(code.opencl_portable),
        compressed(code.opencl_ptx), compressed(code.hip, code.opencl_portable),
        compressed(code.metal, code.opencl_portable), code.has_cpu ? portable + ", " + adx : "nullptr, nullptr", ifma,
        twin, code.has_wide ? fmt::format("{}, {}, {}", ifma, twin, code.in_warps) : "", code.in_quads ? 4 : 1);
}

std::string kernel_files_header(const std::map<std::string, std::string>& files) {
    std::string text =
        "#pragma once\n#include \"device/module.hpp\"\nnamespace secant::codegen {\n"
        "struct KernelFile { std::string_view path; device::Compressed content; };\n"
        "inline constexpr KernelFile kernel_files[] = {\n";
    for (const auto& [path, content] : files) text += fmt::format("{{\"{}\", {}}},\n", path, compressed(content));
    return text + "};\n}\n";
}

}  // namespace secant::codegen
