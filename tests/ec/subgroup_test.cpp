// The subgroup check, which uses endomorphisms, against a multiplication by r.
#include "ec/fixture.hpp"

namespace secant::test {
namespace {

/// Makes points of the whole curve.
class CurvePoints {
public:
    CurvePoints(const GroupOracle& on, Random& random)
        : on_(on), random_(random), units_((on.group.group == Group::g1 ? on.p : on.p * on.p) - 1) {}

    Affine any() {
        for (;;) {
            const Element x = any_element(), xx = on_.product(x, x), ax = on_.product(on_.a, x),
                          xxx = on_.product(xx, x);
            const Element square{mod(xxx[0] + ax[0] + on_.b[0], on_.p), mod(xxx[1] + ax[1] + on_.b[1], on_.p)};
            if (power_of(square, units_ / 2) == one) return {x, root_of(square)};
        }
    }

    /// Of a prime order that divides the cofactor.
    Affine of_order(const Big& prime) {
        Big others = on_.cofactor * on_.r;
        while (others % prime == 0) others /= prime;
        Affine point{};
        while (point == Affine{}) point = on_.multiply(others, any());
        while (on_.multiply(prime, point) != Affine{}) point = on_.multiply(prime, point);
        return point;
    }

private:
    Element any_element() {
        const auto any_number = [&] { return mod(from_little_endian(random_bytes(random_, 64)), on_.p); };
        return {any_number(), on_.group.group == Group::g1 ? Big(0) : any_number()};
    }

    [[nodiscard]] Element power_of(Element x, Big exponent) const {
        Element result = one;
        for (; exponent != 0; exponent >>= 1, x = on_.product(x, x))
            if (exponent % 2 == 1) result = on_.product(result, x);
        return result;
    }

    /// Tonelli and Shanks, a bit at a time.
    Element root_of(const Element& square) {
        Element other = one;
        while (other == Element{} || power_of(other, units_ / 2) == one) other = any_element();
        Big of_square = units_ / 2, of_other = 0;  // the product of these two powers stays 1
        while (of_square % 2 == 0) {
            of_square /= 2;
            of_other /= 2;
            if (on_.product(power_of(square, of_square), power_of(other, of_other)) != one) of_other += units_ / 2;
        }
        return on_.product(power_of(square, (of_square + 1) / 2), power_of(other, of_other / 2));
    }

    const Element one{1, 0};
    const GroupOracle& on_;
    Random& random_;
    Big units_;
};

std::vector<unsigned long> small_prime_factors(Big n) {
    std::vector<unsigned long> primes;
    for (unsigned long d = 2; d < 1 << 20; ++d) {
        if (mpz_divisible_ui_p(n.get_mpz_t(), d) == 0) continue;
        primes.push_back(d);
        while (n % d == 0) n /= d;
    }
    return primes;
}

Big cube_root_of_one(const Big& prime) {
    Big root = 1;
    for (Big base = 2; root == 1; ++base) root = power(base, (prime - 1) / 3, prime);
    return root;
}

/// A wrong test lets through points on which its endomorphism acts as a number, so such points are sought out.
std::vector<Affine> of_small_order(const GroupOracle& on, CurvePoints& points) {
    std::vector<Affine> all;
    for (const unsigned long prime : small_prime_factors(on.cofactor)) {
        const Affine first = points.of_order(prime), second = points.of_order(prime);
        all.push_back(first);
        for (unsigned long k = 0; k < std::min(prime, 24UL); ++k) all.push_back(on.add(second, on.multiply(k, first)));
        if (prime % 3 != 1 || on.a != Element{}) continue;
        const Affine image{on.product(first[0], {cube_root_of_one(on.p), 0}), first[1]};
        const Big eigenvalue = cube_root_of_one(prime);
        for (const Big& k : {Big(prime - eigenvalue), Big(eigenvalue + 1)})
            all.push_back(on.add(image, on.multiply(k, first)));
    }
    return all;
}

using Subgroup = GroupTest;

TEST_P(Subgroup, HoldsJustThePointsThatItsOrderSendsToInfinity) {
    std::vector<GroupOracle> all = groups();
    if (!compiles_slowly()) all.insert(all.end(), {GroupOracle("toy_even"), GroupOracle("toy_g2", Group::g2)});
    std::erase_if(all, [](const GroupOracle& on) { return on.cofactor == 1; });
    ASSERT_EQ(all.size(), compiles_slowly() ? 1 : 7);
    for (const GroupOracle& on : all) {
        SCOPED_TRACE(on.path + (on.group.group == Group::g1 ? " G1" : " G2"));
        CurvePoints make(on, random);
        std::vector<Affine> points = of_small_order(on, make);
        for (int i = 0; i < 4; ++i)
            points.insert(points.end(),
                          {on.multiply(on.r, make.any()), make.any(), on.multiply(on.cofactor, make.any())});

        Blob bytes;
        std::vector<Verdict> expected;
        const Affine inside = on.multiply(on.r / 3, on.generator);
        for (const Affine& point : points) {
            bytes = std::move(bytes) + on.bytes(point) + on.bytes(on.add(point, inside));
            expected.insert(expected.end(), 2,
                            on.multiply(on.r, point) == Affine{} ? Verdict::valid : Verdict::invalid);
        }
        EXPECT_GE(std::ranges::count(expected, Verdict::valid), 8);
        EXPECT_GE(std::ranges::count(expected, Verdict::invalid), 10);
        EXPECT_EQ(validate_points(context, on.group, array(on, bytes)), expected);
    }
}

ON_EVERY_BACKEND(Subgroup);

}  // namespace
}  // namespace secant::test
