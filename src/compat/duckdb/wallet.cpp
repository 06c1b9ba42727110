#include "wallet.hpp"

#include <cstring>

#include "devices.hpp"
#include "secant/secant.hpp"

namespace secant::frigate {
namespace {

[[noreturn]] void refuse(const std::string& argument, const std::string& problem) {
    throw Error(SECANT_BAD_ARGUMENT, argument + " " + problem);
}

/// SQL counts from 1.
std::string label_name(size_t i) { return "labels[" + std::to_string(i + 1) + "]"; }

template <size_t Size>
void read(Bytes<Size>& to, std::string_view given, const std::string& argument) {
    if (given.size() != Size)
        refuse(argument, "must have " + std::to_string(Size) + " bytes, not " + std::to_string(given.size()));
    std::ranges::copy(given, to.begin());
}

Bytes<65> uncompressed(const Bytes<64>& point) {
    Bytes<65> key{4};
    std::reverse_copy(point.begin(), point.begin() + 32, key.begin() + 1);
    std::reverse_copy(point.begin() + 32, point.end(), key.begin() + 33);
    return key;
}

}  // namespace

Wallet::Secret::~Secret() { explicit_bzero(bytes.data(), bytes.size()); }

Wallet::Wallet(std::string_view scan_key, std::string_view spend_key, std::span<const std::string_view> labels) {
    read(scan_secret_.bytes, scan_key, "scan_key");
    std::ranges::reverse(scan_secret_.bytes);
    read(spend_key_, spend_key, "spend_key");
    if (labels.size() > SECANT_BIP352_MAX_LABELS)
        refuse("labels", "must have at most " + std::to_string(SECANT_BIP352_MAX_LABELS) + " items");
    std::vector<Bytes<65>> points;
    for (size_t i = 0; i < labels.size(); ++i) {
        read(labels_.emplace_back(), labels[i], label_name(i));
        points.push_back(uncompressed(labels_.back()));
    }

    std::vector<Bytes<33>> scan_point(1);
    if (!all_valid(public_keys(cpu_context(), {scan_secret_.bytes.data(), 1, 32}, scan_point)))
        refuse("scan_key", "must be from 1 to n - 1, little-endian");
    const std::vector<Verdict> verdicts = validate_keys(cpu_context(), points);
    for (size_t i = 0; i < verdicts.size(); ++i)
        if (verdicts[i] != Verdict::valid)
            refuse(label_name(i), "must be a point of the curve: x then y, each little-endian");
}

bool Wallet::has_scan_key(std::string_view scan_key) const {
    if (scan_key.size() != 32) return false;
    unsigned difference = 0;
    for (size_t i = 0; i < 32; ++i) difference |= scan_secret_.bytes[i] ^ static_cast<uint8_t>(scan_key[31 - i]);
    return difference == 0;
}

}  // namespace secant::frigate
