// The C++ through which the library reaches a module that is built into it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "codegen/kernel_text.hpp"

namespace secant::codegen {

/// A header with a device::Kernel for each kernel, so that a launch with the wrong arguments does not compile.
std::string kernel_header(const std::vector<Kernel>& kernels);

struct ModuleCode {
    std::string cuda_fatbin;  ///< empty without a CUDA toolkit
    std::string opencl_portable{}, opencl_ptx{}, hip{}, metal{};
    bool has_cpu = false, has_adx = false, has_wide = false, in_warps = false, in_quads = false;
};

/// A source file that defines the device::ModuleImage `modules::NAME`, with the code compressed.
std::string image_source(const std::string& name, const std::vector<Kernel>& kernels, const ModuleCode& code);

/// A header with the array codegen::kernel_files: each path with its content, compressed.
std::string kernel_files_header(const std::map<std::string, std::string>& files);

}  // namespace secant::codegen
