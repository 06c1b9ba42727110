// A module that is compiled at run time.
#pragma once

#include "codegen/module.hpp"
#include "runtime/runtime.hpp"

namespace secant::runtime {

/// What the device's compiler takes, with the fastest arithmetic that it has.
codegen::Target target_of(const device::Device& device);

class Compiled {
public:
    /// `body` was written for target_of(device). Each of its fields must then give known answers.
    Compiled(Runtime& runtime, codegen::Body body);

    const device::Module& module() const { return *module_; }

private:
    std::vector<std::pair<std::string, std::string>> signatures_;
    std::vector<device::KernelInfo> kernels_;  ///< views of `signatures_`
    std::unique_ptr<device::Module> module_;
};

}  // namespace secant::runtime
