// NULL and overlapping memory, in the calls that have no description. runtime/operations_test.cpp has the others.
#include "protocols/kzg/fk20/fixture.hpp"

namespace secant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

enum Role : unsigned {
    input = 0,
    written = 1,
    optional = 2,  ///< it may be NULL
    single = 4     ///< one element, which a call may copy before it writes anything
};

struct Parameter {
    std::string name;
    size_t bytes;
    unsigned role = input;
    Blob start{};  ///< the rest is zeros
};

/// Where an argument lies, in each form that the C interface has for that. Columns have two items.
struct Place {
    static constexpr size_t count = 2;

    template <class Object>
    operator Object*() const {
        return reinterpret_cast<Object*>(data);
    }
    operator secant_column() const { return {data, bytes / count, 0, nullptr}; }
    operator secant_output() const { return {data, bytes / count, 0}; }
    operator secant_memory() const { return {data, nullptr, 0}; }
    operator secant_bytes() const { return {data, bytes}; }
    [[nodiscard]] secant_scalar_array scalars() const { return {*this, count, 0, SECANT_PLAIN}; }
    [[nodiscard]] secant_point_array points(size_t items = count) const { return {*this, items, 0, SECANT_PLAIN, 0}; }
    [[nodiscard]] std::array<secant_room, count> rooms() const {
        return {{{data, bytes / count}, {data != nullptr ? data + bytes / count : nullptr, bytes / count}}};
    }

    uint8_t* data;
    size_t bytes;
};

using Places = const std::vector<Place>&;

/// Makes the call with each argument NULL in turn, and with each that is written reaching 8 bytes or fewer into the end
/// of each other one.
void expect_checked(const std::string& name, const std::vector<Parameter>& parameters,
                    const std::function<secant_status(Places)>& call) {
    SCOPED_TRACE(name);
    const size_t largest = std::ranges::max(parameters, {}, &Parameter::bytes).bytes;
    std::vector<Blob> memory(parameters.size());
    std::vector<Place> places(parameters.size());
    const auto reset = [&] {
        for (size_t k = 0; k < parameters.size(); ++k) {
            memory[k] = parameters[k].start;
            memory[k].resize(parameters[k].bytes + largest);
            places[k] = {memory[k].data(), parameters[k].bytes};
        }
    };
    const auto quoted = [&](size_t k) { return HasSubstr("`" + parameters[k].name + "`"); };

    reset();
    ASSERT_EQ(call(places), SECANT_OK) << secant_last_error();
    const std::vector<Blob> right = memory;
    for (size_t k = 0; k < parameters.size(); ++k) {
        SCOPED_TRACE(parameters[k].name);
        reset();
        places[k].data = nullptr;
        const bool is_optional = (parameters[k].role & optional) != 0;
        EXPECT_EQ(call(places), is_optional ? SECANT_OK : SECANT_BAD_ARGUMENT);
        EXPECT_TRUE(is_optional || testing::Value(secant_last_error(), AllOf(quoted(k), HasSubstr("NULL"))))
            << secant_last_error();

        for (size_t other = 0; other < parameters.size() && (parameters[k].role & written) != 0; ++other) {
            if (other == k) continue;
            SCOPED_TRACE("in " + parameters[other].name);
            reset();
            places[k].data = places[other].data + (places[other].bytes - 1) / 8 * 8;
            const secant_status status = call(places);
            if (status == SECANT_OK && ((parameters[k].role | parameters[other].role) & single) != 0) {
                for (size_t out = 0; out < parameters.size(); ++out)
                    EXPECT_TRUE((parameters[out].role & written) == 0 ||
                                std::equal(places[out].data, places[out].data + places[out].bytes, right[out].data()));
                continue;
            }
            EXPECT_EQ(status, SECANT_BAD_ARGUMENT);
            EXPECT_THAT(secant_last_error(), AllOf(quoted(k), quoted(other), HasSubstr("overlaps")));

            if (parameters[k].name.starts_with("verdict") || (parameters[other].role & written) != 0) continue;
            std::ranges::fill(memory[other], 1);
            EXPECT_EQ(call(places), SECANT_BAD_ARGUMENT);
            EXPECT_EQ(std::count(places[other].data, places[other].data + places[other].bytes, 1), places[other].bytes)
                << "the refusal spoilt the input";
        }
    }
}

