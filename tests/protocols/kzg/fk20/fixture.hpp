// What this folder's suites share.
#pragma once

#include "protocols/kzg/fk20/compressing_curve.hpp"
#include "support/context_test.hpp"
#include "support/failure.hpp"

namespace secant::test {

/// A file of the FK20 vectors, or nothing.
inline Blob fk20_vector(const std::string& name) {
    const auto path = shared_file("vectors/fk20/" + name + ".bin");
    const std::string content = exists(path) ? read_file(path) : "";
    return {content.begin(), content.end()};
}

/// The output of rows that are all well-formed. It starts as a pattern, so that what is left unwritten shows.
inline Blob run_rows(const Fk20& prover, const Blob& rows, const Fk20Job& job = {}) {
    const size_t in = prover.bytes(job.from), out = prover.bytes(job.to), count = rows.size() / in;
    Blob result(count * out, 0xa5);
    EXPECT_TRUE(all_valid(prover.run({rows.data(), count, in}, {result.data(), count, out}, job)));
    return result;
}

}  // namespace secant::test
