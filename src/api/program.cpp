#include <limits>

#include "api/buffer.hpp"
#include "api/context.hpp"
#include "api/errors.hpp"
#include "api/source.hpp"
#include "curves/compiled.hpp"

using secant::api::guarded;
using secant::api::usable;
using secant::device::require_argument;
namespace device = secant::device;

struct secant_program {
    secant_program(secant_context& owner, const secant_source& source)
        : context(&owner),
          compiled(*owner.device, source.body(secant::curves::target_of(*owner.device))),
          stream(owner.device->make_stream()) {}

    secant_context* context;
    secant::curves::Compiled compiled;
    mutable std::mutex mutex;  ///< of the stream
    std::unique_ptr<device::Stream> stream;
};

namespace {

const device::Module& module_of(const secant_program* program, const char* kernel) {
    require_argument(program != nullptr && kernel != nullptr, "the program or the kernel's name is null");
    usable(program->context);
    return program->compiled.module();
}

device::Argument convert(const secant_argument& argument, const secant_context* context) {
    if (argument.kind == SECANT_ARGUMENT_U64) return argument.value;
    if (argument.kind == SECANT_ARGUMENT_GLOBAL) {
        require_argument(argument.buffer != nullptr && argument.buffer->context == context,
                         "a buffer is null, or of another context than the program");
        require_argument(argument.value % 16 == 0, "an offset into a buffer must be a multiple of 16");
        return argument.buffer->memory.at(argument.value);
    }
    require_argument(argument.value <= std::numeric_limits<uint32_t>::max(),
                     "a u32 or a size of shared memory does not fit 32 bits");
    if (argument.kind == SECANT_ARGUMENT_SHARED) return device::SharedBytes{argument.value};
    require_argument(argument.kind == SECANT_ARGUMENT_U32, "an argument is of an unknown kind");
    return static_cast<uint32_t>(argument.value);
}

}  // namespace

secant_status secant_program_create(secant_context* context, const secant_source* source, secant_program** program) {
    return guarded([&] {
        require_argument(source != nullptr && program != nullptr, "the source or the place for the program is null");
        *program = nullptr;
        try {
            *program = new secant_program(usable(context), *source);
        } catch (const device::CompileFailure& failure) {
            throw device::Failure(SECANT_BAD_ARGUMENT, failure.what());
        }
    });
}

void secant_program_destroy(secant_program* program) {
    if (program != nullptr && !program->context->device->inherited()) delete program;
}

secant_status secant_program_group_size(const secant_program* program, const char* kernel, uint32_t wanted,
                                        uint32_t* size) {
    return guarded([&] {
        require_argument(size != nullptr, "the place for the size is null");
        const device::Module& module = module_of(program, kernel);
        *size = module.group_size(kernel, wanted);
    });
}

secant_status secant_program_launch(const secant_program* program, const char* kernel, uint32_t groups,
                                    uint32_t group_size, const secant_argument* arguments, size_t count) {
    return guarded([&] {
        const device::Module& module = module_of(program, kernel);
        require_argument(arguments != nullptr || count == 0, "the arguments are null");
        require_argument(uint64_t{groups} * group_size <= std::numeric_limits<int32_t>::max(),
                         "a launch is limited to 2^31 - 1 lanes");
        std::vector<device::Argument> converted;
        for (const secant_argument& argument : std::span(arguments, count))
            converted.push_back(convert(argument, program->context));
        const std::lock_guard lock(program->mutex);
        program->stream->launch(module, kernel, {groups, group_size}, converted);
        program->stream->wait();
    });
}
