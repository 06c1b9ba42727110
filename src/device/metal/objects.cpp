#include "device/metal/objects.hpp"

#include <cstdlib>

#include "device/failure.hpp"
#include "device/lazy.hpp"

namespace secant::device::metal {
namespace {

DriverLibrary open_metal() {
    if (const char* chosen = secure_getenv("SECANT_METAL")) return DriverLibrary(chosen);
#ifdef __APPLE__
    return DriverLibrary("/System/Library/Frameworks/Metal.framework/Metal");
#else
    throw Failure(SECANT_NO_DEVICE, "Metal needs macOS");
#endif
}

}  // namespace

Runtime::Runtime() : library(open_metal()) {}

const Runtime& runtime() {
    static constinit Lazy<Runtime> opened;
    return opened.get();
}

Id required(Id object, const char* action) {
    if (object == nullptr) throw Failure(SECANT_DEVICE_FAILED, std::string("Metal could not ") + action);
    return object;
}

Handle own(Id object, const char* action) {
    return {required(object, action), [](Id owned) {
                const Pool pool;
                send(owned, "release");
            }};
}

Id string_from(const std::string& text) {
    Id string = send<Id>(runtime().class_named("NSString"), "stringWithUTF8String:", text.c_str());
    require_argument(string != nullptr, "Metal takes only source that is UTF-8");
    return string;
}

std::string text_of(Id string) { return send<const char*>(required(string, "give a text"), "UTF8String"); }

std::string description_of(Id error) {
    return error != nullptr ? text_of(send<Id>(error, "localizedDescription")) : "unknown cause";
}

}  // namespace secant::device::metal
