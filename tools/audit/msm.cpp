// Multi-scalar multiplication.
#include "secant/msm.hpp"
#include "audit/known_point.hpp"

namespace secant::cli::audit {
namespace {

/// The operands are scalars for `count` MSMs, and the bases that those share. Resident bases may take `table_factor`
/// times their size.
Work msms(const Trial& trial, bool resident, size_t count = 1, bool validate = false, size_t table_factor = 4) {
    return [=, &trial](const Context& context, const Operands& in) {
        const size_t bytes = trial.group.point_bytes();
        const PointArray points(in[1].data(), in[1].size() / bytes);
        const ScalarArray scalars(in[0].data(), trial.fr.count(in[0]));
        Blob out(count * bytes, 0xa5);
        if (resident)
            msm_into(context, Bases(context, trial.group, points, {table_factor * in[1].size(), validate}), scalars,
                     {out.data(), count});
        else
            msm_into(context, {trial.group, points}, scalars, {out.data(), count}, {.validate = validate});
        return out;
    };
}

void check_msm(Trial& trial, bool resident) {
    const Field& f = trial.fr;
    const Work one = msms(trial, resident);

    // The last base is G, and its scalar brings the result to the known point.
    const Blob logarithms = f.mixed(trial.random, 236), scalars = f.mixed(trial.random, 236);
    const Blob rest = f.subtract(known_scalar(), f.evaluate(f.multiply(logarithms, scalars), f.number(1)));
    const Blob bases = multiples(trial.cpu, trial.group, join({logarithms, f.number(1)}));
    trial.known(abridged(trial, one), {join({scalars, rest}), bases}, known_point(trial));

    const Blob k = f.uniform(trial.random),
               opposite = multiples(trial.cpu, trial.group, join({k, f.subtract(f.number(0), k)}));
    trial.known(one, {repeat(k, 2 * trial.size), repeat(opposite, trial.size)}, Blob(trial.group.point_bytes()));
    trial.negative(
        [&](const Context& context, const Operands& in) {
            return msms(trial, resident, 1, true)(context, {in[1], in[0]});
        },
        {flipped(opposite), repeat(k, 2)}, refused());

    const Blob points = mixed_points(trial, trial.size);
    trial.compare(one, {f.mixed(trial.random, 16 * trial.size), repeat(points, 16)});
    trial.compare(
        one,
        {items(repeat(join({f.number(1), f.number(0), f.number(-1)}), trial.size), f.bytes, 0, trial.size), points});
    trial.compare(msms(trial, resident, 3), {f.mixed(trial.random, 3 * trial.size), points});
    // So few bases with so much memory become a table.
    if (resident)
        trial.compare(msms(trial, true, 16, false, 1024),
                      {f.mixed(trial.random, 64), items(points, trial.group.point_bytes(), 0, 4)});
}

}  // namespace

std::vector<Operation> msm_operations() {
    return {{"msm", Secrecy::public_only, Scope::groups, [](Trial& trial) { check_msm(trial, false); }},
            {"msm-resident", Secrecy::public_only, Scope::groups, [](Trial& trial) { check_msm(trial, true); }}};
}

}  // namespace secant::cli::audit
