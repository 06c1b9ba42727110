// Arrays over each curve's scalar field.
#include "secant/poly.hpp"
#include "audit/trial.hpp"

namespace secant::cli::audit {
namespace {

/// Gets two arrays, a scalar, and an array for the output. Returns whatever else the call gives.
using Call = Blob (*)(const Polynomials&, const Blob& a, const Blob& b, const Blob& z, Blob& out);
/// The same by big integers: the array, then the rest.
using Model = Blob (*)(const Field&, const Blob& a, const Blob& b, const Blob& z);

/// A zero would make all later products zero, so `edges` may be turned off.
void check_call(Trial& trial, Call call, Model model, bool edges = true) {
    const auto work = [&](Form form) -> Work {
        return [&, form](const Context& context, const Operands& in) {
            Blob out(in[0].size());
            const Blob rest = call(Polynomials(context, trial.group.curve, form), in[0], in[1], in[2], out);
            return join({out, rest});
        };
    };
    const Field& f = trial.fr;
    const auto operands = [&](size_t count) -> Operands {
        return {edges ? f.mixed(trial.random, count) : f.uniform(trial.random, count), f.mixed(trial.random, count),
                f.uniform(trial.random)};
    };
    const Operands few = operands(37), many = operands(16 * trial.size);
    trial.known(work(Form::plain), few, model(f, few[0], few[1], few[2]));
    for (const Form form : {Form::plain, Form::montgomery}) trial.compare(work(form), many);
}

void elementwise(Trial& trial) {
    check_call(
        trial,
        [](const Polynomials& p, const Blob& a, const Blob& b, const Blob& z, Blob& out) {
            Blob sum = out, difference = out, scaled = out, both = out, encoded = out, decoded = out;
            p.multiply(a, b, out);
            p.add(a, b, sum);
            p.subtract(a, b, difference);
            p.scale(z, a, scaled);
            p.add_scaled(a, z, b, both);
            p.to_montgomery(a, encoded);
            p.from_montgomery(a, decoded);
            return join({sum, difference, scaled, both, encoded, decoded});
        },
        [](const Field& f, const Blob& a, const Blob& b, const Blob& z) {
            return join({f.multiply(a, b), f.add(a, b), f.subtract(a, b), f.multiply(z, a), f.add(a, f.multiply(z, b)),
                         f.multiply(a, f.radix()), f.multiply(a, f.invert(f.radix()))});
        });
}

void invert(Trial& trial) {
    check_call(
        trial,
        [](const Polynomials& p, const Blob& a, const Blob&, const Blob&, Blob& out) {
            return p.invert(a, out), Blob();
        },
        [](const Field& f, const Blob& a, const Blob&, const Blob&) { return f.invert(a); });
}

void prefix_products(Trial& trial) {
    check_call(
        trial,
        [](const Polynomials& p, const Blob& a, const Blob&, const Blob&, Blob& out) {
            return p.prefix_products(a, out);
        },
        [](const Field& f, const Blob& a, const Blob&, const Blob&) {
            Blob products = f.number(1);
            for (size_t i = 0; i < f.count(a); ++i)
                products = join({products, f.multiply(f.at(products, i), f.at(a, i))});
            return products;
        },
        false);
}

/// Coefficient i of a / (Xⁿ − z) is Σ a[i + n·(k + 1)]·zᵏ. The remainder's is that for i − n.
Blob division(const Field& f, const Blob& a, size_t n, const Blob& z) {
    Blob all;
    for (size_t i = 0; i < f.count(a) + n; ++i) {
        Blob terms;
        for (size_t j = i < f.count(a) ? i + n : i - f.count(a); j < f.count(a); j += n)
            terms = join({terms, f.at(a, j)});
        all = join({all, f.evaluate(terms, z)});
    }
    return all;
}

void divide(Trial& trial) {
    check_call(
        trial,
        [](const Polynomials& p, const Blob& a, const Blob&, const Blob& z, Blob& out) {
            Blob quotient = out, remainder(5 * z.size());
            p.divide_by_vanishing(a, 5, quotient, remainder);
            return join({p.divide_by_linear(a, z, out), p.evaluate(a, z), quotient, remainder});
        },
        [](const Field& f, const Blob& a, const Blob&, const Blob& z) {
            return join({division(f, a, 1, z), f.evaluate(a, z), division(f, a, 5, f.number(1))});
        });
}

}  // namespace

std::vector<Operation> poly_operations() {
    constexpr Secrecy secrecy = Secrecy::constant_time;
    return {{"poly-elementwise", secrecy, Scope::curves, elementwise},
            {"poly-invert", secrecy, Scope::curves, invert},
            {"poly-prefix-products", secrecy, Scope::curves, prefix_products},
            {"poly-divide", secrecy, Scope::curves, divide}};
}

}  // namespace secant::cli::audit
