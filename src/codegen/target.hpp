// What source is generated for.
#pragma once

namespace secant::codegen {

enum class Language { cpp, cuda, opencl };

/// How carries are written: plain C, PTX carry chains, or x86-64 with mulx, adcx and adox.
enum class Assembly { none, ptx, x86 };

struct Target {
    Language language;
    Assembly assembly;
    unsigned limb_bits;
};

/// Refuses, with the reason, a combination that cannot work.
void check(const Target& target);

}  // namespace secant::codegen
