#include <limits>

#include "api/buffer.hpp"
#include "api/context.hpp"
#include "api/errors.hpp"
#include "api/source.hpp"
#include "runtime/compiled.hpp"

using namespace secant::api;
namespace device = secant::device;

struct secant_program {
    std::shared_ptr<Devices> devices;
    secant::runtime::Compiled compiled;
};

namespace {

const device::Module& module_of(const secant_program* program, const char* kernel) {
    required(program, "program").devices->usable();
    required(kernel, "kernel");
    return program->compiled.module();
}

device::Argument convert(const secant_argument& argument, const Devices& devices) {
    if (argument.kind == SECANT_ARGUMENT_U64) return argument.value;
    if (argument.kind == SECANT_ARGUMENT_GLOBAL) {
        require(argument.buffer != nullptr && argument.buffer->devices.get() == &devices,
                "a buffer is NULL, or of another context than the program");
        require(argument.value % 16 == 0, "an offset into a buffer must be a multiple of 16");
        return argument.buffer->memory.at(argument.value);
    }
    require(argument.value <= std::numeric_limits<uint32_t>::max(),
            "a u32 or a size of shared memory does not fit 32 bits");
    if (argument.kind == SECANT_ARGUMENT_SHARED) return device::SharedBytes{argument.value};
    require(argument.kind == SECANT_ARGUMENT_U32, "an argument is of an unknown kind");
    return static_cast<uint32_t>(argument.value);
}

}  // namespace

secant_status secant_program_create(secant_context* context, const secant_source* source, secant_program** program) {
    return guarded_create(program, "program", [&] {
        Runtime& runtime = first_device(context);
        try {
            return new secant_program{
                context->devices,
                {runtime, required(source, "source").body(secant::runtime::target_of(runtime.device))}};
        } catch (const device::CompileFailure& failure) {
            throw device::Failure(SECANT_BAD_ARGUMENT, failure.what());
        }
    });
}

void secant_program_destroy(secant_program* program) { destroy(program); }

secant_status secant_program_group_size(const secant_program* program, const char* kernel, uint32_t wanted,
                                        uint32_t* size) {
    return guarded([&] {
        required(size, "size");
        const device::Module& module = module_of(program, kernel);
        *size = module.group_size(kernel, wanted);
    });
}

secant_status secant_program_launch(const secant_program* program, const char* kernel, uint32_t groups,
                                    uint32_t group_size, const secant_argument* arguments, size_t count) {
    return guarded([&] {
        const device::Module& module = module_of(program, kernel);
        if (count != 0) required(arguments, "arguments");
        require(uint64_t{groups} * group_size <= std::numeric_limits<int32_t>::max(),
                "a launch is limited to 2^31 - 1 lanes");
        std::vector<device::Argument> converted;
        for (const secant_argument& argument : std::span(arguments, count))
            converted.push_back(convert(argument, *program->devices));
        Execution execution(program->devices->usable());
        execution.stream().launch(module, kernel, {groups, group_size}, converted);
        execution.wait();
    });
}
