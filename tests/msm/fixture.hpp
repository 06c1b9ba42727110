// The base of this folder's suites.
#pragma once

#include "ec/fixture.hpp"

namespace secant::test {

class MsmTest : public GroupTest {
protected:
    /// Bases that are −G and G in turn, with random scalars.
    struct Alternating {
        Blob bases;
        std::vector<Big> scalars;
        Blob sum;
    };

    Alternating alternating_terms(const GroupOracle& on, size_t n) {
        const std::array points{on.multiple(-1), on.multiple(1)};
        Alternating terms{{}, on.scalars(random, n), {}};
        Big total;
        for (size_t i = 0; i < n; ++i) {
            terms.bases.insert(terms.bases.end(), points[i % 2].begin(), points[i % 2].end());
            total += i % 2 == 0 ? -terms.scalars[i] : terms.scalars[i];
        }
        terms.sum = on.multiple(total);
        return terms;
    }

    /// The sum over the first of `bases`, from host memory in plain form.
    Blob sum(const GroupOracle& on, const Blob& bases, const std::vector<Big>& scalars,
             const MsmOptions& options = {}) {
        return sum(on, {on.group, array(on, bases)}, scalars, options);
    }
    Blob sum(const GroupOracle& on, const MsmBases& bases, const std::vector<Big>& scalars,
             const MsmOptions& options = {}, const Monitor& monitor = {}) {
        return msm(context, bases, {on.scalar_bytes(scalars).data(), scalars.size()}, options, monitor);
    }
};

}  // namespace secant::test
