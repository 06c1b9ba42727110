// The base of this folder's suites.
#pragma once

#include "msm/group_oracle.hpp"
#include "support/context_test.hpp"
#include "support/failure.hpp"

namespace secant::test {

class GroupTest : public ContextTest {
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

    static PointArray array(const GroupOracle& on, const Blob& points) {
        return {points.data(), points.size() / on.group.point_bytes()};
    }

    /// An OpenCL compiler for the CPU takes many seconds for each group, so it gets fewer of them.
    bool compiles_slowly() const { return GetParam().starts_with("opencl") && !context.device().is_gpu; }

    std::vector<GroupOracle> groups() const {
        std::vector<GroupOracle> all{bn254, GroupOracle("bls12-381", Group::g2)};
        if (compiles_slowly()) return all;
        for (const char* name : {"secp256k1", "p256", "grumpkin", "bls12-381", "bls12-377", "pallas", "vesta"})
            all.emplace_back(name);
        for (const char* name : {"bn254", "bls12-377"}) all.emplace_back(name, Group::g2);
        return all;
    }

    GroupOracle bn254{"bn254"};
};

}  // namespace secant::test
