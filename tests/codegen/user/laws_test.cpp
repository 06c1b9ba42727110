// One suite of laws for every group and its fields, each compiled at run time.
#include "codegen/user/fixture.hpp"
#include "codegen/user/group_oracle.hpp"

namespace secant::test {
namespace {

struct LawsCase {
    std::string backend, curve;
    bool g2;

    friend std::ostream& operator<<(std::ostream& out, const LawsCase& it) {
        return out << it.backend << " " << it.curve << (it.g2 ? " g2" : " g1");
    }
};

/// Every group on the GPUs and the CPU. OpenCL on a CPU and portable C, whose compilers take far longer, get the toy
/// groups and one G2 of full size.
std::vector<LawsCase> cases() {
    std::vector<std::string> slow{"cpu-portable"};
    for (const DeviceInfo& device : list_devices())
        if (!device.is_gpu && device.id != "cpu") slow.push_back(device.id);
    std::vector<LawsCase> all;
    for (const std::string& backend : backends()) {
        all.insert(all.end(), {{backend, "toy_even", false}, {backend, "toy_g2", true}});
        if (std::ranges::count(slow, backend) != 0) {
            all.push_back({backend, "bn254", true});
            continue;
        }
        all.push_back({backend, "bw6-761", false});
        for (const std::string curve : built_in_curves) {
            all.push_back({backend, curve, false});
            if (files.at(curve).find("u_squared") != std::string::npos) all.push_back({backend, curve, true});
        }
    }
    return all;
}

class Laws : public testing::TestWithParam<LawsCase> {
protected:
    struct Item {
        Pair a, b;
        Big k, m;
    };

    /// Of a toy group, every pair of scalars and every coordinate.
    std::vector<Item> items() {
        const bool toy = oracle.p < 100;
        const auto pair = [&](const Big& c0, const Big& c1) { return oracle.reduced(c0, oracle.degree == 2 ? c1 : 0); };
        const auto skewed = [&] {
            return pair(skewed_below(random, oracle.p), random() % 4 == 0 ? 0 : skewed_below(random, oracle.p));
        };
        std::vector<Item> all;
        for (Big i = 0; i < (toy ? Big(oracle.p * oracle.p) : 24); ++i) {
            const Big k = toy ? mod(i, oracle.r) : skewed_below(random, oracle.r);
            const Big m = toy          ? Big(i / oracle.r)
                          : i % 4 == 0 ? k
                          : i % 4 == 1 ? Big(-k)
                                       : skewed_below(random, oracle.r);
            all.push_back({toy ? pair(i, i / oracle.p) : skewed(),
                           toy && oracle.degree == 1 ? pair(i / oracle.p, 0) : skewed(), k, mod(m, oracle.r)});
        }
        return all;
    }

    void expect_field(const Item& item, const Pair* out) const {
        const auto& [a, b, k, m] = item;
        const Big radix = Big(1) << 8 * size;
        const std::vector<Pair> expected{oracle.add(a, b),
                                         oracle.sub(a, b),
                                         oracle.mul(a, b),
                                         oracle.mul(a, a),
                                         oracle.scale(a, inverse(2, oracle.p)),
                                         oracle.invert(a),
                                         oracle.mul(oracle.add(a, b), b),
                                         oracle.pow(a, (Big(1) << 32) + 5),
                                         oracle.scale(a, radix),
                                         oracle.scale(a, inverse(radix, oracle.p))};
        EXPECT_EQ(std::vector(out, out + expected.size()), expected);
        EXPECT_EQ(oracle.mul(out[10], out[10]), is_square(a) ? a : Pair{});
        EXPECT_EQ(out[11], oracle.y_squared(a));
    }

    void expect_group(const Item& item, const Pair* out, const Big& flags) const {
        const auto& [a, b, k, m] = item;
        for (const Big& factor : {k, Big(k + m), Big(k - 2 * m)}) {
            EXPECT_EQ((std::array{out[0], out[1]}),
                      oracle.times(mod(factor, oracle.r), oracle.generator).value_or(std::array<Pair, 2>{}))
                << factor;
            out += 2;
        }
        const bool in_group = (a == Pair{} && b == Pair{}) ||
                              (oracle.mul(b, b) == oracle.y_squared(a) && !oracle.times(oracle.r, {{a, b}}));
        EXPECT_EQ(flags, is_square(a) + 2 * (a == b) + 4 * (k == m) + 8 + 16 * in_group + 32 * (a != Pair{}));
    }

    [[nodiscard]] bool is_square(const Pair& a) const {
        const Big order = oracle.degree == 2 ? Big(oracle.p * oracle.p) : oracle.p;
        return a == Pair{} || oracle.pow(a, (order - 1) / 2) == Pair{1, 0};
    }

    const GroupOracle oracle{files.at(GetParam().curve), GetParam().g2};
    const size_t size = element_bytes(oracle.p), scalar_size = element_bytes(oracle.r);
    Random random{1};
};

TEST_P(Laws, HoldInTheGroupAndBothFields) {
    const Context context(BackendScope(GetParam().backend).selector());
    const std::string& name = GetParam().curve;
    const Curve curve = std::ranges::count(built_in_curves, name) != 0 ? Curve(name) : curve_from(files.at(name));
    const Program program(
        context,
        KernelSource().add_curve("", curve, GetParam().g2 ? Group::g2 : Group::g1).append(files.at("law_kernels")));

    const std::vector<Item> all = items();
    std::vector<Big> coordinates, scalars;
    for (const Item& item : all) {
        for (const Pair& x : {item.a, item.b}) std::copy_n(x.begin(), oracle.degree, std::back_inserter(coordinates));
        scalars.insert(scalars.end(), {item.k, item.m});
    }
    const auto count = static_cast<uint32_t>(all.size());
    const size_t element = size * oracle.degree;
    const Buffer out(context, element * 18 * count), scalars_out(context, scalar_size * 3 * count),
        flags_out(context, sizeof(uint32_t) * count);
    program.run("laws", count,
                {out, scalars_out, flags_out, buffer_of(context, coordinates, size),
                 buffer_of(context, scalars, scalar_size), Buffer(context, element * 3 * 16 * count), count});

    const std::vector<Big> parts = numbers_in(out, size), scalar_results = numbers_in(scalars_out, scalar_size),
                           flags = numbers_in(flags_out, 4);
    std::vector<Pair> results;
    for (size_t i = 0; i < parts.size(); i += oracle.degree)
        results.push_back({parts[i], oracle.degree == 2 ? parts[i + 1] : 0});
    const Big &r = oracle.r, radix = Big(1) << 8 * scalar_size;
    for (size_t i = 0; i < count && !HasFailure(); ++i) {
        SCOPED_TRACE("item " + std::to_string(i));
        expect_field(all[i], &results[18 * i]);
        expect_group(all[i], &results[18 * i + 12], flags[i]);
        EXPECT_EQ(scalar_results[3 * i], mod(all[i].k * inverse(all[i].m, r), r));
        EXPECT_EQ(scalar_results[3 * i + 1], mod(all[i].k * radix, r));
        EXPECT_EQ(scalar_results[3 * i + 2], mod(all[i].k * inverse(radix, r), r));
    }
}

INSTANTIATE_TEST_SUITE_P(On, Laws, testing::ValuesIn(cases()),
                         [](const auto& test) { return identifier(testing::PrintToString(test.param)); });

}  // namespace
}  // namespace secant::test
