// What source is generated for.
#pragma once

namespace secant::codegen {

enum class Language { cpp, cuda, opencl, hip, metal };

/// How carries are written: plain C, PTX carry chains, or x86-64 with mulx, adcx and adox.
enum class Assembly { none, ptx, x86 };

struct Target {
    Language language;
    Assembly assembly;
    unsigned limb_bits;
};

/// Refuses, with the reason, a combination that cannot work.
void check(const Target& target);

/// Whether inlined products compile in a bearable time. Portable ones take GPU compilers minutes.
inline bool inlines_well(const Target& target) {
    return target.assembly != Assembly::none || target.language == Language::cpp;
}

}  // namespace secant::codegen
