// Objects keep their context alive.
#include <malloc.h>

#include "protocols/kzg/fk20/fixture.hpp"

namespace secant::test {
namespace {

class Lifetime : public ContextTest {
protected:
    /// Freed memory is overwritten, so that a use of it shows.
    Lifetime() { mallopt(M_PERTURB, 0x5a); }
    ~Lifetime() override { mallopt(M_PERTURB, 0); }
};

TEST_P(Lifetime, AScannerOutlivesItsContext) {
    Scanner scanner(open());
    const EcdsaSamples s(context, 2, 1);
    std::vector<Bytes<32>> outputs(2);
    ASSERT_TRUE(all_valid(bip352_outputs(context, s.messages[0], s.keys[0], 0, s.keys, outputs)));
    outputs[0][0] ^= 1;
    ASSERT_TRUE(all_valid(scanner.append(s.keys, outputs)));
    EXPECT_THAT(scanner.scan({s.messages[0], s.keys[0]}), testing::ElementsAre(testing::Field(&Payment::row, 1)));
}

TEST_P(Lifetime, SetupsOutliveTheirContext) {
    const CompressingCurve curve("bls12-381");
    const Fk20 prover(open(), Curve("bls12-381"), curve.times_generator(1) + curve.times_generator(5), {2, 1});
    // The quotient of 3 + 7·X by any X − z is 7.
    const Blob proof = curve.times_generator(7);
    EXPECT_EQ(run_rows(prover, big_endian(3, 32) + big_endian(7, 32)), proof + proof + proof + proof);

    if (GetParam().starts_with("opencl") && !context.device().is_gpu) return;  // KZG would take it minutes to compile
    const auto path = mainnet_setup();
    SKIP_UNLESS(exists(path), "the mainnet setup is missing");
    const Kzg kzg(open(), {.points = KzgPoints::read(path), .no_cell_proofs = true});
    std::vector<Blob> constant(1);
    for (int i = 0; i < 4096; ++i) constant[0] = std::move(constant[0]) + big_endian(7, 32);
    std::vector<Kzg::Point> commitments(1);
    EXPECT_TRUE(all_valid(kzg.commit(constant, commitments)));
    EXPECT_EQ(hex(commitments[0]), hex(proof));
}

TEST_P(Lifetime, PolynomialsAndBuffersOutliveTheirContext) {
    const Polynomials polynomials(open(), Curve("bls12-381"), Form::plain);
    EXPECT_EQ(polynomials.evaluate(little_endian(3, 32) + little_endian(7, 32), little_endian(5, 32)),
              little_endian(38, 32));

    secant_buffer* buffer = nullptr;
    secant_bases* bases = nullptr;
    void* pinned = nullptr;
    {
        const Context gone = open();
        const secant_point_array none{};
        check(secant_buffer_create(gone.handle(), 3, &buffer));
        check(secant_bases_create(gone.handle(), Curve("bn254").handle(), SECANT_G1, &none, 0, 0, nullptr, &bases));
        check(secant_pinned_allocate(gone.handle(), 3, &pinned));
    }
    check(secant_buffer_write(buffer, 0, "ab", 3));
    check(secant_buffer_read(buffer, 0, pinned, 3));
    secant_buffer_destroy(buffer);
    EXPECT_STREQ(static_cast<char*>(pinned), "ab");
    secant_bases_destroy(bases);
}

ON_EVERY_DEVICE(Lifetime);

}  // namespace
}  // namespace secant::test
