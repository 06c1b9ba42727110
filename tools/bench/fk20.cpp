// The FK20 job: rows of 4096 coefficients in cells of 16 on BLS12-381, with the roots from 5. It times the whole, each
// stage and the fused parts. The setup's secret is known, so the proofs can be computed on scalars.
#include <boost/multiprecision/cpp_int.hpp>
#include <map>

#include "bench/job.hpp"
#include "common/scalars.hpp"

namespace secant::cli::bench {
namespace {

using Data = std::vector<uint8_t>;
using Number = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
using enum Fk20Stage;

constexpr size_t n = 4096, l = 16, proofs = 2 * n / l, generator = 5, scalar_bytes = 32, coordinate_bytes = 48;

Number to_number(std::span<const uint8_t> bytes) {
    Number number;
    return import_bits(number, bytes.begin(), bytes.end(), 8, false);
}

Data to_bytes(const Number& number, size_t size) {
    Data bytes(size);
    export_bits(number, bytes.begin(), 8, false);
    return bytes;
}

class Workbench {
public:
    explicit Workbench(const Context& context) : context_(context) {
        fill_scalars(curve_, Distribution::uniform, 0, secret_);
        Data powers;
        for (size_t i = 0; i < n; ++i) powers.insert(powers.end(), secret_.begin(), secret_.end());
        field_.prefix_products(powers, powers);
        prover_.emplace(context, curve_, times_generator(powers), Fk20Options{n, l, generator});
    }

    Timing run(const Trial& trial) const {
        std::map<Fk20Stage, Data> known{{polynomial, Data(trial.size * n * scalar_bytes)}};
        Data& rows = known[polynomial];
        fill_scalars(curve_, Distribution::uniform, trial.seed, rows);
        known[h_fft] = expected(rows);
        for (size_t i = 0; i < rows.size(); i += scalar_bytes) std::reverse(&rows[i], &rows[i] + scalar_bytes);

        // A stage's first result stands if the chain that goes on from it ends in the right proofs.
        const auto measure = [&](const char* name, Fk20Stage from, Fk20Stage to) {
            Data out(trial.size * prover_->bytes(to));
            double kernel_seconds = 0;
            bool valid = false;
            const double seconds = time([&] {
                valid = all_valid(prover_->run({known.at(from).data(), trial.size, prover_->bytes(from)},
                                               {out.data(), trial.size, prover_->bytes(to)}, {from, to},
                                               {.kernel_seconds = &kernel_seconds}));
            });
            require_right(valid && known.try_emplace(to, out).first->second == out, context_.device().id);
            return Timing::Part{name, seconds, kernel_seconds};
        };
        const Timing::Part whole = measure("", polynomial, h_fft);
        return {.seconds = whole.seconds,
                .kernel_seconds = whole.kernel_seconds,
                .parts = {measure("polynomial -> tc", polynomial, toeplitz),
                          measure("tc -> tc_fft", toeplitz, toeplitz_fft),
                          measure("tc_fft -> hext_fft", toeplitz_fft, hext_fft),
                          measure("hext_fft -> hext", hext_fft, hext), measure("hext -> h", hext, h),
                          measure("h -> h_fft", h, h_fft), measure("polynomial -> hext_fft", polynomial, hext_fft),
                          measure("hext_fft -> h_fft", hext_fft, h_fft)}};
    }

private:
    /// Compressed.
    Data times_generator(const Data& scalars) const {
        const size_t count = scalars.size() / scalar_bytes, size = 3 * coordinate_bytes;
        Data points(count * size);
        multiply_generator_var(context_, curve_, {scalars.data(), count},
                               {points.data(), count, {Form::montgomery, size}});
        const Data radix = to_bytes((Number(1) << 8 * coordinate_bytes) % to_number(curve_.p()), coordinate_bytes);
        for (auto point = points.begin(); point != points.end(); point += size)  // z is 1, or 0 at infinity
            if (std::any_of(point, point + size, std::identity()))
                std::ranges::copy(radix, point + 2 * coordinate_bytes);
        return g1_compress(context_, curve_, points.data(), count);
    }

    /// h[j] is G times coefficient l·(j + 1) − 1 of the quotient by X − secret.
    Data expected(const Data& rows) const {
        Data scalars(rows.size() / n * proofs), quotient(n * scalar_bytes);
        for (size_t row = 0; row * quotient.size() < rows.size(); ++row) {
            field_.divide_by_linear(std::span(rows).subspan(row * quotient.size(), quotient.size()), secret_, quotient);
            for (size_t j = 0; j < n / l; ++j)
                std::copy_n(&quotient[(l * (j + 1) - 1) * scalar_bytes], scalar_bytes,
                            &scalars[(row * proofs + j) * scalar_bytes]);
        }
        const Number r = to_number(curve_.r());
        const Data root = to_bytes(powm(Number(generator), r / proofs, r), scalar_bytes);
        ntt(context_, curve_, scalars, scalars, {.root = root, .count = rows.size() / quotient.size()});
        return times_generator(scalars);
    }

    const Context& context_;
    Curve curve_{"bls12-381"};
    Polynomials field_{context_, curve_, Form::plain};
    Data secret_ = Data(scalar_bytes);
    std::optional<Fk20> prover_;
};

}  // namespace

std::vector<Job> fk20_jobs() {
    const auto bench = std::make_shared<std::optional<Workbench>>();
    return {{"fk20", 512, 1,
             [bench](const Trial& trial) { return (*bench ? **bench : bench->emplace(trial.context)).run(trial); }}};
}

}  // namespace secant::cli::bench
