#include "api/source.hpp"

#include <array>
#include <cstring>

#include "api/curve.hpp"
#include "api/errors.hpp"

using namespace secant::api;
namespace codegen = secant::codegen;

namespace {

codegen::Options options_of(unsigned flags) {
    require(flags < 2 * SECANT_INLINE_PRODUCTS, "`options` has an unknown bit set");
    return {(flags & SECANT_WITH_FFT) != 0, (flags & SECANT_WITH_MULTIEXP) != 0, (flags & SECANT_INLINE_PRODUCTS) != 0};
}

codegen::Target target_of(secant_target target) {
    using codegen::Assembly, codegen::Language;
    constexpr std::array languages{Language::cuda, Language::opencl, Language::hip, Language::metal, Language::cpp};
    require(static_cast<size_t>(target.language) < languages.size(), "`language` is unknown");
    const Language language = languages[target.language];
    const unsigned limb_bits = target.limb_bits != 0 ? target.limb_bits : language == Language::cpp ? 64 : 32;
    const std::array assemblies{language == Language::cuda && limb_bits == 32 ? Assembly::ptx : Assembly::none,
                                Assembly::none, Assembly::ptx, Assembly::x86};
    require(static_cast<size_t>(target.assembly) < assemblies.size(), "`assembly` is unknown");
    return {language, assemblies[target.assembly], limb_bits};
}

}  // namespace

secant_status secant_source_create(secant_source** source) {
    return guarded_create(source, "source", [] { return new secant_source; });
}

void secant_source_destroy(secant_source* source) { delete source; }

secant_status secant_source_add_field(secant_source* source, const char* name, const char* modulus,
                                      const char* u_squared, unsigned options) {
    return guarded([&] {
        required(source, "source");
        required(modulus, "modulus");
        std::optional<codegen::Number> non_square;
        if (u_squared != nullptr) non_square = codegen::parse_number(u_squared);
        source->add_field(name != nullptr ? name : "", codegen::Field(codegen::parse_number(modulus)), non_square,
                          options_of(options));
    });
}

secant_status secant_source_add_curve(secant_source* source, const char* name, const secant_curve* curve,
                                      secant_group group, unsigned options) {
    return guarded([&] {
        required(source, "source");
        required(curve, "curve");
        require(group == SECANT_G1 || group == SECANT_G2, "`group` is unknown");
        source->add_curve(name != nullptr ? name : "", *curve->curve,
                          group == SECANT_G1 ? codegen::Group::g1 : codegen::Group::g2, options_of(options));
    });
}

secant_status secant_source_append(secant_source* source, const char* text) {
    return guarded([&] {
        required(source, "source");
        required(text, "text");
        source->append(text);
    });
}

secant_status secant_source_emit(const secant_source* source, secant_target target, char** text) {
    return guarded([&] {
        required(source, "source");
        required(text, "text");
        *text = nullptr;
        *text = strdup(source->emit(target_of(target)).c_str());
        if (*text == nullptr) throw std::bad_alloc();
    });
}

void secant_text_free(char* text) { std::free(text); }
