// FK20, compressed points and the pairing. fk20.h gives the formats and rules.
#pragma once

#include "secant/batch.hpp"
#include "secant/curve.hpp"
#include "secant/fk20.h"

namespace secant {

enum class Fk20Stage {
    xext = SECANT_FK20_XEXT,
    xext_fft = SECANT_FK20_XEXT_FFT,
    polynomial = SECANT_FK20_POLYNOMIAL,
    toeplitz = SECANT_FK20_TOEPLITZ,
    toeplitz_fft = SECANT_FK20_TOEPLITZ_FFT,
    hext_fft = SECANT_FK20_HEXT_FFT,
    hext = SECANT_FK20_HEXT,
    h = SECANT_FK20_H,
    h_fft = SECANT_FK20_H_FFT
};

/// See secant_fk20_options.
struct Fk20Options {
    size_t coefficients, cell_size;
    uint64_t generator = 0;
    size_t table_bytes = 0;
};

/// See secant_fk20_job.
struct Fk20Job {
    Fk20Stage from = Fk20Stage::polynomial, to = Fk20Stage::h_fft;
    bool bit_reversed = false;
    size_t block_size = 0;
};

/// See secant_fk20.
class Fk20 {
public:
    Fk20(const Context& context, const Curve& curve, std::span<const uint8_t> setup, const Fk20Options& options) {
        const secant_fk20_options converted{options.coefficients, options.cell_size, options.generator,
                                            options.table_bytes};
        secant_fk20* made = nullptr;
        check(secant_fk20_create(context.handle(), curve.handle(), {setup.data(), setup.size()}, &converted, &made));
        handle_.reset(made);
    }

    /// Of one row.
    [[nodiscard]] size_t bytes(Fk20Stage stage) const {
        size_t size = 0;
        check(secant_fk20_bytes(handle_.get(), static_cast<secant_fk20_stage>(stage), &size));
        return size;
    }

    /// xext or xext_fft.
    [[nodiscard]] std::vector<uint8_t> read(Fk20Stage stage) const {
        std::vector<uint8_t> points(bytes(stage));
        check(secant_fk20_read(handle_.get(), static_cast<secant_fk20_stage>(stage), points.data()));
        return points;
    }

    [[nodiscard]] std::vector<Verdict> run(const Column& rows, const Output& output, const Fk20Job& job = {},
                                           const Monitor& monitor = {}) const {
        const size_t n = rows.size();
        const secant_fk20_job whole{static_cast<secant_fk20_stage>(job.from),
                                    static_cast<secant_fk20_stage>(job.to),
                                    n,
                                    rows.of(n, "rows"),
                                    output.of(n, "output"),
                                    job.bit_reversed,
                                    job.block_size};
        return detail::with_verdicts(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* c_monitor) {
            return secant_fk20_run(handle_.get(), &whole, verdicts, c_monitor);
        });
    }

private:
    std::unique_ptr<secant_fk20, void (*)(secant_fk20*)> handle_{nullptr, secant_fk20_destroy};
};

/// `jacobian` takes three coordinates a point.
[[nodiscard]] inline std::vector<Verdict> g1_decompress(const Context& context, const Curve& curve,
                                                        const Column& compressed, void* jacobian) {
    const size_t n = compressed.size();
    return detail::with_verdicts(n, {}, [&](secant_verdict* verdicts, const secant_monitor*) {
        return secant_g1_decompress(context.handle(), curve.handle(), n, compressed.of(n, "compressed"), jacobian,
                                    verdicts);
    });
}

[[nodiscard]] inline std::vector<uint8_t> g1_compress(const Context& context, const Curve& curve, const void* jacobian,
                                                      size_t count) {
    std::vector<uint8_t> compressed(detail::total_bytes(count, curve.coordinate_bytes()));
    check(secant_g1_compress(context.handle(), curve.handle(), count, jacobian,
                             {compressed.data(), curve.coordinate_bytes(), 0}));
    return compressed;
}

inline Verdict pairing_check(const Context& context, const Column& g1, const Column& g2) {
    const size_t n = g1.size();
    secant_verdict verdict{};
    check(secant_pairing_check(context.handle(), n, g1.of(n, "g1"), g2.of(n, "g2"), &verdict));
    return static_cast<Verdict>(verdict.code);
}

}  // namespace secant
