#include "curves/catalog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <map>
#include <mutex>

#include "curves/built_in.hpp"
#include "device/failure.hpp"

namespace secant::curves {
namespace {

std::string read_curve_file(const std::string& path) {
    constexpr size_t largest = 64 << 10;
    std::ifstream file(path, std::ios::binary);
    std::string text(largest + 1, '\0');
    text.resize(static_cast<size_t>(file.read(text.data(), largest + 1).gcount()));
    if (!file.is_open() || file.bad())
        throw device::Failure(SECANT_BAD_ARGUMENT,
                              fmt::format("'{}' is neither a built-in curve ({}) nor a file that can be read", path,
                                          fmt::join(built_in_names(), ", ")));
    if (text.size() > largest)
        throw device::Failure(SECANT_BAD_ARGUMENT, path + ": a curve file may have at most 64 KiB");
    return text;
}

}  // namespace

std::vector<std::string> built_in_names() {
    std::vector<std::string> names;
    for (const BuiltIn& curve : built_in) names.emplace_back(curve.name);
    return names;
}

std::shared_ptr<const Curve> open(const std::string& name_or_path) {
    const auto* found = std::ranges::find(built_in, name_or_path, &BuiltIn::name);
    if (found == std::end(built_in))
        return std::make_shared<Curve>(Curve{"", codegen::parse_curve(read_curve_file(name_or_path), name_or_path)});

    static std::mutex mutex;
    static std::map<std::string, std::shared_ptr<const Curve>> parsed;
    const std::lock_guard lock(mutex);
    std::shared_ptr<const Curve>& curve = parsed[name_or_path];
    if (!curve)
        curve = std::make_shared<Curve>(
            Curve{name_or_path, codegen::parse_curve(found->toml, name_or_path, codegen::Checks::done_before)});
    return curve;
}

}  // namespace secant::curves
