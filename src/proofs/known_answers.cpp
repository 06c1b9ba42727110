#include <list>

#include "proofs/batches.hpp"
#include "proofs/engine.hpp"
#include "proofs/packing.hpp"

namespace secant::proofs {
namespace {

using namespace device::answers;

// Computed apart from this library. A = a·G and C = a·B, and `number` is every message, root, factor and identifier.
constexpr auto number = from_hex("62c66a7a5dd70c3146618063c344e531e6d4b59e379808443ce962b3abd63c5a");
constexpr auto point_a = from_hex("021ecb763a2589f189fa66df754d4dc27aeb1ae6a23d3e88e536beb8f57852ef5c");
constexpr auto point_b = from_hex("0278a28d0eac9916ef46613d9dbac706acc218e64864d4b4c1fcb0c759b6205b2b");
constexpr auto point_c = from_hex("03e5fa20a7806e35ebb6510dd1f45f2bd3dd4f53f8f75dcdd8b18bf983a60c0e30");
constexpr auto output_key = from_hex("13df966607f123589dbfb357bfda9c78b18ec78fcd59aa2111f88d5d18c71ab600");
constexpr auto key_sum = from_hex("0247848ad6e0c36b8bdeaa60679e6efe63c83db5e0a78f4d30b5c558a621d6551e");
constexpr auto ecdsa = from_hex(
    "f1eec51d72d7203ac2c422dd163422a19cf737e4ae51a43e32a1a1b7cea65f4359b5dd525de09869557b62a0cb7ff4e65f8f21f6e1f9335c"
    "1f63ecb6afbc8a65");
constexpr auto schnorr = from_hex(
    "f1eec51d72d7203ac2c422dd163422a19cf737e4ae51a43e32a1a1b7cea65f43cfcb448e1d6b75784a9f87003141c3602476863d5bef3b0c"
    "e90daedc7245e7c2");
constexpr auto traces_digest = from_hex("c8200fd20cbaefe6c50c94ded0a30a4ed31e539fcd7127e90182fd96b6eff3c6");
constexpr auto knowledge = from_hex(
    "f1eec51d72d7203ac2c422dd163422a19cf737e4ae51a43e32a1a1b7cea65f437b6ac8163e2724d9fe9fd8b137127ed1ae007d92052d2e21"
    "07cb7efda6e685a9");
constexpr auto dleq = from_hex(
    "b3bb6e2dd51214f7b922b5f4e86b52d85ad7c5a9bf3088b0a4e10ce75a97c71fd801d8c2cd08fe18d6977811104ab72844982fb6e2f2aa84"
    "231eceec67214389");
constexpr auto bip374 = from_hex(
    "d2982f87d8628bde79223dc41e6a1e9a80be6c16a66f4656903baa3e0c9607c2d6ce5698609e496db0bbef2ef486095ed989bc98159c2050"
    "e9ab479ba701431c");
constexpr auto partial_share = from_hex("c9e000649bfa6a3b400e151dc9a3199a663c0efba6138e7541346fd32a02cb68");
constexpr auto frost_share = from_hex("aaac2002545022ae20e87c6a733e92d4912c70098623fdab14ce14d0d1b985ca");
constexpr auto point_a_y = from_hex("0fc748cd9d366016bb0fd6789240c6ff9e643cfd2606a6eb2e09065824bbf340");
constexpr auto polynomial_tau = from_hex("fed16820a82ea7f012f6731ef5e6ac13c957184ffb7a9d7904fd31b23d9c1383");
constexpr auto range_commitment = from_hex("02eec48ad98a3990f6abe7c51ac4bcca99041c7864bead8bd8dee32ba4f0949e5b");
constexpr auto range_proof = from_hex(
    "032afbd11a571bfb8d1e99776839e9de388a2615721acf8c889f2f54034a0f2afc025d5a55de59c02b377bf8d1f72d8ce2401b1d238ee9ac"
    "b490d8096622b2db40d203b05ef65bf2b48a897ddf61a857de5db28dc46e88fdfc2684373b5b73211fcd0d021b3fa279b6effeb20d372fc2"
    "8fdc7a106727d9b045bb335ae51e859e7914089db8717a6943419ed0fd1b6a800d1ab51de6dda80f1db87aee22d1ffda950f1d845494621a"
    "9dc963024bd02fa30209c5c31e511161180587fd4819cad996541cc3e676abef54c0264fcc9244361259b5c2cd2f00c144f1b46a60429a0a"
    "8061b7f80388ba83f96cf09aa5debe19697305b3e5bd8ef25c0ab78c2ad2190892e0957b9d023dbcea0f429417907809a054e3db9a9fe322"
    "e22ef9a4ebad04337e419802a8f80377f1c3a584c7c8de9f85b6a101cc19e74f552c9c5ecb97afbaaaa751529cc785023b7ffecbba88962a"
    "58c2e424cee505e9ec5d9ca53932753fca1de10e2b13c4f303214a4264052a8a03acd44b5f66afc08cb0547886aade3b7c4112f1646965f3"
    "700357513c49e36de3c30aaf155bb57071faa31d88b7cd62453cc3c4af7a657fa31903fb7618315db6a3b7ef2a2658666668d86f14c1d295"
    "20b57eb6b5cee12771d2fd03069d42a45e5c96428d1221c29f0494d8c2860835c5304b081264e5b66b999fdd02c6a80ba9bd03da58dc49ef"
    "845e660c16eb1ec002ece913b224e1526bd4847177038650cfd222370c85f2923549e572f32b200c6eb098926a71c08422ddaf20a7b003aa"
    "d7320c8ca1acc01b3d2d4974f902a844884e80567a2ed690514245f8d1bf5203a2f5ca169e8a4d4c7b882519501be0c5a35a5ba85ef94d75"
    "ed935cfee52a040cec7b382091b38beabb5560e9291d84c9a2d324b16d5ef8703b2c07c7dc73f4285515be80ef9b3c87947f36532ceb362d"
    "6113b88399463622a4d4789833fdd54f");
constexpr auto sample_digest = from_hex("5e398bfccb301def587b8e22a7054d383205e2eb561bd1a7c063373ce4cd442d");

/// No point has x = 5.
constexpr auto off_curve = from_hex("020000000000000000000000000000000000000000000000000000000000000005");

Bytes x_of(Bytes point) { return point.subspan(1); }

/// Two items in a batch: the first is valid, and the second is not.
class Pair {
public:
    Column operator()(Bytes first, Bytes second) { return lists_.emplace_back(List{first, second}).column(); }
    Column operator()(Bytes both) { return (*this)(both, both); }

