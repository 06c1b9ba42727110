// The readers of files.
#include <boost/algorithm/string.hpp>
#include <fstream>

#include "cli/ecdsa_forms.hpp"
#include "cli/kzg/transaction.hpp"
#include "cli/wallet_file.hpp"
#include "codegen/curve.hpp"
#include "codegen/kernel_text.hpp"
#include "common/exit_status.hpp"
#include "common/hex.hpp"
#include "common/integer.hpp"
#include "device/binary_cache.hpp"
#include "device/failure.hpp"
#include "fuzz/readers.hpp"
#include "protocols/kzg/setup_file.hpp"
#include "support/environment.hpp"
#include "support/numbers.hpp"
#include "support/process.hpp"
#include "tools/cli/read_table.hpp"

namespace secant::test {
namespace {

std::string saved(const std::string& input) {
    static const TemporaryFolder folder;
    std::filesystem::remove(folder.path / "input");  // truncating a file makes some file systems flush it
    folder.write("input", input);
    return folder.path / "input";
}

cli::WholeFile in_memory(const std::string& input) {
    cli::WholeFile file("/dev/null", 1);
    file.content = input;
    return file;
}

void check_cells(const std::string& integer_cell, const std::string& string_cell) {
    const std::string integer = boost::to_lower_copy(integer_cell), string = boost::to_lower_copy(string_cell);
    Blob bytes(32);
    if (cli::parse_integer(integer_cell, bytes).empty()) {
        const Big number(integer, 0);
        insist(from_little_endian(bytes) == number, "GMP reads the same");
        insist(cli::format_integer(bytes) == "0x" + number.get_str(16), "GMP prints the same");
    }
    bytes.clear();
    if (cli::parse_hex(string_cell, bytes).empty())
        insist((string == hex(bytes) || string == "0x" + hex(bytes)) && cli::to_hex(bytes) == hex(bytes),
               "hex is printed as it was read");
    for (const auto form : {cli::Recoverable::v_last, cli::Recoverable::compact, cli::Recoverable::header_first}) {
        cli::Fields fields;
        if (cli::decode_recoverable(std::array<std::string_view, 1>{string_cell}, form, fields).empty())
            insist(fields.bounds == std::vector<uint32_t>{0, 64, 65} && fields.bytes[64] < 4, "r, s and an id");
    }
    if (cli::Fields fields; cli::decode_key(string_cell, fields).empty())
        insist(fields.bytes.size() == 33 || fields.bytes.size() == 65, "a key has the size of a point");
}

bool table(const std::string& input) {
    const std::string path = saved(input);
    const std::vector<std::string> columns{"integer", "byte string"};
    const ReadTable read(path, columns, {input.size() + 1, 1});
    insist(ReadTable(path, columns, {1 + input.size() / 32 + input.size() % 7, 2}) == read, "chunks change nothing");
    size_t count = 0, last_line = 1;
    for (const auto& [number, line, cells] : read.rows) {
        insist(number == ++count && std::exchange(last_line, line) < line, "rows and lines are counted");
        if (!cells.empty()) check_cells(cells[0], cells[1]);
    }
    return read.refusal.empty();
}

Examples tables() {
    return {"integer,byte string\n12,00ff\n0xAb,0x\n1.23E+45,abc\n",
            "integer,byte string,note\n1," + std::string(128, '1') + "25,\"a\r5\"\r2,3006020101020101,5\" disk\r",
            "\xef\xbb\xbfTitle\r\n\r\nByte_String;note;\"Integer\"\r\n\"0X12\";\"a\"\"\nb\"; 007 \r\n;;\r\n"};
}

bool transaction(const std::string& input) try {
    const cli::WholeFile file = in_memory(input);
    const cli::Bundle bundle = cli::read_transaction(file, file.bytes());
    for (const cli::ByteStrings& list :
         {bundle.blobs, bundle.commitments, bundle.proofs, bundle.versioned_hashes.value()})
        for (const Blob& item : list)
            insist(item.empty() || !std::ranges::search(file.bytes(), item).empty(), "items come from the input");
    return true;
} catch (const cli::InputError&) {
    return false;
}

const std::string body = "d00102030405800680c007c281aa010203";
const std::string plain_transaction = "03dc" + body + "c382b10bc281ccc3820102";

Examples transactions() {
    Examples examples;
    for (const std::string& digits :
         {plain_transaction, "03f89b" + body + "01c382b10bc281ccf880" + std::string(256, '1')}) {
        const Blob bytes = from_hex(digits);
        examples.emplace_back(bytes.begin(), bytes.end());
    }
    return examples;
}

bool container(const std::string& input) try {
    const cli::Container read = cli::read_container(in_memory(input));
    const auto* bundle = std::get_if<cli::Bundle>(&read);
    if (bundle == nullptr) return true;
    const size_t blobs = bundle->blobs.size();
    insist(bundle->commitments.size() == blobs, "each blob has a commitment");
    insist(!bundle->versioned_hashes || bundle->versioned_hashes->size() == blobs, "each blob is named, or none");
    insist(bundle->indices.empty() || bundle->indices.size() == blobs, "each blob has an index, or none");
    return true;
} catch (const cli::InputError&) {
    return false;
}

Examples containers() {
    return {
        R"({"result": {"blobsBundle": {"blobs": ["0x01"], "commitments": ["02"], "proofs": ["\u00303"]}}})",
        R"({"data": [{"blob": "0x01", "kzg_commitment": "0x02", "kzg_proof": null}]})",
        R"({"blobVersionedHashes": ["01", "02"], "result": [{"index": 4, "blob": "01", "proofs": []}, {"index": "0"}]})",
        R"([{"index": "7", "column": ["0x01"], "kzg_commitments": ["0x02"], "kzg_proofs": [1.5]}])",
        "\"0x" + plain_transaction + "\"\r\n"};
}

/// A setup is long and dull, so the input's first '@' stands for 4095 G1 points, and its first '%' for 65 of G2.
bool setup(const std::string& input) try {
    const auto points = [&](size_t count, size_t size) {
        const std::string point(2 * size, 'a');
        return input.starts_with('{') ? boost::join(Examples(count, '"' + point + '"'), ",")
                                      : boost::join(Examples(count, point), "\n");
    };
    std::string text = input;
    if (input.find('@') != std::string::npos) boost::replace_first(text, "@", points(4095, 48));
    boost::replace_first(text, "%", points(65, 96));
    static secant_kzg_points parsed;
    kzg::parse_setup(text, "input", parsed);
    insist(parsed.g1_lagrange[2048][47] == 0xaa, "points are read");
    return true;
} catch (const device::Failure&) {
    return false;
}

Examples setups() {
    const std::string point(96, 'b');
    return {"4096\r\n65\r\n" + point + " @\n%", R"({"g1_lagrange": [@, "0x)" + point + R"("], "g2_monomial": [%]})"};
}

bool curve(const std::string& input) try {
    const codegen::Curve c = codegen::parse_curve(input, "input");
    const auto number = [](const codegen::Number& n) { return Big(n.str()); };
    const Big p = number(c.base.p), x = number(c.generator.x), y = number(c.generator.y);
    insist(mpz_probab_prime_p(p.get_mpz_t(), 20) != 0, "p is a prime");
    insist(mod(y * y - x * x * x - number(c.a) * x - number(c.b), p) == 0, "the generator is on the curve");
    return true;
} catch (const std::invalid_argument&) {
    return false;
}

Examples curves() {
    return {"# A toy.\np = \"17\"\na = \"2\"\nb = \"-15\"\nr = \"0x13\"\ncofactor = \"1\"\ngx = \"5\"\ngy = '1'\n",
            read_file(built_file("test-bin/curves/bn254.toml"))};
}

bool wallet(const std::string& input) try {
    insist(cli::WalletFile(saved(input)).scan_secret.bytes.size() == 32, "a secret has 32 bytes");
    return true;
} catch (const cli::InputError& error) {
    insist(!boost::contains(error.what(), "5ec5ec"), "no message quotes the file");
    return false;
}

Examples wallets() {
    return {"scan_secret = \"5ec5ec" + std::string(58, '1') + "\"\nSpend-Public = '0x" + std::string(66, '2') +
            "' # mine\n"};
}

bool kernel_text(const std::string& input) try {
    for (const codegen::Kernel& kernel : codegen::find_kernels(input))
        insist(codegen::parameter_letters(kernel).size() == kernel.parameters.size(), "each parameter has a kind");
    return true;
} catch (const std::invalid_argument&) {
    return false;
}

Examples kernel_texts() {
    return {"/* a */ OCCUPANCY(128, 2) KERNEL void f(Lane lane, GLOBAL const Fe* x, SHARED u32* s, u64 n) { // \"\n}"};
}

/// A cache of its own, with one entry.
struct OneEntry {
    OneEntry() {
        setenv("SECANT_CACHE", folder.path.c_str(), 1);
        device::BinaryCache().store("key", binary);
        path = *std::filesystem::directory_iterator(folder.path);
        sound = read_file(path);
    }
    static const OneEntry& get() {
        static const OneEntry one;
        return one;
    }

    TemporaryFolder folder;
    std::string binary = "a binary, a binary, a binary, a binary, a binary", sound;
    std::filesystem::path path;
};

bool cache(const std::string& input) {
    const OneEntry& entry = OneEntry::get();
    std::filesystem::rename(saved(input), entry.path);
    const std::optional<std::string> found = device::BinaryCache().find("key");
    insist(!found || found == entry.binary, "damage gives no other binary");
    return found.has_value();
}

}  // namespace

std::vector<Reader> file_readers() {
    return {{"table", table, tables},
            {"transaction", transaction, transactions},
            {"container", container, containers},
            {"setup", setup, setups},
            {"curve", curve, curves},
            {"wallet", wallet, wallets},
            {"kernel_text", kernel_text, kernel_texts},
            {"cache", cache, [] { return Examples{OneEntry::get().sound}; }}};
}

}  // namespace secant::test
