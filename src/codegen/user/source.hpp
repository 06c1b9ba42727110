// A user's source: any number of fields and curves, each under a name, and then the user's own text.
#pragma once

#include "codegen/module.hpp"

namespace secant::codegen {

struct Options {
    bool fft = false, multiexp = false, inline_products = false;
};

class Source {
public:
    /// With `u_squared`, the quadratic extension of the field.
    void add_field(const std::string& name, const Field& field, const std::optional<Number>& u_squared,
                   Options options);
    void add_curve(const std::string& name, const Curve& curve, Group group, Options options);
    void append(std::string text);

    Body body(const Target& target) const;
    /// One text that compiles alone.
    std::string emit(const Target& target) const;

private:
    struct Item {
        std::string name;
        Field base;
        Number u_squared;  ///< 0 for a prime field
        std::optional<Curve> curve;
        Options options;

        Group group() const { return u_squared == 0 ? Group::g1 : Group::g2; }
        std::vector<Number> numbers() const;
    };

    void add(const Item& item);
    static void write(const Item& item, const Target& target, Included& included, Body& body);

    std::vector<Item> items_;
    std::vector<std::string> texts_;
};

}  // namespace secant::codegen
