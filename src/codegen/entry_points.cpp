#include "codegen/entry_points.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace secant::codegen {
namespace {

using enum Parameter::Kind;

/// For CUDA and HIP.
std::string cuda_or_hip_entry(const Kernel& kernel, const std::string& attributes) {
    std::vector<std::string> parameters, arguments{"this_lane()"};
    for (const auto& [kind, type, name] : kernel.parameters) {
        parameters.push_back((kind == shared ? "u32" : type) + " " + name);
        arguments.push_back(kind == shared ? fmt::format("({})(shared_memory + {})", type, name) : name);
    }
    return fmt::format("extern \"C\" {0} entry_{1}({2}) {{\n    {1}({3});\n}}\n", attributes, kernel.name,
                       fmt::join(parameters, ", "), fmt::join(arguments, ", "));
}

std::string cuda_entry(const Kernel& kernel) {
    return cuda_or_hip_entry(
        kernel, "__global__ void " + (kernel.occupancy.empty() ? "" : "__launch_bounds__(" + kernel.occupancy + ")"));
}

/// Unless told, the compiler allows for groups of 1024, which leaves a lane half of its registers or fewer.
std::string hip_entry(const Kernel& kernel) {
    const std::string most = kernel.occupancy.empty() ? "256" : kernel.occupancy.substr(0, kernel.occupancy.find(','));
    return cuda_or_hip_entry(kernel,
                             fmt::format("__attribute__((global, amdgpu_flat_work_group_size(1, {}))) void", most));
}

std::string metal_function(const std::string& prefix, const Kernel& kernel, const std::string& parameters,
                           const std::string& arguments) {
    return fmt::format(
        "kernel void {3}_{0}({1}u32 index_ [[thread_position_in_threadgroup]], u32 group_ "
        "[[threadgroup_position_in_grid]],\n"
        "        u32 group_size_ [[threads_per_threadgroup]], u32 groups_ [[threadgroups_per_grid]]) {{\n"
        "    {0}(Lane{{index_, group_, group_size_, groups_}}{2});\n}}\n",
        kernel.name, parameters, arguments, prefix);
}

/// Metal forbids two buffer arguments to overlap, which they do in any call in place. So the back end passes addresses.
std::string metal_indirect_entry(const Kernel& kernel) {
    std::string arguments;
    size_t index = 0;
    for (const auto& [kind, type, name] : kernel.parameters)
        arguments += fmt::format(", ({})({}values_[{}])", type, kind == shared ? "shared_ + " : "", index++);
    return metal_function("indirect", kernel,
                          "constant u64* values_ [[buffer(0)]], SHARED u8* shared_ [[threadgroup(0)]], ", arguments);
}

/// Pointers and integers take buffer indices in their order, and SHARED pointers threadgroup indices in theirs.
std::string metal_entry(const Kernel& kernel) {
    std::string parameters, arguments;
    size_t buffers = 0, blocks = 0;
    for (const auto& [kind, type, name] : kernel.parameters) {
        parameters += kind == shared
                          ? fmt::format("{} {} [[threadgroup({})]], ", type, name, blocks++)
                          : fmt::format("{} {} [[buffer({})]], ",
                                        kind == global ? type : fmt::format("constant {}&", type), name, buffers++);
        arguments += ", " + name;
    }
    return metal_function("entry", kernel, parameters, arguments) + metal_indirect_entry(kernel);
}

std::string opencl_entry(const Kernel& kernel) {
    std::vector<std::string> parameters, arguments{"this_lane()"};
    for (const auto& [kind, type, name] : kernel.parameters) {
        parameters.push_back(kind == global ? fmt::format("GLOBAL u8* {0}, u64 {0}_offset_", name)
                                            : fmt::format("{} {}", type, name));
        arguments.push_back(kind == global ? fmt::format("({0})({1} + {1}_offset_)", type, name) : name);
    }
    return fmt::format("__kernel void entry_{0}({1}) {{\n    {0}({2});\n}}\n", kernel.name, fmt::join(parameters, ", "),
                       fmt::join(arguments, ", "));
}

std::string cpp_entry(const Kernel& kernel) {
    std::vector<std::string> arguments{"Lane{0, group, 1, groups}"};
    for (const Parameter& parameter : kernel.parameters)
        arguments.push_back(fmt::format("({})arguments[{}]", parameter.type, arguments.size() - 1));
    return fmt::format("static void entry_{0}(const u64* arguments, u32 group, u32 groups) {{\n    {0}({1});\n}}\n",
                       kernel.name, fmt::join(arguments, ", "));
}

}  // namespace

std::string entry_points(const std::vector<Kernel>& kernels, Language language, const std::string& table) {
    const auto entry = language == Language::cuda     ? cuda_entry
                       : language == Language::opencl ? opencl_entry
                       : language == Language::hip    ? hip_entry
                       : language == Language::metal  ? metal_entry
                                                      : cpp_entry;
    std::string text, names;
    for (const Kernel& kernel : kernels) {
        text += entry(kernel);
        names += "entry_" + kernel.name + ", ";
    }
    if (language == Language::cpp)
        text += fmt::format("extern \"C\" void (*const {}[])(const u64*, u32, u32) = {{{}nullptr}};\n", table, names);
    return text;
}

}  // namespace secant::codegen
