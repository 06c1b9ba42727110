#include "cli/kzg/containers.hpp"

#include <fmt/format.h>

#include "cli/kzg/json.hpp"
#include "cli/kzg/transaction.hpp"
#include "common/hex.hpp"
#include "secant/kzg.hpp"

namespace secant::cli {
namespace {

constexpr const char* container_forms =
    "The forms that are read are JSON (a blobsBundle, blob or data column sidecars, the answer of engine_getBlobs, or "
    "a "
    "transaction) and a blob transaction in network form as hex. SSZ and compressed files are not read";
constexpr const char* blob_forms =
    "The forms that are read are blobs one after another, raw or as hex, and JSON that has blobs, such as the answer "
    "of "
    "/eth/v1/beacon/blobs. Sidecars in SSZ and compressed files are not read";

/// Words of hex, each with or without "0x" and quotes, on any number of lines.
std::vector<uint8_t> read_hex(const WholeFile& file, const char* forms) {
    constexpr const char* between = " \t\r\n\"";
    const std::string_view text = file.text();
    std::string digits;
    digits.reserve(text.size());
    for (size_t start = 0, end = 0; (start = text.find_first_not_of(between, end)) != std::string_view::npos;) {
        end = text.find_first_of(between, start);
        std::string_view word = text.substr(start, end - start);
        if (word.starts_with("0x") || word.starts_with("0X")) word.remove_prefix(2);
        if (word.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
            file.refuse(
                fmt::format("line {} is not hexadecimal. {}", 1 + std::count(text.data(), word.data(), '\n'), forms));
        digits += word;
    }
    std::vector<uint8_t> bytes;
    if (const std::string fault = parse_hex(digits, bytes); !fault.empty()) file.refuse("it " + fault);
    return bytes;
}

void check_counts(const WholeFile& file, const Bundle& bundle) {
    const size_t blobs = bundle.blobs.size(), proofs = bundle.proofs.size();
    limit_blobs(file, blobs);
    if (bundle.commitments.size() != blobs)
        file.refuse(fmt::format("{0} blobs need {0} commitments, not {1}", blobs, bundle.commitments.size()));
    if (proofs != blobs && proofs != blobs * Kzg::cells_per_blob)
        file.refuse(fmt::format("{0} blobs need {0} blob proofs or {1} cell proofs, not {2}", blobs,
                                blobs * Kzg::cells_per_blob, proofs));
    if (bundle.versioned_hashes && bundle.versioned_hashes->size() != blobs)
        file.refuse(fmt::format("the transaction has {} blobs and {} versioned hashes", blobs,
                                bundle.versioned_hashes->size()));
}

bool is_json(const WholeFile& file) {
    const size_t first = file.text().find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) file.refuse("it is empty");
    return file.text()[first] == '{' || file.text()[first] == '[';
}

}  // namespace

void limit_blobs(const WholeFile& file, size_t count) {
    if (count > most_blobs) file.refuse(fmt::format("it has {} blobs, and the limit is {}", count, most_blobs));
}

Container read_container(const WholeFile& file) {
    Container container = is_json(file) ? container_of_json(file, container_forms)
                                        : read_transaction(file, read_hex(file, container_forms));
    if (const Bundle* bundle = std::get_if<Bundle>(&container))
        check_counts(file, *bundle);
    else
        for (const DataColumn& column : std::get<std::vector<DataColumn>>(container))
            limit_blobs(file, std::max(column.cells.size(), column.commitments ? column.commitments->size() : 0));
    return container;
}

ByteStrings read_blobs(const WholeFile& file) {
    const bool is_text =
        std::ranges::all_of(file.text(), [](unsigned char c) { return std::isprint(c) || std::isspace(c); });
    if (is_text && is_json(file)) return blobs_of_json(file, blob_forms);
    const std::vector<uint8_t> bytes =
        is_text ? read_hex(file, blob_forms) : std::vector(file.bytes().begin(), file.bytes().end());
    if (bytes.empty() || bytes.size() % Kzg::blob_bytes != 0)
        file.refuse(fmt::format("it has {} {}, and a blob has {}. {}", bytes.size(),
                                is_text ? "bytes in hex" : "raw bytes", Kzg::blob_bytes, blob_forms));
    ByteStrings blobs;
    for (auto next = bytes.begin(); next != bytes.end(); next += Kzg::blob_bytes)
        blobs.emplace_back(next, next + Kzg::blob_bytes);
    return blobs;
}

}  // namespace secant::cli
