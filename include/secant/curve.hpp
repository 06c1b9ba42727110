// Curves, for the operations that work on any. See curve.h.
#pragma once

#include <span>

#include "secant/context.hpp"
#include "secant/curve.h"

namespace secant {

enum class Group { g1 = SECANT_G1, g2 = SECANT_G2 };
enum class Form { plain = SECANT_PLAIN, montgomery = SECANT_MONTGOMERY };

class Curve {
public:
    /// A built-in curve's name, or the path of a curve file.
    explicit Curve(const std::string& name) {
        secant_curve* opened = nullptr;
        check(secant_curve_open(&opened, name.c_str()));
        handle_.reset(opened, secant_curve_close);
        check(secant_curve_describe(opened, &info_));
    }

    [[nodiscard]] size_t coordinate_bytes() const { return info_.coordinate_bytes; }
    [[nodiscard]] size_t scalar_bytes() const { return info_.scalar_bytes; }
    [[nodiscard]] std::span<const uint8_t> p() const { return {info_.p, info_.coordinate_bytes}; }
    [[nodiscard]] std::span<const uint8_t> r() const { return {info_.r, info_.scalar_bytes}; }
    [[nodiscard]] unsigned two_adicity() const { return info_.two_adicity; }
    [[nodiscard]] bool has_g2() const { return info_.has_g2 != 0; }
    [[nodiscard]] const secant_curve* handle() const { return handle_.get(); }

private:
    std::shared_ptr<secant_curve> handle_;
    secant_curve_info info_{};
};

}  // namespace secant
