// What the generator's tests share.
#pragma once

#include <gmock/gmock.h>

#include "codegen/user/files.hpp"
#include "support/context_test.hpp"
#include "support/process.hpp"
#include "support/rig.hpp"

namespace secant::test {

inline Curve curve_from(const std::string& toml) {
    const TemporaryFolder folder;
    folder.write("curve.toml", toml);
    return Curve(folder.path / "curve.toml");
}

inline Buffer buffer_of(const Context& context, const std::vector<Big>& numbers, size_t size) {
    Buffer buffer(context, numbers.size() * size);
    buffer.write(pack(numbers, size));
    return buffer;
}

inline std::vector<Big> numbers_in(const Buffer& buffer, size_t size) {
    Blob bytes(buffer.size());
    buffer.read(bytes);
    return unpack(bytes, size);
}

inline auto is_refused(const std::string& reason, secant_status status = SECANT_BAD_ARGUMENT) {
    return testing::Throws<Error>(testing::AllOf(testing::Property(&Error::status, status),
                                                 testing::Property(&Error::what, testing::HasSubstr(reason))));
}

/// Sets a variable of the environment while it lives.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        setenv(name, value.c_str(), 1);
    }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;
    ~Variable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> old_;
};

}  // namespace secant::test
