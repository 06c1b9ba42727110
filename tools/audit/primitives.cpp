// Single operations of secp256k1's arithmetic.
#include "secant/primitives.hpp"

#include "audit/known_point.hpp"

namespace secant::cli::audit {
namespace {

Work apply(Primitive primitive, size_t bytes) {
    return [=](const Context& context, const Operands& in) {
        Blob out;
        apply_primitive(context, primitive, column(in[0], bytes), column(in[1], bytes),
                        output(out, in[0].size() / bytes, bytes));
        return out;
    };
}

void check_field(Trial& trial, secant_operands operands, const Field& field) {
    const Blob a = field.mixed(trial.random, trial.size), b = field.mixed(trial.random, trial.size);
    const auto known = [&](secant_primitive operation, const Blob& expected) {
        trial.known(apply({operation, operands}, field.bytes), {a, b}, expected);
    };
    known(SECANT_ADD, field.add(a, b));
    known(SECANT_SUBTRACT, field.subtract(a, b));
    known(SECANT_MULTIPLY, field.multiply(a, b));
    known(SECANT_SQUARE, field.multiply(a, a));
    for (const secant_primitive operation : {SECANT_INVERT, SECANT_BATCH_INVERT}) known(operation, field.invert(a));
}

void primitives(Trial& trial) {
    check_field(trial, SECANT_FIELD_ELEMENTS, trial.fp);
    check_field(trial, SECANT_SCALARS, trial.fr);

    const auto jacobian = [&] {
        const Blob affine = mixed_points(trial, trial.size);
        Blob points;
        for (size_t i = 0; i < trial.size; ++i) {
            const Blob point = items(affine, 64, i), whole = join({point, trial.fp.number(point != Blob(64))});
            points.insert(points.end(), whole.begin(), whole.end());
        }
        return points;
    };
    const Field& f = trial.fr;
    const auto times = [&](const Blob& k) { return join({multiples(trial.cpu, trial.group, k), trial.fp.number(1)}); };
    const Blob half = f.multiply(known_scalar(), f.invert(f.number(2)));
    for (const secant_primitive operation : {SECANT_ADD, SECANT_DOUBLE}) {
        const Work work = apply({operation, SECANT_JACOBIAN_POINTS}, 96);
        const Work as_affine = [&](const Context& context, const Operands& in) {
            const Blob sum = work(context, in);
            Blob point(64);
            to_affine(trial.cpu, trial.group, {sum.data(), 1}, {point.data(), 1});
            return point;
        };
        const Blob first = operation == SECANT_ADD ? f.number(7) : half;
        trial.known(abridged(trial, as_affine), {times(first), times(f.subtract(known_scalar(), first))},
                    known_point(trial));
        trial.compare(work, {jacobian(), jacobian()});
    }
}

}  // namespace

std::vector<Operation> primitive_operations() {
    return {{"primitives", Secrecy::public_only, Scope::secp256k1, primitives}};
}

}  // namespace secant::cli::audit
