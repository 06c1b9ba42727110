#include "cli/kzg/containers.hpp"

#include <fmt/format.h>

#include <charconv>

#include "cli/kzg/transaction.hpp"
#include "common/hex.hpp"
#include "secant/kzg.hpp"
#include "text/json.hpp"

namespace secant::cli {
namespace {

using Json = nlohmann::json;
using Printed = nlohmann::ordered_json;

constexpr const char* spaces = " \t\r\n";

/// Words of hex, each with or without "0x" and quotes, on any number of lines.
std::vector<uint8_t> read_hex(const WholeFile& file) {
    constexpr const char* between = " \t\r\n\"";
    const std::string_view text = file.text();
    std::string digits;
    digits.reserve(text.size());
    for (size_t start = 0, end = 0; (start = text.find_first_not_of(between, end)) != std::string_view::npos;) {
        end = text.find_first_of(between, start);
        std::string_view word = text.substr(start, end - start);
        if (word.starts_with("0x") || word.starts_with("0X")) word.remove_prefix(2);
        if (word.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
            file.refuse(fmt::format("line {} is not hexadecimal", 1 + std::count(text.data(), word.data(), '\n')));
        digits += word;
    }
    std::vector<uint8_t> bytes;
    if (const std::string fault = parse_hex(digits, bytes); !fault.empty()) file.refuse("it " + fault);
    return bytes;
}

std::vector<uint8_t> bytes_of(const Json& item) {
    std::vector<uint8_t> bytes;
    if (!item.is_string() || !parse_hex(item.get_ref<const std::string&>(), bytes).empty()) bytes.clear();
    return bytes;
}

ByteStrings list_of(const WholeFile& file, const Json& object, const char* key) {
    if (!object.contains(key) || !object[key].is_array()) file.refuse(fmt::format("there is no list '{}'", key));
    ByteStrings list;
    for (const Json& item : object[key]) list.push_back(bytes_of(item));
    return list;
}

/// A beacon node gives it as a string.
uint64_t index_of(const WholeFile& file, const Json& sidecar) {
    const Json given = sidecar.contains("index") ? sidecar["index"] : Json();
    const std::string text = given.is_string() ? given.get<std::string>() : given.is_number() ? given.dump() : "";
    uint64_t index = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
    if (error != std::errc() || end != text.data() + text.size())
        file.refuse("a column's 'index' is missing, or not a whole number");
    return index;
}

Container read_sidecars(const WholeFile& file, const Json& list) {
    if (std::ranges::any_of(list, [](const Json& sidecar) { return sidecar.contains("column"); })) {
        std::vector<DataColumn> columns;
        for (const Json& sidecar : list)
            columns.push_back({index_of(file, sidecar), list_of(file, sidecar, "column"),
                               list_of(file, sidecar, "kzg_commitments"), list_of(file, sidecar, "kzg_proofs")});
        return columns;
    }
    if (!list.empty() && std::ranges::none_of(list, [](const Json& sidecar) { return sidecar.contains("blob"); }))
        file.refuse("the list has no sidecar with a 'blob' or a 'column'");
    Bundle bundle;
    for (const Json& sidecar : list)
        for (const auto& [key, items] :
             {std::pair("blob", &bundle.blobs), {"kzg_commitment", &bundle.commitments}, {"kzg_proof", &bundle.proofs}})
            items->push_back(sidecar.contains(key) ? bytes_of(sidecar[key]) : std::vector<uint8_t>());
    return bundle;
}

Container read_json(const WholeFile& file) try {
    const Json whole = text::parse_json(file.text());
    const Json* inner = &whole;
    for (const char* envelope : {"result", "blobsBundle", "data"})
        if (inner->contains(envelope)) inner = &(*inner)[envelope];
    if (inner->is_array()) return read_sidecars(file, *inner);
    return Bundle{list_of(file, *inner, "blobs"), list_of(file, *inner, "commitments"),
                  list_of(file, *inner, "proofs")};
} catch (const std::invalid_argument& error) {
    file.refuse(error.what());
}

Printed to_json(const ByteStrings& list) {
    Printed strings = Printed::array();
    for (const std::vector<uint8_t>& bytes : list) strings.push_back("0x" + to_hex(bytes));
    return strings;
}

}  // namespace

Container read_container(const WholeFile& file) {
    const size_t first = file.text().find_first_not_of(spaces);
    if (first == std::string_view::npos) file.refuse("it is empty");
    const bool is_json = file.text()[first] == '{' || file.text()[first] == '[';
    Container container = is_json ? read_json(file) : read_transaction(file, read_hex(file));
    // Even an empty blob takes its time. No block may have more, and no file can hold so many real ones.
    const auto limit_blobs = [&](size_t count) {
        if (count > 4096) file.refuse(fmt::format("it has {} blobs, and the limit is 4096", count));
    };
    if (const auto* columns = std::get_if<std::vector<DataColumn>>(&container))
        for (const DataColumn& column : *columns) limit_blobs(column.commitments.size());
    if (const Bundle* bundle = std::get_if<Bundle>(&container)) {
        const size_t blobs = bundle->blobs.size(), proofs = bundle->proofs.size();
        limit_blobs(blobs);
        if (bundle->commitments.size() != blobs)
            file.refuse(fmt::format("{0} blobs need {0} commitments, not {1}", blobs, bundle->commitments.size()));
        if (proofs != blobs && proofs != blobs * Kzg::cells_per_blob)
            file.refuse(fmt::format("{0} blobs need {0} blob proofs or {1} cell proofs, not {2}", blobs,
                                    blobs * Kzg::cells_per_blob, proofs));
    }
    return container;
}

ByteStrings read_blobs(const WholeFile& file) {
    const bool is_hex =
        std::ranges::all_of(file.text(), [](unsigned char c) { return std::isprint(c) || std::isspace(c); });
    const std::vector<uint8_t> bytes = is_hex ? read_hex(file) : std::vector(file.bytes().begin(), file.bytes().end());
    if (bytes.empty() || bytes.size() % Kzg::blob_bytes != 0)
        file.refuse(fmt::format("it has {} {}, and a blob has {}", bytes.size(), is_hex ? "bytes in hex" : "raw bytes",
                                Kzg::blob_bytes));
    ByteStrings blobs;
    for (auto next = bytes.begin(); next != bytes.end(); next += Kzg::blob_bytes)
        blobs.emplace_back(next, next + Kzg::blob_bytes);
    return blobs;
}

void print(const Bundle& bundle) {
    Printed json{{"commitments", to_json(bundle.commitments)}};
    if (!bundle.proofs.empty() || bundle.blobs.empty()) json["proofs"] = to_json(bundle.proofs);
    json["blobs"] = to_json(bundle.blobs);
    fmt::print("{}\n", json.dump(2));
}

void print(const std::vector<DataColumn>& columns) {
    Printed list = Printed::array();
    for (const DataColumn& column : columns)
        list.push_back({{"index", std::to_string(column.index)},
                        {"column", to_json(column.cells)},
                        {"kzg_commitments", to_json(column.commitments)},
                        {"kzg_proofs", to_json(column.proofs)}});
    fmt::print("{}\n", Printed{{"data", list}}.dump(2));
}

}  // namespace secant::cli