/// The checks come before any device is reached, so one is enough.
class NullAndOverlap : public testing::Test {
protected:
    static constexpr size_t n = Place::count;
    const Context context{"cpu"};
    const Curve bn254{"bn254"};
    secant_context* const on = context.handle();
    const secant_curve* const curve = bn254.handle();
    const Parameter verdicts{"verdicts", n, written};
};

TEST_F(NullAndOverlap, OfPointsAndMsms) {
    const Parameter scalars{"scalars", n * 32}, points{"points", n * 64}, products{"products", n * 64, written};
    expect_checked("validate", {points, verdicts}, [&](Places p) {
        const secant_point_array in = p[0].points();
        return secant_points_validate(on, curve, SECANT_G1, &in, p[1], nullptr);
    });
    expect_checked("generator", {scalars, products}, [&](Places p) {
        const secant_scalar_array factors = p[0].scalars();
        const secant_point_array out = p[1].points();
        return secant_generator_multiply_var(on, curve, SECANT_G1, &factors, &out, nullptr);
    });
    for (const auto multiply : {secant_points_multiply_var, secant_points_multiply_unchecked_var})
        expect_checked("multiply", {scalars, points, products}, [&](Places p) {
            const secant_scalar_array factors = p[0].scalars();
            const secant_point_array in = p[1].points(), out = p[2].points();
            return multiply(on, curve, SECANT_G1, &factors, &in, &out, nullptr);
        });
    expect_checked("to_affine", {{"jacobian", n * 96}, {"affine", n * 64, written}}, [&](Places p) {
        const secant_point_array in = p[0].points(), out = p[1].points();
        return secant_points_to_affine(on, curve, SECANT_G1, &in, &out, nullptr);
    });
    expect_checked("msm", {{"bases", n * 64}, scalars, {"density", 1, optional}, {"sums", 64, written}}, [&](Places p) {
        const secant_msm_job job{curve,          SECANT_G1, p[0].points(),  nullptr, 0, 0,
                                 p[1].scalars(), p[2],      p[3].points(1), 0,       0};
        return secant_msm(on, &job, nullptr);
    });
}

TEST_F(NullAndOverlap, OfTransformsAndPolynomials) {
    const Blob values = little_endian(3, 32) + little_endian(8, 32);
    const Parameter a{"a", n * 32, input, values}, b{"b", n * 32, input, values}, out{"out", n * 32, written},
        quotient{"quotient", n * 32, written}, z{"z", 32, single, {5}}, factor{"factor", 32, single, {5}};
    expect_checked(
        "ntt", {{"input", n * 32, input, values}, {"shift", 32, single | optional, {5}}, {"output", n * 32, written}},
        [&](Places p) {
            secant_ntt_options options{};
            options.shift = p[1].data;
            return secant_ntt(on, curve, n, 1, p[0], p[2], &options, nullptr);
        });
    for (const auto combine : {secant_poly_add, secant_poly_subtract})
        expect_checked("add or subtract", {a, b, out},
                       [&](Places p) { return combine(on, curve, n, p[0], p[1], p[2]); });
    for (const auto convert : {secant_poly_to_montgomery, secant_poly_from_montgomery})
        expect_checked("convert", {a, out}, [&](Places p) { return convert(on, curve, n, p[0], p[1]); });
    expect_checked("multiply", {a, b, out},
                   [&](Places p) { return secant_poly_multiply(on, curve, SECANT_PLAIN, n, p[0], p[1], p[2]); });
    expect_checked("scale", {factor, a, out},
                   [&](Places p) { return secant_poly_scale(on, curve, SECANT_PLAIN, n, p[0], p[1], p[2]); });
    expect_checked("add_scaled", {a, factor, b, out}, [&](Places p) {
        return secant_poly_add_scaled(on, curve, SECANT_PLAIN, n, p[0], p[1], p[2], p[3]);
    });
    expect_checked("invert", {a, out},
                   [&](Places p) { return secant_poly_invert(on, curve, SECANT_PLAIN, n, p[0], p[1]); });
    expect_checked("prefix_products", {a, out, {"total", 32, written | optional | single}},
                   [&](Places p) { return secant_poly_prefix_products(on, curve, SECANT_PLAIN, n, p[0], p[1], p[2]); });
    expect_checked("evaluate", {a, z, {"value", 32, written | single}},
                   [&](Places p) { return secant_poly_evaluate(on, curve, SECANT_PLAIN, n, p[0], p[1], p[2]); });
    expect_checked("divide_by_linear", {a, z, quotient, {"value", 32, written | optional | single}}, [&](Places p) {
        return secant_poly_divide_by_linear(on, curve, SECANT_PLAIN, n, p[0], p[1], p[2], p[3]);
    });
    expect_checked("divide_by_vanishing", {a, quotient, {"remainder", n * 32, written | optional}},
                   [&](Places p) { return secant_poly_divide_by_vanishing(on, curve, n, p[0], n, p[1], p[2]); });
}

