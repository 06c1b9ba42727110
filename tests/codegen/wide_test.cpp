// What the generator of wide code refuses. tests/field/ has the laws of what it prints.
#include <gmock/gmock.h>

#include "codegen/kernel_library.hpp"
#include "codegen/wide/field.hpp"
#include "codegen/wide/module.hpp"

namespace secant::test {
namespace {

using codegen::power_of_two;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(WideFields, AreRefusedWhereTheirBoundsWouldNotHold) {
    const auto expect_refused = [](const codegen::Number& p, const char* reason) {
        EXPECT_THAT([&] { codegen::declare_wide_field(codegen::Field(p), "Fe"); },
                    ThrowsMessage<std::invalid_argument>(HasSubstr(reason)));
    };
    expect_refused(43, "too few bits in its top 52-bit limb");
    expect_refused(power_of_two(521) - 1, "at most 384 bits");
    expect_refused(power_of_two(192) - power_of_two(32) - 4553, "too far below a power of two");
}

TEST(WideModules, ReplaceOnlyWhatTheKernelFileDefines) {
    const auto source = [](const std::string& replaced) {
        const codegen::FileReader read = [&](const std::string& path) {
            return path == "scalar.h"
                       ? "FN u32 twice(u32 x) { return 2 * x; }\nFN u32 four(void) { return twice(2); }\n"
                   : path == "wide.h" ? "REPLACES(" + replaced + ");\n"
                                      : codegen::read_kernel_file(path);
        };
        return codegen::wide_module_source({"test", "scalar.h", codegen::Field(power_of_two(255) - 19)}, {"wide.h"},
                                           codegen::VectorUnit::twin, read);
    };
    EXPECT_THAT(source("twice"), HasSubstr("FN u32 twice(u32 x) ; FN u32 twice_scalar(u32 x) { return 2 * x; }\n"
                                           "FN u32 four(void) { return twice(2); }"));
    EXPECT_THAT([&] { source("thrice"); }, ThrowsMessage<std::invalid_argument>(
                                               HasSubstr("replaces thrice, which the kernel file does not define")));
}

}  // namespace
}  // namespace secant::test
