// secant gen.
#include <filesystem>

#include "cli/about.hpp"
#include "common/console.hpp"
#include "common/input_file.hpp"
#include "common/subcommand.hpp"
#include "secant/generator.hpp"

namespace secant::cli {
namespace {

/// Splits [NAME=]VALUE. The path of a file is never split, whatever it contains.
std::pair<std::string, std::string> named(const std::string& argument) {
    const size_t equals = argument.find('=');
    std::error_code ignored;
    if (equals == std::string::npos || std::filesystem::exists(argument, ignored)) return {"", argument};
    return {argument.substr(0, equals), argument.substr(equals + 1)};
}

void append_file(KernelSource& source, const std::string& path) {
    about(path, [&] { source.append(WholeFile(path, 16).content); });
}

struct Gen : Command {
    explicit Gen(Options& options) {
        options.texts("--curve", curves, "A built-in curve or a curve file; may be repeated. NAME_ begins its names")
            .shown_as("[NAME=]CURVE");
        options.texts("--g2", g2_curves, "Likewise, the curve's G2").shown_as("[NAME=]CURVE");
        options.texts("--field", fields, "Likewise, a prime field, or its extension by the root of U2")
            .shown_as("[NAME=]P[,U2]");
        options.texts("--append", appended, "Your own kernels; may be repeated").shown_as("FILE");
        const std::map<std::string, Language> languages{{"cuda", Language::cuda},
                                                        {"opencl", Language::opencl},
                                                        {"hip", Language::hip},
                                                        {"metal", Language::metal},
                                                        {"cpp", Language::cpp}};
        options.choice("--target", language, languages, "HIP and Metal source has never run on hardware").required();
        options.choice("--limbs", limb_bits, {{"32", 32}, {"64", 64}}, "By default 64 for cpp, else 32");
        options.choice("--assembly", assembly,
                       {{"none", Assembly::none}, {"ptx", Assembly::ptx}, {"x86", Assembly::x86}},
                       "By default ptx for cuda with 32-bit limbs, else none");
        options.flag("--fft", with.fft, "Add FFT kernels for each prime field and each curve's scalars");
        options.flag("--multiexp", with.multiexp, "Add a multiexp kernel for each curve");
        options.flag("--inline", with.inline_products, "Inline field products: faster, and much slower to compile");
    }

    Exit run(const DeviceChoice&) override;

    std::vector<std::string> curves, g2_curves, fields, appended;
    Language language = Language::cuda;
    Assembly assembly = Assembly::usual;
    unsigned limb_bits = 0;
    SourceOptions with;
};

Exit Gen::run(const DeviceChoice&) {
    if (curves.empty() && g2_curves.empty() && fields.empty())
        throw InputError("gen needs at least one --curve, --g2 or --field");
    if (with.multiexp && curves.empty() && g2_curves.empty()) throw InputError("--multiexp needs a --curve or --g2");
    KernelSource source;
    for (const std::string& field : fields) {
        const auto [name, numbers] = named(field);
        const size_t comma = numbers.find(',');
        if (comma == std::string::npos)
            source.add_field(name, numbers, {.fft = with.fft, .inline_products = with.inline_products});
        else
            source.add_extension(name, numbers.substr(0, comma), numbers.substr(comma + 1),
                                 {.inline_products = with.inline_products});
    }
    for (const Group group : {Group::g1, Group::g2})
        for (const std::string& argument : group == Group::g1 ? curves : g2_curves) {
            const auto [name, curve] = named(argument);
            source.add_curve(name, Curve(curve), group, with);
        }
    for (const std::string& path : appended) append_file(source, path);
    print_results(source.emit(language, limb_bits, assembly));
    return Exit::ok;
}

const Subcommand subcommand("gen", "Print field and curve arithmetic as one source that compiles alone",
                            "secant gen --curve bls12-381 --target cuda --append kernels.h > module.cu", make<Gen>);

}  // namespace
}  // namespace secant::cli
