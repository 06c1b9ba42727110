// The base of this folder's suites.
#pragma once

#include "ec/fixture.hpp"

namespace secant::test {

class MsmTest : public GroupTest {
protected:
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
