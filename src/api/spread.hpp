// Sharing a C call's items among the devices of a context.
#pragma once

#include "api/context.hpp"
#include "api/errors.hpp"

namespace secant::api {

/// Signatures and the like. A GPU takes about as long for this many as for one.
constexpr size_t item_grain = 1024;
/// For calls whose items all go to one device, whichever is least busy.
constexpr size_t whole_grain = size_t{1} << 48;

/// An argument as it is for the items from `first` on. What is null stays so, to be refused.
template <class Item>
Item* from_item(Item* items, size_t first, size_t step = 1) {
    return items != nullptr ? items + first * step : nullptr;
}

inline secant_column from_item(secant_column column, size_t first) {
    column.data =
        from_item(static_cast<const uint8_t*>(column.data), first, column.stride != 0 ? column.stride : column.size);
    column.items = from_item(column.items, first);
    return column;
}

inline secant_output from_item(secant_output output, size_t first) {
    output.data =
        from_item(static_cast<uint8_t*>(output.data), first, output.stride != 0 ? output.stride : output.size);
    return output;
}

inline unsigned from_item(unsigned flags, size_t) { return flags; }

/// Whether a call has yet to be shared out. The first device's share comes back through the same context.
inline bool needs_spreading(const secant_context* context, const secant_monitor* monitor) {
    return context != nullptr && context->team.size() > 1 && !context->device->inherited() &&
           !device::Team::watches_a_share(monitor);
}

/// Makes `call(member, count, arguments..., verdicts, monitor)` for each share.
template <class Call, class... Arguments>
secant_status spread(const char* name, Call call, const secant_monitor* monitor, secant_context* context, size_t count,
                     secant_verdict* verdicts, Arguments... arguments) {
    return guarded_verdicts(verdicts, count, [&] {
        context->team.run({name, item_grain}, count, or_default(monitor), [&](const device::Share& share) {
            const secant_status status =
                call(&context->member(share.member), share.count, from_item(arguments, share.first)...,
                     verdicts + share.first, &share.monitor);
            if (status != SECANT_OK) throw device::Failure(status, secant_last_error());
        });
    });
}

/// An object, such as a table, of which each device has its own. A device that failed or had no room goes without.
template <class Object>
class OnEachDevice {
public:
    /// `make(member, monitor)` gives a std::unique_ptr.
    template <class Make>
    OnEachDevice(secant_context* context, const secant_monitor& monitor, Make make)
        : objects_(team_of(context).size()) {
        context->team.run({"loading", 1}, 0, monitor, [&](const device::Share& share) {
            objects_[share.member] = make(usable(&context->member(share.member)), share.monitor);
        });
    }

    const Object& operator[](size_t member) const {
        if (!objects_[member])
            throw device::Failure(SECANT_OUT_OF_MEMORY, "the device has no copy of what the call uses");
        return *objects_[member];
    }

    const Object& any() const {
        return **std::ranges::find_if(objects_, [](const auto& one) { return one != nullptr; });
    }

private:
    std::vector<std::unique_ptr<Object>> objects_;
};

/// Begins a C function that has the parameters context, count, those given here, verdicts and monitor.
#define SPREAD_OVER_DEVICES(function, ...)              \
    if (secant::api::needs_spreading(context, monitor)) \
    return secant::api::spread(__func__, function, monitor, context, count, verdicts, __VA_ARGS__)

}  // namespace secant::api
