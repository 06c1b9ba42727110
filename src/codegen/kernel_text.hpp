// Reading kernel files: joining them into one text, and finding the kernels in it.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

namespace secant::codegen {

/// The content of a file, by the path that an #include gives.
using FileReader = std::function<std::string(const std::string& path)>;

/// The file with each `#include "…"` replaced by what it names, whatever #if surrounds it. Honours `#pragma once`.
std::string expand_includes(const std::string& path, const FileReader& read);

/// The files with `#pragma once` that a source already has.
using Included = std::set<std::string>;

std::string expand_includes(const std::string& path, const FileReader& read, Included& included);
/// The same for a text that is no file. Compilers' messages call it `label`.
std::string expand_text(const std::string& label, const std::string& text, const FileReader& read, Included& included);

struct Parameter {
    /// The letters are those of device::KernelInfo::parameters.
    enum class Kind : char { global = 'g', shared = 's', u32 = '4', u64 = '8' };
    Kind kind;
    std::string type;  ///< as written, with its address space
    std::string name;
};

/// `[OCCUPANCY(group_size, groups)] KERNEL void name(Lane lane, parameters…)`
struct Kernel {
    std::string name;
    std::vector<Parameter> parameters;  ///< without the lane
    std::string occupancy;              ///< the arguments of OCCUPANCY, if any
};

/// Refuses a kernel that cannot be launched on every target.
std::vector<Kernel> find_kernels(const std::string& text);

/// As in device::KernelInfo.
std::string parameter_letters(const Kernel& kernel);

}  // namespace secant::codegen
