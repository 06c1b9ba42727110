// The base of suites that work in the groups of curves.
#pragma once

#include "ec/group_oracle.hpp"
#include "support/context_test.hpp"
#include "support/failure.hpp"

namespace secant::test {

class GroupTest : public ContextTest {
protected:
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
