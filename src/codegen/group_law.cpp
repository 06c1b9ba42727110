#include "codegen/group_law.hpp"

#include "codegen/require.hpp"

namespace secant::codegen {
namespace {

Number norm(const CoordinateField& field, const Coordinate& a) {
    return mod(a.c0 * a.c0 - field.u_squared * a.c1 * a.c1, field.p);
}

/// (x/z², y/z³), so that a multiplication needs one inversion and not one a step. Infinity is z = 0.
struct Jacobian {
    Coordinate x, y, z;
};

Jacobian doubled(const CurveGroup& group, const Jacobian& p) {
    const CoordinateField& f = group.field;
    const Coordinate xx = f.square(p.x), y2 = f.add(p.y, p.y), yy4 = f.square(y2), s = f.multiply(p.x, yy4);
    Coordinate slope = f.add(f.add(xx, xx), xx);
    if (group.a != Coordinate{}) slope = f.add(slope, f.multiply(group.a, f.square(f.square(p.z))));
    const Coordinate x = f.subtract(f.square(slope), f.add(s, s));
    return {x, f.subtract(f.multiply(slope, f.subtract(s, x)), f.multiply(yy4, f.multiply(y2, p.y))),
            f.multiply(y2, p.z)};
}

Jacobian sum(const CurveGroup& group, const Jacobian& p, const AffinePoint& q) {
    const CoordinateField& f = group.field;
    if (p.z == Coordinate{}) return {q.x, q.y, {1}};
    const Coordinate zz = f.square(p.z), dx = f.subtract(f.multiply(q.x, zz), p.x),
                     dy = f.subtract(f.multiply(q.y, f.multiply(zz, p.z)), p.y);
    if (dx == Coordinate{} && dy == Coordinate{}) return doubled(group, p);
    const Coordinate dx2 = f.square(dx), dx3 = f.multiply(dx2, dx), u = f.multiply(p.x, dx2);
    const Coordinate x = f.subtract(f.subtract(f.square(dy), dx3), f.add(u, u));
    return {x, f.subtract(f.multiply(dy, f.subtract(u, x)), f.multiply(p.y, dx3)), f.multiply(p.z, dx)};
}

}  // namespace

Coordinate CoordinateField::add(const Coordinate& a, const Coordinate& b) const {
    const auto reduced = [&](const Number& n) { return n < p ? n : n - p; };
    return {reduced(a.c0 + b.c0), reduced(a.c1 + b.c1)};
}

Coordinate CoordinateField::subtract(const Coordinate& a, const Coordinate& b) const {
    return add(a, {p - b.c0, p - b.c1});
}

Coordinate CoordinateField::multiply(const Coordinate& a, const Coordinate& b) const {
    return {mod(a.c0 * b.c0 + u_squared * (a.c1 * b.c1), p), mod(a.c0 * b.c1 + a.c1 * b.c0, p)};
}

Coordinate CoordinateField::invert(const Coordinate& a) const {
    return multiply({a.c0, mod(-a.c1, p)}, {inverse_mod(norm(*this, a), p)});
}

bool CoordinateField::is_square(const Coordinate& a) const {
    return pow_mod(degree() == 1 ? a.c0 : norm(*this, a), (p - 1) / 2, p) == 1;
}

CoordinateField quadratic_extension(const Number& p, const Number& u_squared) {
    require(pow_mod(u_squared, (p - 1) / 2, p) == p - 1, "u_squared is a square modulo p");
    return {p, mod(u_squared + p / 2, p) - p / 2};
}

Coordinate CurveGroup::y_squared(const Coordinate& x) const {
    return field.add(field.multiply(field.add(field.square(x), a), x), b);
}

std::optional<AffinePoint> CurveGroup::multiply(const Number& k, const AffinePoint& point) const {
    Jacobian total;
    for (unsigned bit = bit_length(k); bit-- > 0;) {
        total = doubled(*this, total);
        if (bit_test(k, bit)) total = sum(*this, total, point);
    }
    if (total.z == Coordinate{}) return std::nullopt;
    const Coordinate inverse = field.invert(total.z), squared = field.square(inverse);
    return AffinePoint{field.multiply(total.x, squared), field.multiply(total.y, field.multiply(squared, inverse))};
}

}  // namespace secant::codegen
