// A user's source: any number of fields and curves, each under a name, and then the user's own text.
#pragma once

#include "codegen/module.hpp"

namespace secant::generator {

struct Options {
    bool fft = false, multiexp = false, inline_products = false;
};

class Source {
public:
    /// With `u_squared`, the quadratic extension of the field.
    void add_field(const std::string& name, const codegen::Field& field,
                   const std::optional<codegen::Number>& u_squared, Options options);
    void add_curve(const std::string& name, const codegen::Curve& curve, codegen::Group group, Options options);
    void append(std::string text);

    codegen::Body body(const codegen::Target& target) const;
    /// One text that compiles alone.
    std::string emit(const codegen::Target& target) const;

private:
    struct Item {
        std::string name;
        codegen::Field base;
        codegen::Number u_squared;  ///< 0 for a prime field
        std::optional<codegen::Curve> curve;
        Options options;

        codegen::Group group() const { return u_squared == 0 ? codegen::Group::g1 : codegen::Group::g2; }
        std::vector<codegen::Number> numbers() const;
    };

    void add(const Item& item);
    static void write(const Item& item, const codegen::Target& target, codegen::Included& included,
                      codegen::Body& body);

    std::vector<Item> items_;
    std::vector<std::string> texts_;
};

}  // namespace secant::generator
