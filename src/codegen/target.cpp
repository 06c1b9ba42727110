#include "codegen/target.hpp"

#include <stdexcept>

namespace secant::codegen {

void check(const Target& target) {
    const bool on_host = target.language == Language::cpp;
    if (target.limb_bits != 32 && target.limb_bits != 64) throw std::invalid_argument("limbs have 32 or 64 bits");
    if (target.assembly == Assembly::ptx && target.language != Language::cuda && target.language != Language::opencl)
        throw std::invalid_argument("PTX needs CUDA or NVIDIA's OpenCL, not C++, HIP or Metal");
    if (target.assembly == Assembly::ptx && target.limb_bits != 32)
        throw std::invalid_argument("PTX carry chains need 32-bit limbs, the width of the GPU's multiplier");
    if (target.assembly == Assembly::x86 && !on_host) throw std::invalid_argument("x86-64 assembly needs C++");
    if (target.assembly == Assembly::x86 && target.limb_bits != 64)
        throw std::invalid_argument("x86-64 carry chains need 64-bit limbs");
}

}  // namespace secant::codegen
