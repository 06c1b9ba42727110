#include "cli/kzg/json.hpp"

#include <fmt/format.h>

#include <charconv>

#include "cli/table/header.hpp"
#include "common/console.hpp"
#include "common/hex.hpp"
#include "secant/kzg.hpp"
#include "text/json.hpp"

namespace secant::cli {
namespace {

using Json = nlohmann::json;
using Printed = nlohmann::ordered_json;

Json parse(const WholeFile& file, const char* forms) try {
    return text::parse_json(file.text());
} catch (const std::invalid_argument& error) {
    std::string_view cause = error.what();
    if (cause.starts_with("[json.")) cause.remove_prefix(cause.find(' ') + 1);  // the name of an exception
    file.refuse(fmt::format("{}. {}", cause, forms));
}

/// The whole, and what each envelope in it holds.
std::vector<const Json*> layers_of(const Json& whole) {
    std::vector layers{&whole};
    for (const char* envelope : {"result", "blobsBundle", "data"})  // a transaction's `data` is a string
        if (const Json& outer = *layers.back(); outer.contains(envelope) && outer[envelope].is_structured())
            layers.push_back(&outer[envelope]);
    return layers;
}

std::vector<uint8_t> bytes_of(const Json& item) {
    std::vector<uint8_t> bytes;
    if (!item.is_string() || !parse_hex(item.get_ref<const std::string&>(), bytes).empty()) bytes.clear();
    return bytes;
}

ByteStrings list_of(const WholeFile& file, const Json& object, const std::string& key) {
    if (!object.contains(key) || !object[key].is_array()) file.refuse(fmt::format("there is no list '{}'", key));
    ByteStrings list;
    for (const Json& item : object[key]) list.push_back(bytes_of(item));
    return list;
}

bool any_has(const Json& list, const char* key) {
    return std::ranges::any_of(list, [&](const Json& item) { return item.contains(key); });
}

/// One member of each item.
ByteStrings members_of(const Json& list, const char* key) {
    ByteStrings members;
    for (const Json& item : list) members.push_back(item.contains(key) ? bytes_of(item[key]) : std::vector<uint8_t>());
    return members;
}

/// A beacon node gives it as a string.
uint64_t index_of(const WholeFile& file, const Json& sidecar) {
    const Json given = sidecar.contains("index") ? sidecar["index"] : Json();
    const std::string text = given.is_string() ? given.get<std::string>() : given.is_number() ? given.dump() : "";
    uint64_t index = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
    if (error != std::errc() || end != text.data() + text.size())
        file.refuse("a sidecar's 'index' is missing, or not a whole number");
    return index;
}

std::vector<DataColumn> read_columns(const WholeFile& file, const Json& list) {
    const bool has_commitments = any_has(list, "kzg_commitments");
    std::vector<DataColumn> columns;
    for (const Json& sidecar : list)
        columns.push_back({index_of(file, sidecar), list_of(file, sidecar, "column"),
                           has_commitments ? std::optional(list_of(file, sidecar, "kzg_commitments")) : std::nullopt,
                           list_of(file, sidecar, "kzg_proofs")});
    return columns;
}

/// 128 for each item. Those of an item that has more or fewer are all empty.
ByteStrings cell_proofs_of(const Json& list) {
    ByteStrings proofs;
    for (const Json& item : list) {
        const bool is_whole =
            item.contains("proofs") && item["proofs"].is_array() && item["proofs"].size() == Kzg::cells_per_blob;
        for (size_t i = 0; i < Kzg::cells_per_blob; ++i)
            proofs.push_back(is_whole ? bytes_of(item["proofs"][i]) : std::vector<uint8_t>());
    }
    return proofs;
}

/// Blob sidecars, or the answer of engine_getBlobs.
Bundle read_items(const WholeFile& file, const Json& list) {
    const bool is_of_sidecars = any_has(list, "kzg_commitment") || any_has(list, "kzg_proof");
    if (!list.empty() && !any_has(list, "blob") && !list[0].is_string())
        file.refuse("the list has no item with a 'blob' or a 'column'");
    limit_blobs(file, list.size());
    if (!list.empty() && !is_of_sidecars && !any_has(list, "proof") && !any_has(list, "proofs"))
        file.refuse(
            "it has blobs without proofs, so there is nothing to check them against; 'secant kzg prove' gives "
            "their commitments");
    const char* const commitment = is_of_sidecars ? "kzg_commitment" : "commitment";
    Bundle bundle{.blobs = members_of(list, "blob"),
                  .commitments = members_of(list, commitment),
                  .proofs = is_of_sidecars            ? members_of(list, "kzg_proof")
                            : any_has(list, "proofs") ? cell_proofs_of(list)
                                                      : members_of(list, "proof"),
                  .lacks_commitments = !is_of_sidecars && !list.empty() && !any_has(list, commitment),
                  .is_of_sidecars = is_of_sidecars};
    for (const char* key : {"versioned_hash", "versionedHash"})
        if (any_has(list, key)) bundle.versioned_hashes = members_of(list, key);
    if (any_has(list, "index"))
        for (const Json& item : list) bundle.indices.push_back(index_of(file, item));
    return bundle;
}

/// A transaction's, however their name is spelled.
void find_versioned_hashes(const WholeFile& file, const Json& object, Bundle& bundle) {
    if (!object.is_object()) return;
    for (const auto& member : object.items()) {
        if (member.value().is_null() || !normalized(member.key()).ends_with("versionedhashes")) continue;
        ByteStrings hashes = list_of(file, object, member.key());
        if (bundle.versioned_hashes.value_or(hashes) != hashes)
            file.refuse("it has two lists of versioned hashes that differ");
        bundle.versioned_hashes = std::move(hashes);
    }
}

Printed to_json(const ByteStrings& list) {
    Printed strings = Printed::array();
    for (const std::vector<uint8_t>& bytes : list) strings.push_back("0x" + to_hex(bytes));
    return strings;
}

}  // namespace

Container container_of_json(const WholeFile& file, const char* forms) {
    const Json whole = parse(file, forms);
    const std::vector<const Json*> layers = layers_of(whole);
    const Json& inner = *layers.back();
    if (inner.is_array() && any_has(inner, "column")) return read_columns(file, inner);
    if (!inner.is_array() && !inner.contains("blobs")) file.refuse(fmt::format("there is no list 'blobs'. {}", forms));
    Bundle bundle = inner.is_array() ? read_items(file, inner)
                                     : Bundle{list_of(file, inner, "blobs"), list_of(file, inner, "commitments"),
                                              list_of(file, inner, "proofs")};
    for (const Json* layer : layers) find_versioned_hashes(file, *layer, bundle);
    return bundle;
}

ByteStrings blobs_of_json(const WholeFile& file, const char* forms) {
    const Json whole = parse(file, forms);
    const Json& inner = *layers_of(whole).back();
    const Json& list = inner.contains("blobs") ? inner["blobs"] : inner;
    if (!list.is_array()) file.refuse(fmt::format("there is no list 'blobs'. {}", forms));
    ByteStrings blobs;
    for (const Json& item : list) {
        blobs.push_back(bytes_of(item.contains("blob") ? item["blob"] : item));
        if (blobs.back().size() != Kzg::blob_bytes)
            file.refuse(
                fmt::format("item {} of the list is not a blob of {} bytes in hex", blobs.size() - 1, Kzg::blob_bytes));
    }
    return blobs;
}

void require_setup_lists(const WholeFile& file) {
    const size_t first = file.text().find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || file.text()[first] != '{') return;
    constexpr const char* form =
        "A setup in JSON has lists of hex strings named 'g1_lagrange', 'g2_monomial' and, if you like, 'g1_monomial'";
    const Json setup = parse(file, form);
    for (const std::string key : {"g1_lagrange", "g2_monomial", "g1_monomial"}) {
        if (!setup.contains(key) && key == "g1_monomial") continue;
        if (!setup.contains(key) || !setup[key].is_array() || !std::ranges::all_of(setup[key], &Json::is_string))
            file.refuse(fmt::format("there is no list '{}' of strings. {}", key, form));
    }
}

void print(const Bundle& bundle) {
    Printed json{{"commitments", to_json(bundle.commitments)}};
    if (!bundle.proofs.empty() || bundle.blobs.empty()) json["proofs"] = to_json(bundle.proofs);
    json["blobs"] = to_json(bundle.blobs);
    print_results(json.dump(2) + "\n");
}

void print(const std::vector<DataColumn>& columns) {
    Printed list = Printed::array();
    for (const DataColumn& column : columns)
        list.push_back({{"index", std::to_string(column.index)},
                        {"column", to_json(column.cells)},
                        {"kzg_commitments", to_json(column.commitments.value())},
                        {"kzg_proofs", to_json(column.proofs)}});
    print_results(Printed{{"data", list}}.dump(2) + "\n");
}

}  // namespace secant::cli