TEST_F(NullAndOverlap, OfOneParentsChildren) {
    const Parameter chain_code{"chain_code", 32}, indices{"indices", n * 4},
        codes{"child_chain_codes", n * 32, written};
    expect_checked(
        "private",
        {{"secret", 32, input, {1}}, chain_code, indices, {"child_secrets", n * 32, written}, codes, verdicts},
        [&](Places p) { return secant_bip32_children_private(on, n, p[0], p[1], p[2], p[3], p[4], p[5], nullptr); });
    expect_checked(
        "public",
        {{"key", 33, single, Blob{2} + big_endian(1, 32)},
         chain_code,
         indices,
         {"child_keys", n * 33, written},
         codes,
         verdicts},
        [&](Places p) { return secant_bip32_children_public(on, n, p[0], p[1], p[2], p[3], p[4], p[5], nullptr); });
}

TEST_F(NullAndOverlap, OfHashes) {
    const Parameter messages{"messages", n * 50}, digests{"digests", n * 32, written};
    constexpr size_t streams = n * sizeof(secant_sha256_stream);
    expect_checked("hash", {messages, digests},
                   [&](Places p) { return secant_hash(on, SECANT_SHA256, n, p[0], p[1], nullptr); });
    expect_checked("hmac", {{"keys", n * 20}, messages, digests},
                   [&](Places p) { return secant_hmac(on, SECANT_SHA256, n, p[0], p[1], p[2], nullptr); });
    expect_checked("tagged", {{"tag_hash", 32}, messages, digests},
                   [&](Places p) { return secant_tagged_hash(on, p[0], n, p[1], p[2], nullptr); });
    expect_checked("update", {{"streams", streams, written}, {"parts", n * 50}},
                   [&](Places p) { return secant_sha256_update(on, n, p[0], p[1], nullptr); });
    expect_checked("finish", {{"streams", streams}, digests},
                   [&](Places p) { return secant_sha256_finish(on, n, p[0], p[1]); });
}