    template <class Batch>
    bool judged(const Kit& kit, Batch batch, uint8_t second = invalid) {
        std::array<secant_verdict, 2> verdicts{};
        batch.verdicts = verdicts.data();
        run(kit, batch, {});
        return are(verdicts, {valid, second});
    }

private:
    std::list<List> lists_;
};

bool checks_keys(const Kit& kit, Pair& two) {
    const Bytes key = Bytes(output_key).first(32), parity = Bytes(output_key).last(1);
    return two.judged(kit, KeyBatch{2, two(point_a, off_curve), nullptr}, malformed) &&
           two.judged(kit, TweakBatch{2, two(x_of(point_a)), two(number, {}), two(key), two(parity), true, nullptr});
}

bool sums_keys(const Kit& kit, Pair&) {
    const List scalars{number, number, number}, points{point_a, off_curve, point_b};
    std::array<uint8_t, 33> sum{};
    std::array<secant_verdict, 3> verdicts{};
    run(kit, KeySum{3, scalars.column(), points.column(), sum, verdicts.data()}, {});
    return sum == key_sum && are(verdicts, {valid, malformed, valid});
}

bool traces(const Kit& kit, Pair& two) {
    std::array<uint8_t, 2 * ecdsa_trace_bytes> of_ecdsa{};
    std::array<uint8_t, 2 * schnorr_trace_bytes> of_schnorr{};
    const Column messages = two(number, x_of(point_b));
    return two.judged(kit, TraceBatch{2, messages, two(point_a), two(ecdsa), false, output(of_ecdsa, 2), nullptr}) &&
           two.judged(
               kit, TraceBatch{2, messages, two(x_of(point_a)), two(schnorr), true, output(of_schnorr, 2), nullptr}) &&
           sha256({Bytes(of_ecdsa).first(ecdsa_trace_bytes), Bytes(of_schnorr).first(schnorr_trace_bytes)}) ==
               traces_digest;
}

bool checks_logarithms(const Kit& kit, Pair& two) {
    const std::array bases{two(generator), two(point_b)}, products{two(point_a), two(point_c)};
    return two.judged(kit, KnowledgeBatch{2, two(number), two(point_a), two(knowledge, schnorr), nullptr}) &&
           two.judged(kit, DleqBatch{2, bases, products, two(dleq, bip374), two({}), false, nullptr}) &&
           two.judged(kit, DleqBatch{2, bases, products, two(bip374, dleq), two(number), true, nullptr});
}

bool checks_frost(const Kit& kit, Pair& two) {
    const std::array<uint8_t, 1> no{0}, yes{1};
    const std::array<size_t, 1> signers{2};
    return two.judged(kit, FrostPartialBatch{2, two(point_a), two(point_b), two(point_c), two(partial_share),
                                             two(number), two(number), two(yes), two(no, yes), nullptr}) &&
           two.judged(
               kit, FrostBatch{signers, two(point_b), two(number), 2, two(number, x_of(point_a)), two(point_a, point_b),
                               two(point_b, point_c), two(point_c, point_a), two(frost_share), nullptr});
}

bool checks_polynomials(const Kit& kit, Pair& two) {
    std::vector<uint8_t> proof;
    const auto append = [&](Bytes bytes) { proof.insert(proof.end(), bytes.begin(), bytes.end()); };
    for (int i = 0; i < 4; ++i) {
        proof.push_back(4);
        append(x_of(point_a));
        append(point_a_y);
    }
    append(polynomial_tau);
    append(number);
    return two.judged(kit, PolynomialBatch{2, two(point_b, point_a), two(proof), point_c, nullptr});
}

bool checks_ranges(const Kit& kit, Pair& two) {
    auto damaged = range_proof;
    damaged.back() ^= 1;
    return two.judged(kit, RangeBatch{2, two(range_commitment), two(range_proof, damaged), nullptr});
}

bool makes_samples(const Kit& kit, Pair&) {
    std::array<uint8_t, 32 + 65 + 64> row{};
    run(kit, SampleBatch{1, sample_knowledge, 0, output(row, 1)}, {});
    return sha256({row}) == sample_digest;
}

}  // namespace

bool gives_known_answers(const Kit& kit, Family family) {
    constexpr std::array checks{checks_keys,  sums_keys,          traces,        checks_logarithms,
                                checks_frost, checks_polynomials, checks_ranges, makes_samples};
    Pair two;
    return checks.at(static_cast<size_t>(family))(kit, two);
}

}  // namespace secant::proofs
