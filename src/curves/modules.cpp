#include "curves/modules.hpp"

#include "curves/catalog.hpp"
#include "device/failure.hpp"

namespace secant::curves {

const device::Module& Modules::get(const Family& family, const Curve& curve, Group group) {
    for (const Family::Member& member : family.members)
        if (member.curve == curve.name && member.group == group) return device_.module(*member.image);
    throw device::Failure(SECANT_BAD_ARGUMENT, "this build has no kernels for that curve and group");
}

}  // namespace secant::curves
