// The one check behind every verification.
//
// An opening says that a commitment C has the remainder I modulo X^l − a, with the proof π: l is 1 for a point and 64
// for a cell. Any set of them holds, but for a chance of 2^−128, if with random weights w
//     e(Σ w·π, [s^l]) = e(Σ w·(C + a·π − [I(s)]), [1]).
// Each side is one MSM. Equal commitments share a term, and the remainders are added up before they meet the setup.
#pragma once

#include "protocols/kzg/setup.hpp"

namespace secant::kzg {

/// The openings of one chunk of a call.
class Openings {
public:
    /// The most scratch that one takes, with its remainder.
    static size_t bytes_each(size_t width) { return 2048 + width * scalar_bytes; }

    /// Decodes the proofs and commitments from `first` on. `width` is l.
    Openings(const Verifier& verifier, Execution& execution, size_t width, const Column& commitments,
             const Column& proofs, size_t first, size_t count);

    /// Where the caller leaves each opening's a, in stored form.
    Pointer shifts() const { return factors_; }
    /// An opening is malformed if its item is.
    void add_findings(const Imported& imported) { imported.mark_malformed(execution_, findings_.data()); }
    void mark_malformed(size_t opening) { findings_[opening] = {SECANT_MALFORMED}; }

    /// Openings that share a verdict.
    struct Group {
        size_t first, end;
        secant_verdict* verdict;
    };

    /// Makes the verdicts of groups that do not hold worse. `remainders` has l plain coefficients for each opening.
    void judge(Pointer remainders, const std::vector<Group>& groups);

private:
    using Groups = std::span<const Group>;
    struct Terms;

    Terms terms_of(const std::vector<Groups>& parts) const;
    /// For each part, whether it holds.
    std::vector<secant_verdict> check(const std::vector<Groups>& parts) const;
    void search(Groups groups, size_t parts) const;

    const Verifier& verifier_;
    Execution& execution_;
    size_t width_, count_, first_setup_point_ = 0;
    std::vector<uint32_t> commitments_;  ///< of each opening, as an index of `points_`
    std::vector<secant_verdict> findings_;
    std::vector<std::array<uint32_t, 4>> weights_;
    Imported points_{};  ///< the proofs, the distinct commitments, and l points of the setup
    Pointer factors_;    ///< the shifts, and then −Σ w·I for each part of a check
    Pointer remainders_;
};

}  // namespace secant::kzg
