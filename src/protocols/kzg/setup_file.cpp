#include "protocols/kzg/setup_file.hpp"

#include <boost/algorithm/hex.hpp>
#include <cstring>
#include <fstream>
#include <span>

#include "runtime/errors.hpp"
#include "text/json.hpp"

namespace secant::kzg {
namespace {

constexpr size_t largest = SECANT_KZG_LARGEST_FILE;
constexpr const char* spaces = " \t\r\n\v\f";

struct Section {
    const char *name, *key;
    uint8_t* bytes;
    size_t count, size;
};

/// In the order of the text form.
std::array<Section, 3> sections_of(secant_kzg_points& points) {
    return {{{"G1 Lagrange", "g1_lagrange", points.g1_lagrange[0], SECANT_KZG_G1_POINTS, 48},
             {"G2", "g2_monomial", points.g2_monomial[0], SECANT_KZG_G2_POINTS, 96},
             {"G1 monomial", "g1_monomial", points.g1_monomial[0], SECANT_KZG_G1_POINTS, 48}}};
}

[[noreturn]] void refuse(const std::string& where, const std::string& cause) {
    throw device::Failure(SECANT_BAD_ARGUMENT, where + ": " + cause);
}

/// Returns what is wrong with the word, or nothing.
std::string decode(std::string_view word, const Section& section, size_t i) {
    if (word.starts_with("0x") || word.starts_with("0X")) word.remove_prefix(2);
    const auto fault = [&](const std::string& cause) {
        return "point " + std::to_string(i) + " of the " + section.name + " section " + cause;
    };
    if (word.size() != 2 * section.size)
        return fault("has " + std::to_string(word.size()) + " hex digits, not " + std::to_string(2 * section.size));
    try {
        boost::algorithm::unhex(word.begin(), word.end(), section.bytes + i * section.size);
        return "";
    } catch (const boost::algorithm::hex_decode_error&) {
        return fault("is not hexadecimal");
    }
}

void parse_text(std::string_view text, const std::string& origin, secant_kzg_points& points) {
    size_t start = 0, end = 0;
    const auto next = [&] {
        start = std::min(text.find_first_not_of(spaces, end), text.size());
        end = std::min(text.find_first_of(spaces, start), text.size());
        return text.substr(start, end - start);
    };
    const auto here = [&] {
        return origin + ":" + std::to_string(1 + std::count(text.data(), text.data() + start, '\n'));
    };
    if (next() != "4096") refuse(here(), "a setup must begin with its count of G1 points, which must be 4096");
    if (next() != "65") refuse(here(), "the count of G2 points must be 65");
    for (const Section& section : sections_of(points))
        for (size_t i = 0; i < section.count; ++i) {
            const std::string_view word = next();
            if (word.empty() && i == 0 && section.bytes == points.g1_monomial[0]) return;
            if (word.empty())
                refuse(origin, "it is truncated after " + std::to_string(i) + " of the " +
                                   std::to_string(section.count) + " points of the " + section.name + " section");
            if (const std::string fault = decode(word, section, i); !fault.empty()) refuse(here(), fault);
        }
    points.has_monomial = 1;
}

void parse_json(std::string_view text, const std::string& origin, secant_kzg_points& points) try {
    const auto json = text::parse_json(text);
    points.has_monomial = json.contains("g1_monomial");
    const auto sections = sections_of(points);
    for (const Section& section : std::span(sections).first(points.has_monomial != 0 ? 3 : 2)) {
        if (!json.contains(section.key)) refuse(origin, std::string("it has no list named ") + section.key);
        const auto& list = json.at(section.key);
        if (list.size() != section.count)
            refuse(origin, std::string(section.key) + " has " + std::to_string(list.size()) + " points, not " +
                               std::to_string(section.count));
        for (size_t i = 0; i < section.count; ++i)
            if (const std::string fault = decode(list.at(i).get<std::string>(), section, i); !fault.empty())
                refuse(origin, fault);
    }
} catch (const nlohmann::json::exception& error) {
    refuse(origin, error.what());
} catch (const std::invalid_argument& error) {
    refuse(origin, error.what());
}

}  // namespace

void parse_setup(std::string_view content, const std::string& origin, secant_kzg_points& points) {
    if (content.size() > largest) refuse(origin, "a setup may have at most 16 MiB");
    if (content.starts_with("\xef\xbb\xbf")) content.remove_prefix(3);
    if (content.starts_with("\xff\xfe") || content.starts_with("\xfe\xff"))
        refuse(origin, "it is UTF-16; save it as UTF-8");
    std::memset(&points, 0, sizeof points);
    const size_t first = content.find_first_not_of(spaces);
    (first != std::string_view::npos && content[first] == '{' ? parse_json : parse_text)(content, origin, points);
}

void read_setup(const std::string& path, secant_kzg_points& points) {
    std::ifstream file(path, std::ios::binary);
    std::string content(largest + 1, '\0');
    content.resize(static_cast<size_t>(file.read(content.data(), largest + 1).gcount()));
    if (!file.is_open() || file.bad()) refuse(path, std::strerror(errno));
    parse_setup(content, path, points);
}

void parse_mainnet(secant_kzg_points& points) {
    runtime::require(!mainnet_text.empty(),
                     "this build lacks the mainnet setup. Give its trusted_setup.txt (to the command with "
                     "--setup FILE), or build with -DSECANT_TRUSTED_SETUP=FILE");
    parse_setup(mainnet_text, "the built-in setup", points);
}

}  // namespace secant::kzg