TEST_F(NullAndOverlap, OfCiphers) {
    const Parameter keys{"keys", n * 32}, nonces{"nonces", n * 12}, associated{"associated", n * 5};
    for (const bool seals : {true, false})
        expect_checked("AEAD",
                       {keys,
                        nonces,
                        associated,
                        {seals ? "plaintexts" : "sealed", n * 40},
                        {seals ? "sealed" : "plaintexts", n * 60, written},
                        verdicts},
                       [&](Places p) {
                           return (seals ? secant_aead_seal : secant_aead_open)(on, n, p[0], p[1], p[2], p[3], 0,
                                                                                p[4].rooms().data(), p[5], nullptr);
                       });

    const Parameter cipher{"ciphers", sizeof(secant_bip324_cipher), written};
    expect_checked(
        "encrypt",
        {cipher, associated, {"contents", n * 40}, {"decoys", n, optional}, {"packets", n * 60, written}, verdicts},
        [&](Places p) {
            const std::array<secant_bip324_cipher*, n> ciphers{p[0], p[0]};
            return secant_bip324_encrypt(on, n, ciphers.data(), p[1], p[2], p[3], p[4].rooms().data(), p[5], nullptr);
        });
    expect_checked(
        "decrypt",
        {cipher, associated, {"packets", n * 60}, {"contents", n * 40, written}, {"decoys", n, written}, verdicts},
        [&](Places p) {
            const std::array<secant_bip324_cipher*, n> ciphers{p[0], p[0]};
            return secant_bip324_decrypt(on, n, ciphers.data(), p[1], p[2], p[3].rooms().data(), p[4], p[5], nullptr);
        });
}

TEST_F(NullAndOverlap, CiphersMayLieAmongOtherArguments) {
    struct Connection {
        secant_bip324_cipher cipher;
        Bytes<8> contents;
    };
    std::array<Connection, 2> connections{};
    const std::array ciphers{&connections[1].cipher, &connections[0].cipher};
    Blob packets(n * 28);
    std::array<secant_verdict, n> results{};
    check(secant_bip324_encrypt(on, n, ciphers.data(), {}, {&connections[0].contents, 8, sizeof(Connection), nullptr},
                                nullptr, Place{packets.data(), packets.size()}.rooms().data(), results.data(),
                                nullptr));
    for (const Connection& connection : connections) EXPECT_EQ(connection.cipher.packets, 1);
}

TEST_F(NullAndOverlap, OfBip352AndOtherCallsOnSecp256k1) {
    const Parameter tweaks{"tweaks", n * 33};
    expect_checked("tweaks", {{"keys", n * 33}, {"outpoints", n * 36}, {"tweaks", n * 33, written}, verdicts},
                   [&](Places p) { return secant_bip352_tweaks(on, n, p[0], p[1], p[2], p[3], nullptr); });
    expect_checked("outputs", {{"scan_secret", 32}, {"spend_key", 33}, tweaks, {"outputs", n * 32, written}, verdicts},
                   [&](Places p) { return secant_bip352_outputs(on, p[0], p[1], 0, n, p[2], p[3], p[4], nullptr); });
    expect_checked("outputs_for_keys",
                   {{"scan_secret", 32}, {"spend_keys", n * 33}, {"tweaks", 33}, {"outputs", n * 8, written}, verdicts},
                   [&](Places p) {
                       const secant_scan_keys keys{p[0], n, p[1], 0, nullptr, 0, {}};
                       return secant_bip352_outputs_for_keys(
                           on, &keys, 0, 1, {static_cast<const uint8_t*>(p[2]), 33, 0, nullptr}, p[3], p[4], nullptr);
                   });
    expect_checked("append_tagged", {tweaks, {"outputs", n * 32}, {"tags", n * 8}, verdicts}, [&](Places p) {
        return secant_scanner_append_tagged(Scanner(context).handle(), n, p[0], p[1], 32, p[2], p[3], nullptr);
    });
    expect_checked("append", {tweaks, {"outputs", n * 32}, verdicts}, [&](Places p) {
        return secant_scanner_append(Scanner(context).handle(), n, p[0], p[1], p[2], nullptr);
    });
    expect_checked("append_prefixes", {tweaks, {"prefixes", n * 8}, verdicts}, [&](Places p) {
        return secant_scanner_append_prefixes(Scanner(context, 8).handle(), n, p[0], p[1], p[2], nullptr);
    });
    expect_checked("keys_sum", {{"scalars", n * 32}, {"points", n * 33}, {"sum", 33, written}, verdicts},
                   [&](Places p) { return secant_keys_sum(on, n, p[0], p[1], p[2], p[3], nullptr); });
    expect_checked("apply", {{"a", n * 32}, {"b", n * 32}, {"results", n * 32, written}}, [&](Places p) {
        return secant_secp256k1_apply(on, SECANT_ADD, SECANT_SCALARS, SECANT_PLAIN, n, p[0], p[1], p[2], nullptr);
    });
    const Blob one_each = little_endian(1, 8) + little_endian(1, 8);
    expect_checked("FROST",
                   {{"signers", n * 8, input, one_each},
                    {"group_keys", n * 33},
                    {"messages", n * 5},
                    {"identifiers", n * 32},
                    {"hiding_commitments", n * 33},
                    {"binding_commitments", n * 33},
                    {"public_keys", n * 33},
                    {"shares", n * 32},
                    verdicts},
                   [&](Places p) {
                       const secant_frost_signings signings{n, p[0], p[1], p[2]};
                       const secant_frost_shares shares{n, p[3], p[4], p[5], p[6], p[7]};
                       return secant_frost_verify_shares(on, &signings, &shares, p[8], nullptr);
                   });
}

