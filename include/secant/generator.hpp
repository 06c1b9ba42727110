// Field and curve arithmetic as source, and kernels of the caller's own on it. See generator.h.
#pragma once

#include <initializer_list>

#include "secant/buffer.hpp"
#include "secant/curve.hpp"
#include "secant/generator.h"

namespace secant {

enum class Language {
    cuda = SECANT_CUDA,
    opencl = SECANT_OPENCL,
    hip = SECANT_HIP,
    metal = SECANT_METAL,
    cpp = SECANT_CPP
};
enum class Assembly {
    usual = SECANT_ASSEMBLY_DEFAULT,
    none = SECANT_ASSEMBLY_NONE,
    ptx = SECANT_ASSEMBLY_PTX,
    x86 = SECANT_ASSEMBLY_X86
};

struct SourceOptions {
    bool fft = false, multiexp = false, inline_products = false;
};

class KernelSource {
public:
    KernelSource() {
        secant_source* made = nullptr;
        check(secant_source_create(&made));
        handle_.reset(made);
    }

    KernelSource& add_field(const std::string& name, const std::string& modulus, SourceOptions options = {}) {
        check(secant_source_add_field(handle(), c_string("name", name), c_string("modulus", modulus), nullptr,
                                      flags(options)));
        return *this;
    }
    KernelSource& add_extension(const std::string& name, const std::string& modulus, const std::string& u_squared,
                                SourceOptions options = {}) {
        check(secant_source_add_field(handle(), c_string("name", name), c_string("modulus", modulus),
                                      c_string("u_squared", u_squared), flags(options)));
        return *this;
    }
    KernelSource& add_curve(const std::string& name, const Curve& curve, Group group = Group::g1,
                            SourceOptions options = {}) {
        check(secant_source_add_curve(handle(), c_string("name", name), curve.handle(),
                                      static_cast<secant_group>(group), flags(options)));
        return *this;
    }
    KernelSource& append(const std::string& text) {
        check(secant_source_append(handle(), c_string("text", text)));
        return *this;
    }

    [[nodiscard]] std::string emit(Language language, unsigned limb_bits = 0,
                                   Assembly assembly = Assembly::usual) const {
        char* text = nullptr;
        check(secant_source_emit(
            handle(), {static_cast<secant_language>(language), limb_bits, static_cast<secant_assembly>(assembly)},
            &text));
        return std::unique_ptr<char, void (*)(char*)>(text, secant_text_free).get();
    }

    [[nodiscard]] secant_source* handle() const { return handle_.get(); }

private:
    static const char* c_string(const char* argument, const std::string& text) {
        if (text.find('\0') != std::string::npos)
            detail::refuse(argument, "has a zero byte; it must be UTF-8, not UTF-16");
        return text.c_str();
    }
    static unsigned flags(SourceOptions options) {
        return (options.fft ? SECANT_WITH_FFT : 0) | (options.multiexp ? SECANT_WITH_MULTIEXP : 0) |
               (options.inline_products ? SECANT_INLINE_PRODUCTS : 0);
    }

    std::unique_ptr<secant_source, void (*)(secant_source*)> handle_{nullptr, secant_source_destroy};
};

/// The argument for a SHARED pointer.
struct SharedMemory {
    size_t bytes;
};

/// A buffer, shared memory, a uint32_t or a uint64_t.
struct KernelArgument : secant_argument {
    KernelArgument(const Buffer& memory, size_t offset = 0)
        : secant_argument{SECANT_ARGUMENT_GLOBAL, memory.handle(), offset} {}
    KernelArgument(SharedMemory memory) : secant_argument{SECANT_ARGUMENT_SHARED, nullptr, memory.bytes} {}
    KernelArgument(uint32_t number) : secant_argument{SECANT_ARGUMENT_U32, nullptr, number} {}
    KernelArgument(uint64_t number) : secant_argument{SECANT_ARGUMENT_U64, nullptr, number} {}
};

class Program {
public:
    Program(const Context& context, const KernelSource& source) : context_(context) {
        secant_program* made = nullptr;
        check(secant_program_create(context.handle(), source.handle(), &made));
        handle_.reset(made);
    }

    [[nodiscard]] uint32_t group_size(const std::string& kernel, uint32_t wanted = 128) const {
        uint32_t size = 0;
        check(secant_program_group_size(handle(), kernel.c_str(), wanted, &size));
        return size;
    }

    void launch(const std::string& kernel, uint32_t groups, uint32_t size,
                std::initializer_list<KernelArgument> arguments) const {
        const std::vector<secant_argument> converted(arguments.begin(), arguments.end());
        check(secant_program_launch(handle(), kernel.c_str(), groups, size, converted.data(), converted.size()));
    }

    /// Launches at least `lanes` lanes.
    void run(const std::string& kernel, uint32_t lanes, std::initializer_list<KernelArgument> arguments) const {
        const uint32_t size = group_size(kernel);
        launch(kernel, lanes / size + (lanes % size != 0 ? 1 : 0), size, arguments);
    }

    [[nodiscard]] const Context& context() const { return context_; }
    [[nodiscard]] secant_program* handle() const { return handle_.get(); }

private:
    Context context_;
    std::unique_ptr<secant_program, void (*)(secant_program*)> handle_{nullptr, secant_program_destroy};
};

}  // namespace secant
