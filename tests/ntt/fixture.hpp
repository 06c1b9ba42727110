// A context on each back end, through the public interface.
#pragma once

#include <sstream>

#include "ntt/reference.hpp"
#include "secant/secant.hpp"
#include "support/environment.hpp"

namespace secant::test {

class OnBackend : public testing::TestWithParam<std::string> {
protected:
    Buffer on_device(const Blob& bytes) const {
        Buffer buffer(context, bytes.size());
        buffer.write(bytes);
        return buffer;
    }

    /// OpenCL compiles each curve anew, so it gets one. SECANT_TEST_CURVES, a list with commas, overrides all that.
    static std::vector<std::string> curves() {
        const char* chosen = std::getenv("SECANT_TEST_CURVES");
        const char* all = "secp256k1,p256,bn254,grumpkin,bls12-381,bls12-377,pallas,vesta";
        std::istringstream list(chosen != nullptr ? chosen : GetParam().starts_with("opencl") ? "bls12-381" : all);
        std::vector<std::string> names;
        for (std::string name; std::getline(list, name, ',');) names.push_back(name);
        return names;
    }

    BackendScope backend{GetParam()};
    Context context{backend.selector()};
    Random random{2718};
};

inline Blob content(const Buffer& buffer) {
    Blob bytes(buffer.size());
    buffer.read(bytes);
    return bytes;
}

/// Says where long arrays differ without printing them.
inline testing::AssertionResult same(const Blob& found, const Blob& expected) {
    if (found == expected) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "byte " << std::ranges::mismatch(found, expected).in1 - found.begin()
                                       << " of " << found.size() << " differs";
}

template <class Call>
testing::AssertionResult fails(secant_status status, const std::string& words, Call call) try {
    call();
    return testing::AssertionFailure() << "the call succeeded";
} catch (const Error& error) {
    if (error.status() == status && std::string(error.what()).find(words) != std::string::npos)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "status " << error.status() << ": " << error.what();
}

#define EXPECT_REFUSED(words, ...) \
    EXPECT_TRUE(secant::test::fails(SECANT_BAD_ARGUMENT, words, [&] { (void)(__VA_ARGS__); }))

}  // namespace secant::test
