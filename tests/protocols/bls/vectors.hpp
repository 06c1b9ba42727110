// Ethereum's published cases.
#pragma once

#include <nlohmann/json.hpp>

#include "support/environment.hpp"
#include "support/numbers.hpp"

namespace secant::test {

using nlohmann::json;

#define NEEDS_ETHEREUM_VECTORS() \
    SKIP_UNLESS(exists(shared_file("vectors/ethereum")), "the Ethereum vectors are missing")

inline json ethereum_cases(const std::string& name) {
    return json::parse(read_file(shared_file("vectors/ethereum/" + name + ".json")));
}

inline Blob bytes_of_hex(const std::string& text) { return from_hex(text.starts_with("0x") ? text.substr(2) : text); }
inline Blob bytes_of_text(const std::string& text) { return {text.begin(), text.end()}; }

inline std::vector<Blob> list_of(const json& texts) {
    std::vector<Blob> items;
    for (const json& text : texts) items.push_back(bytes_of_hex(text));
    return items;
}

inline Blob joined(const std::vector<Blob>& items) {
    Blob all;
    for (const Blob& item : items) all.insert(all.end(), item.begin(), item.end());
    return all;
}

}  // namespace secant::test
