#include "codegen/catalog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <fstream>

#include "codegen/built_in.hpp"
#include "codegen/require.hpp"
#include "device/lazy.hpp"

namespace secant::codegen {
namespace {

std::string read_curve_file(const std::string& path) {
    constexpr size_t largest = 64 << 10;
    std::ifstream file(path, std::ios::binary);
    std::string text(largest + 1, '\0');
    text.resize(static_cast<size_t>(file.read(text.data(), largest + 1).gcount()));
    require(file.is_open() && !file.bad(),
            fmt::format("'{}' is neither a built-in curve ({}) nor a file that can be read", path,
                        fmt::join(built_in_names(), ", ")));
    require(text.size() <= largest, path + ": a curve file may have at most 64 KiB");
    return text;
}

std::shared_ptr<const NamedCurve> from_file(const std::string& path) {
    const Curve curve = parse_curve(read_curve_file(path), path);
    std::string name = to_hex(curve.scalar_generator);
    for (const Number& number : curve.numbers(curve.g2 ? Group::g2 : Group::g1)) name += " " + to_hex(number);
    if (curve.pairing) name += " " + to_hex(curve.pairing->xi.c0) + " " + to_hex(curve.pairing->xi.c1);
    return std::make_shared<NamedCurve>(NamedCurve{curve, false, name + " " + to_hex(curve.b)});
}

}  // namespace

std::vector<std::string> built_in_names() {
    std::vector<std::string> names;
    for (const BuiltIn& curve : built_in) names.emplace_back(curve.name);
    return names;
}

std::shared_ptr<const NamedCurve> open_curve(const std::string& name_or_path) {
    const auto* found = std::ranges::find(built_in, name_or_path, &BuiltIn::name);
    if (found == std::end(built_in)) return from_file(name_or_path);
    static constinit std::array<device::Lazy<std::shared_ptr<const NamedCurve>>, std::size(built_in)> parsed;
    return parsed[static_cast<size_t>(found - built_in)].get([&] {
        return std::make_shared<NamedCurve>(
            NamedCurve{parse_curve(found->toml, name_or_path, Checks::done_before), true, name_or_path});
    });
}

}  // namespace secant::codegen
