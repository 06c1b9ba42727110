#include "generator/source.hpp"

#include <algorithm>

#include "codegen/declarations.hpp"
#include "codegen/require.hpp"
#include "codegen/tokens.hpp"
#include "curves/kernel_library.hpp"

namespace secant::generator {
namespace {

using codegen::require;
using curves::read_kernel_file;

void check_name(const std::string& name) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    constexpr std::string_view letters = allowed.substr(0, allowed.find('0'));
    require(name.size() <= 64, "a name may have at most 64 characters");
    require(name.empty() ||
                (letters.find(name[0]) != std::string::npos && name.find_first_not_of(allowed) == std::string::npos),
            "the name '" + name + "' must be a letter, followed by letters, digits and underscores");
}

std::string file_text(const std::string& path) { return codegen::expand_includes(path, read_kernel_file); }

}  // namespace

std::vector<codegen::Number> Source::Item::numbers() const {
    return curve ? curve->numbers(group()) : std::vector{base.p, u_squared};
}

void Source::add(const Item& item) {
    check_name(item.name);
    const auto same = std::ranges::find(items_, item.name, &Item::name);
    if (same == items_.end()) return items_.push_back(item);
    require(same->numbers() == item.numbers(),
            item.name.empty() ? "only one field or curve can go without a name"
                              : "the name '" + item.name + "' is given to two different fields or curves");
    same->options.fft |= item.options.fft;
    same->options.multiexp |= item.options.multiexp;
    same->options.inline_products |= item.options.inline_products;
}

void Source::add_field(const std::string& name, const codegen::Field& field,
                       const std::optional<codegen::Number>& u_squared, Options options) {
    require(!options.multiexp, "the multiexp kernel needs a curve");
    require(!options.fft || !u_squared, "the FFT kernels need a prime field");
    add({name, field, u_squared ? codegen::quadratic_extension(field.p, *u_squared).u_squared : 0, std::nullopt,
         options});
}

void Source::add_curve(const std::string& name, const codegen::Curve& curve, codegen::Group group, Options options) {
    add({name, curve.base, curve.group(group).field.u_squared, curve, options});
}

void Source::append(std::string text) {
    require(text.size() <= 16 << 20, "an appended text may have at most 16 MiB");
    if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);  // compilers take a byte order mark only at the very start
    texts_.push_back(std::move(text));
}

void Source::write(const Item& item, const codegen::Target& target, codegen::Included& included, codegen::Body& body) {
    const bool inlined = item.options.inline_products && codegen::inlines_well(target), is_prime = item.u_squared == 0;
    const std::string prefix = item.name.empty() ? "" : item.name + "_", base = is_prime ? "Fe" : "Fp";
    const std::string declarations = item.curve
                                         ? codegen::declare_curve(*item.curve, item.group(), target, inlined, inlined)
                                         : codegen::declare_coordinates(item.base, item.u_squared, target, inlined);
    body.text += codegen::with_prefix(codegen::generated("fields", declarations), prefix);

    std::string text =
        codegen::expand_includes(item.curve ? "generator/points.h" : "algebra/fe.h", read_kernel_file, included);
    if (!is_prime) text += file_text("generator/powers.h");
    std::vector<codegen::Body::NamedField> fields{{prefix, base, item.base}};
    if (item.curve) fields.push_back({prefix, "Fr", item.curve->scalar});
    for (const codegen::Body::NamedField& field : fields) {
        text += codegen::over_field(file_text("generator/powers.h") + file_text("generator/integers.h"), field.type);
        body.fields.push_back(field);
    }
    if (item.options.fft) text += codegen::over_field(file_text("generator/fft.h"), fields.back().type);
    if (item.options.multiexp) text += file_text("generator/multiexp.h");
    body.add(codegen::with_prefix(text, prefix));
}

codegen::Body Source::body(const codegen::Target& target) const {
    codegen::Body body(target);
    codegen::Included common;
    for (const char* path : {"algebra/divsteps.h", "generator/bits.h"})
        body.add(codegen::expand_includes(path, read_kernel_file, common));

    // Each item has its own copy of the files over its fields. Those of the item without a name are the user's too.
    codegen::Included plain = common;
    for (const Item& item : items_) {
        codegen::Included own = common;
        write(item, target, item.name.empty() ? plain : own, body);
    }
    for (size_t i = 0; i < texts_.size(); ++i) {
        const std::string label = "appended text " + std::to_string(i + 1);
        body.add(codegen::expand_text(label, texts_[i], read_kernel_file, plain));
    }
    return body;
}

std::string Source::emit(const codegen::Target& target) const {
    return "// Generated by Secant (MIT licence). The kernel NAME is launched as entry_NAME.\n" +
           codegen::complete_source(body(target), target, "secant_entries", read_kernel_file);
}

}  // namespace secant::generator