TEST_F(NullAndOverlap, OfFk20AndCompressedPoints) {
    const Blob generator = CompressingCurve("bn254").times_generator(1);
    const secant_fk20_options shape{2, 1, 0, 0};
    secant_fk20* prover = nullptr;
    check(secant_fk20_create(on, curve, {generator.data(), generator.size()}, &shape, &prover));
    expect_checked("run", {{"input", n * 2 * 32}, {"output", n * 4 * 32, written}, verdicts}, [&](Places p) {
        const secant_fk20_job job{SECANT_FK20_POLYNOMIAL, SECANT_FK20_H_FFT, n, p[0], p[1], 0, 0};
        return secant_fk20_run(prover, &job, p[2], nullptr);
    });
    secant_fk20_destroy(prover);
    expect_checked("decompress", {{"compressed", n * 32}, {"jacobian", n * 96, written}, verdicts},
                   [&](Places p) { return secant_g1_decompress(on, curve, n, p[0], p[1], p[2]); });
    expect_checked("compress", {{"jacobian", n * 96}, {"compressed", n * 32, written}},
                   [&](Places p) { return secant_g1_compress(on, curve, n, p[0], p[1]); });
    expect_checked("pairing", {{"g1", n * 48}, {"g2", n * 96}, {"verdict", 1, written}},
                   [&](Places p) { return secant_pairing_check(on, n, p[0], p[1], p[2]); });
}

TEST_F(NullAndOverlap, OfBls) {
    const Parameter messages{"messages", n * 32}, keys{"keys", n * 48}, signatures{"signatures", n * 96};
    const BlsKeys table(context);
    expect_checked("verify", {messages, keys, signatures, verdicts},
                   [&](Places p) { return secant_bls_verify(on, n, p[0], p[1], p[2], 0, p[3], nullptr); });
    expect_checked("indexed", {messages, {"indices", n * 8}, signatures, verdicts}, [&](Places p) {
        return secant_bls_verify_indexed(table.handle(), n, p[0], p[1], p[2], 0, p[3], nullptr);
    });
    expect_checked("committees", {messages, {"committees", n * 8}, {"bits", n}, signatures, verdicts}, [&](Places p) {
        return secant_bls_verify_committees(table.handle(), n, p[0], p[1], p[2], p[3], 0, p[4], nullptr);
    });
    expect_checked("append", {keys, verdicts},
                   [&](Places p) { return secant_bls_keys_append(table.handle(), n, p[0], p[1], nullptr); });
    expect_checked("aggregate_verify", {messages, keys, {"signature", 96}, {"verdict", 1, written}},
                   [&](Places p) { return secant_bls_aggregate_verify(on, n, p[0], p[1], p[2], p[3], nullptr); });
    expect_checked("aggregate_keys", {keys, {"sums", n * 48, written}, verdicts},
                   [&](Places p) { return secant_bls_aggregate_keys(on, n, p[0], p[1], p[2], nullptr); });
    expect_checked("hash", {{"tag", 9}, {"points", n * 96, written}, messages}, [&](Places p) {
        const secant_point_array out = p[1].points();
        return secant_bls_hash_to_curve(on, SECANT_G1, p[0], &out, p[2], 0, nullptr);
    });
}

