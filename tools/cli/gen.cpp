#include "cli/gen.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "cli/whole_file.hpp"

namespace secant::cli {
namespace {

/// Splits [NAME=]VALUE. The path of a file is never split, whatever it contains.
std::pair<std::string, std::string> named(const std::string& argument) {
    const size_t equals = argument.find('=');
    std::error_code ignored;
    if (equals == std::string::npos || std::filesystem::exists(argument, ignored)) return {"", argument};
    return {argument.substr(0, equals), argument.substr(equals + 1)};
}

void append_file(KernelSource& source, const std::string& path) try {
    source.append(WholeFile(path, 16).content);
} catch (const Error& error) {
    throw InputError(path + ": " + error.what());
}

}  // namespace

Exit gen(const GenOptions& options) {
    if (options.curves.empty() && options.g2_curves.empty() && options.fields.empty())
        throw InputError("gen needs at least one --curve, --g2 or --field");
    if (options.with.multiexp && options.curves.empty() && options.g2_curves.empty())
        throw InputError("--multiexp needs a --curve or --g2");
    KernelSource source;
    for (const std::string& field : options.fields) {
        const auto [name, numbers] = named(field);
        const size_t comma = numbers.find(',');
        if (comma == std::string::npos)
            source.add_field(name, numbers, {.fft = options.with.fft, .inline_products = options.with.inline_products});
        else
            source.add_extension(name, numbers.substr(0, comma), numbers.substr(comma + 1),
                                 {.inline_products = options.with.inline_products});
    }
    for (const Group group : {Group::g1, Group::g2})
        for (const std::string& argument : group == Group::g1 ? options.curves : options.g2_curves) {
            const auto [name, curve] = named(argument);
            source.add_curve(name, Curve(curve), group, options.with);
        }
    for (const std::string& path : options.appended) append_file(source, path);
    fmt::print("{}", source.emit(options.language, options.limb_bits, options.assembly));
    return Exit::ok;
}

}  // namespace secant::cli