TEST_F(NullAndOverlap, OfKzg) {
    const auto path = mainnet_setup();
    SKIP_UNLESS(exists(path), "the mainnet setup is missing");
    const Kzg setup(context, {KzgPoints::read(path), 12 << 20});
    const secant_kzg* const kzg = setup.handle();
    const Parameter blobs{"blobs", n * Kzg::blob_bytes}, commitments{"commitments", n * 48}, z{"z", n * 32},
        proofs{"proofs", n * 48}, new_proofs{"proofs", n * 48, written},
        all_cells{"cells", n * sizeof(Kzg::Cells), written}, all_proofs{"proofs", n * sizeof(Kzg::CellProofs), written};
    expect_checked("commit", {blobs, {"commitments", n * 48, written}, verdicts},
                   [&](Places p) { return secant_kzg_commit(kzg, n, p[0], p[1], p[2], nullptr); });
    expect_checked("prove_points", {blobs, z, new_proofs, {"y", n * 32, written}, verdicts},
                   [&](Places p) { return secant_kzg_prove_points(kzg, n, p[0], p[1], p[2], p[3], p[4], nullptr); });
    expect_checked("prove_blobs", {blobs, commitments, new_proofs, verdicts},
                   [&](Places p) { return secant_kzg_prove_blobs(kzg, n, p[0], p[1], p[2], p[3], nullptr); });
    expect_checked("prove_cells", {blobs, all_cells, all_proofs, verdicts},
                   [&](Places p) { return secant_kzg_prove_cells(kzg, n, p[0], p[1], p[2], p[3], nullptr); });
    expect_checked("recover",
                   {{"columns", n * Kzg::cell_bytes}, {"chosen", n * 8, optional}, all_cells, all_proofs, verdicts},
                   [&](Places p) {
                       std::vector<secant_kzg_column> columns;
                       for (uint64_t i = 0; i < 64; ++i) columns.push_back({i, p[0]});
                       const secant_kzg_recovery recovery{columns.data(), columns.size(), n, p[1], n, 0};
                       return secant_kzg_recover(kzg, &recovery, p[2], p[3], p[4], nullptr);
                   });
    expect_checked("verify_points", {commitments, z, {"y", n * 32}, proofs, verdicts},
                   [&](Places p) { return secant_kzg_verify_points(kzg, n, p[0], p[1], p[2], p[3], p[4], nullptr); });
    expect_checked("verify_blobs", {blobs, commitments, proofs, verdicts},
                   [&](Places p) { return secant_kzg_verify_blobs(kzg, n, p[0], p[1], p[2], p[3], nullptr); });
    expect_checked("verify_cell_proofs", {blobs, commitments, {"proofs", n * sizeof(Kzg::CellProofs)}, verdicts},
                   [&](Places p) { return secant_kzg_verify_cell_proofs(kzg, n, p[0], p[1], p[2], p[3], nullptr); });
    expect_checked("verify_cells",
                   {commitments,
                    {"indices", n * 8},
                    {"cells", n * Kzg::cell_bytes},
                    proofs,
                    {"group_sizes", n * 8, optional, {2}},
                    verdicts},
                   [&](Places p) {
                       const secant_kzg_cells cells{n, p[0], p[1], p[2], p[3], n, p[4]};
                       return secant_kzg_verify_cells(kzg, &cells, p[5], nullptr);
                   });
}

}  // namespace
}  // namespace secant::test
