#include "codegen/wide/field.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <span>

#include "codegen/declarations.hpp"
#include "codegen/require.hpp"

namespace secant::codegen {
namespace {

constexpr unsigned limb_bits = 52;
constexpr uint64_t limb_mask = (uint64_t{1} << limb_bits) - 1;
/// What vector_pick chooses from.
constexpr unsigned table_entries = 16;
/// Before their carries, the lower limbs together are worth less than this many units of the top one, either way.
constexpr unsigned pending_carries = 3;

/// Names of vectors, least significant first. An empty one is zero.
using Limbs = std::vector<std::string>;

std::string splat(uint64_t value) { return fmt::format("vector_of({:#x}ul)", value); }

/// Prints the body of one function.
class Function {
public:
    explicit Function(const Field& field)
        : field_(field),
          count_(field.storage_bits / limb_bits + 1),
          top_(count_ - 1),
          top_bits_(field.storage_bits - limb_bits * top_),
          p_(to_digits(field.p, limb_bits, count_)) {}

    Limbs operand(char name) const {
        Limbs limbs;
        for (unsigned i = 0; i < count_; ++i) limbs.push_back(fmt::format("{}.limb[{}]", name, i));
        return limbs;
    }

    std::string add() { return result(carried(below_2p(combined("{} + {}"), 0, 4 * field_.p))); }
    std::string sub() { return result(carried(below_2p(combined("{} - {}"), -2 * field_.p, 2 * field_.p))); }

    std::string half() {
        Limbs even = operand('a');
        const std::string odd = let("-({} & 1)", even[0]);
        for (unsigned i = 0; i < count_; ++i) even[i] = let("{} + ({} & {})", even[i], odd, splat(p_[i]));
        even.emplace_back();
        return result(carried(shifted_right(even, 1)));
    }

    /// The sum of the products of each pair of operands.
    std::string products(const std::vector<std::string>& pairs) {
        Limbs columns(2 * size_t{count_});
        for (unsigned i = 0; i < count_; ++i) {
            for (const std::string& pair : pairs)
                for (unsigned j = 0; j < count_; ++j) add_product(columns, pair[0], j, pair[1], i);
            // A round waits for its factor, so the next row goes first.
            if (i != 0 && !field_.folds) montgomery_round(columns, i - 1);
        }
        return reduced(columns, top_, pairs.size());
    }

    std::string sqr() {
        Limbs columns(2 * size_t{count_});
        for (unsigned i = 0; i < count_; ++i)
            for (unsigned j = i + 1; j < count_; ++j) add_product(columns, 'a', j, 'a', i);
        for (std::string& column : columns)
            if (!column.empty()) column = let("{0} + {0}", column);
        for (unsigned i = 0; i < count_; ++i) add_product(columns, 'a', i, 'a', i);
        return reduced(columns, 0, 1);
    }

    /// Zero is 0 or p.
    std::string zero_lanes() const {
        const Limbs a = operand('a');
        Limbs apart;
        for (unsigned i = 0; i < count_; ++i) apart.push_back(fmt::format("({} ^ {})", a[i], splat(p_[i])));
        return fmt::format("    return vector_zero_lanes({}) | vector_zero_lanes({});\n", fmt::join(a, " | "),
                           fmt::join(apart, " | "));
    }

    /// From the 64-bit `words` of any integer of the stored size, which is not reduced.
    std::string from_words() {
        Limbs limbs;
        for (unsigned i = 0; i < count_; ++i) {
            const unsigned word = limb_bits * i / 64, shift = limb_bits * i % 64;
            const bool spans = shift + limb_bits > 64 && word + 1 < field_.storage_bits / 64;
            limbs.push_back(let("(words[{}] >> {}{}) & {}", word, shift,
                                spans ? fmt::format(" | words[{}] << {}", word + 1, 64 - shift) : "",
                                splat(limb_mask)));
        }
        return result(limbs);
    }

    /// To those of the stored form, below p.
    std::string to_words() {
        Limbs a = operand('a'), less = a;
        for (unsigned i = 0; i < count_; ++i) less[i] = let("{} - {}", a[i], splat(p_[i]));
        less = carried(less);
        text_ += fmt::format("    const LaneSet is_high = vector_zero_lanes({} >> 63);\n", less[top_]);
        for (unsigned i = 0; i < count_; ++i) a[i] = let("vector_select(is_high, {}, {})", less[i], a[i]);
        for (unsigned word = 0; word < field_.storage_bits / 64; ++word) {
            const unsigned first = 64 * word / limb_bits;
            Limbs parts{fmt::format("{} >> {}", a[first], 64 * word % limb_bits)};
            for (unsigned i = first + 1; i < count_ && limb_bits * i < 64 * (word + 1); ++i)
                parts.push_back(fmt::format("{} << {}", a[i], limb_bits * i - 64 * word));
            text_ += fmt::format("    words[{}] = {};\n", word, fmt::join(parts, " | "));
        }
        return text_;
    }

private:
    template <class... Arguments>
    std::string let(fmt::format_string<Arguments...> form, Arguments&&... arguments) {
        const std::string name = fmt::format("v{}", ++variables_);
        text_ +=
            fmt::format("    const Vector {} = {};\n", name, fmt::format(form, std::forward<Arguments>(arguments)...));
        return name;
    }

    std::string result(const Limbs& limbs) {
        for (unsigned i = 0; i < count_; ++i) text_ += fmt::format("    r.limb[{}] = {};\n", i, limbs[i]);
        return text_;
    }

    Limbs combined(const std::string& form) {
        Limbs a = operand('a');
        const Limbs b = operand('b');
        for (unsigned i = 0; i < count_; ++i) a[i] = let(fmt::runtime(form), a[i], b[i]);
        return a;
    }

    void multiply_add(std::string& sum, const char* half, const std::string& a, const std::string& b) {
        sum = let("vector_add_{}_product({}, {}, {})", half, sum.empty() ? splat(0) : sum, a, b);
    }

    uint64_t largest_limb(unsigned i) const {
        return i < top_ ? limb_mask : static_cast<uint64_t>(2 * field_.p >> limb_bits * top_);
    }

    void add_product(Limbs& columns, char a, unsigned i, char b, unsigned j) {
        multiply_add(columns[i + j], "low", operand(a)[i], operand(b)[j]);
        if (Number(largest_limb(i)) * largest_limb(j) > limb_mask)
            multiply_add(columns[i + j + 1], "high", operand(a)[i], operand(b)[j]);
    }

    /// Adds the multiple of p that clears column i. The last round clears only as many bits as make the radix that of
    /// the stored form, so that elements enter and leave without a product.
    void montgomery_round(Limbs& columns, unsigned i) {
        const bool is_last = i == top_;
        const Number radix = power_of_two(is_last ? top_bits_ : limb_bits);
        std::string factor;
        multiply_add(factor, "low", columns[i], splat(static_cast<uint64_t>(radix - inverse_mod(field_.p, radix))));
        if (is_last)
            factor = let("{} & {}", factor, splat(static_cast<uint64_t>(radix - 1)));
        else  // The column is rounded up to a multiple of 2^52, which is known before the factor is.
            columns[i + 1] = let("{} + (({} + {}) >> {})", columns[i + 1], columns[i], splat(limb_mask), limb_bits);
        for (unsigned j = 0; j < count_; ++j) {
            if (p_[j] != 0 && (j != 0 || is_last)) multiply_add(columns[i + j], "low", factor, splat(p_[j]));
            if ((radix - 1) * p_[j] > limb_mask) multiply_add(columns[i + j + 1], "high", factor, splat(p_[j]));
        }
    }

    /// The columns hold the sum of `terms` products, after `rounds` rounds if the field does not fold.
    std::string reduced(Limbs columns, unsigned rounds, size_t terms) {
        if (field_.folds) return result(carried(folded(columns)));
        for (unsigned i = rounds; i < count_; ++i) montgomery_round(columns, i);
        const Limbs quotient = shifted_right({columns.begin() + top_, columns.end()}, top_bits_);
        const Number most = (4 * terms * field_.p * field_.p >> field_.storage_bits) + field_.p + 1;
        return result(carried(most <= 2 * field_.p ? quotient : below_2p(quotient, 0, most)));
    }

    /// One product modulo p = 2^storage_bits − gap, as limbs that are worth little more than 2^storage_bits.
    Limbs folded(Limbs columns) {
        const Number gap = power_of_two(field_.storage_bits) - field_.p, wrap = gap << (limb_bits - top_bits_);
        // Each factor of the folds must fit the 52 bits that a multiplier reads.
        require(wrap << (limb_bits - top_bits_ + 1) <= limb_mask && top_bits_ > 12 && top_bits_ + 2 < limb_bits,
                "the modulus is too far below a power of two for 52-bit limbs");
        const std::string by_wrap = splat(static_cast<uint64_t>(wrap)), by_gap = splat(static_cast<uint64_t>(gap));
        Limbs low(columns.begin(), columns.begin() + count_);
        low.emplace_back();
        for (unsigned i = 0; i < count_; ++i) {
            std::string& high = columns[count_ + i];
            if (i != 0) high = let("{} + ({} >> {})", high, columns[count_ + i - 1], limb_bits);
            multiply_add(low[i], "low", high, by_wrap);
            multiply_add(low[i + 1], "high", high, by_wrap);
        }
        const std::string excess =
            let("({} >> {}) + ({} << {})", low[top_], top_bits_, low[count_], limb_bits - top_bits_);
        low.pop_back();
        low[top_] = let("{} & {}", low[top_], splat((uint64_t{1} << top_bits_) - 1));
        multiply_add(low[0], "low", excess, by_gap);
        multiply_add(low[1], "high", excess, by_gap);
        return low;
    }

    /// An exact division of limbs that may have carries pending, and of which there is one more than the result has.
    Limbs shifted_right(const Limbs& limbs, unsigned bits) {
        Limbs quotient;
        for (unsigned i = 0; i < count_; ++i) {
            quotient.push_back(let("{} >> {}", limbs[i], bits));
            if (!limbs[i + 1].empty())
                multiply_add(quotient[i], "low", limbs[i + 1], splat(uint64_t{1} << (limb_bits - bits)));
        }
        return quotient;
    }

    /// For signed limbs that are worth from `least` to `most`. A few bits of the top one tell the value to within p,
    /// and choose from a table the multiple of p that brings it into [0, 2p). So carries need to be passed on only
    /// once.
    Limbs below_2p(Limbs limbs, const Number& least, const Number& most) {
        const Number &p = field_.p, doubt = Number(pending_carries) << limb_bits * top_;
        require(p > 64 * doubt, "the modulus has too few bits in its top 52-bit limb");
        const unsigned step_bits = bit_length(p - 2 * doubt) - 1;
        const auto floor = [](const Number& n, const Number& divisor) { return (n - mod(n, divisor)) / divisor; };
        const Number step = power_of_two(step_bits), first = floor(least - doubt, step),
                     last = floor(most + doubt, step);
        require(last - first < table_entries, "a result spans too many multiples of the modulus");

        std::vector<std::vector<uint64_t>> rows(count_, std::vector<uint64_t>(table_entries));
        for (Number index = first; index <= last; ++index) {
            Number multiple = -floor(index * step - doubt, p) * p;
            // Signed digits, since most of them are zero if p is near a power of two.
            for (unsigned i = 0; i < count_; ++i) {
                const Number radix = power_of_two(limb_bits);
                const Number digit = i < top_ ? mod(multiple + radix / 2, radix) - radix / 2 : multiple;
                rows[i][static_cast<size_t>(mod(index, table_entries))] = to_digits(digit, 64, 1)[0];
                multiple = (multiple - digit) / radix;
            }
        }
        const std::string index = let("{} >> {}", limbs[top_], step_bits - limb_bits * top_);
        for (unsigned i = 0; i < count_; ++i) {
            const std::span<const uint64_t> row = rows[i];
            if (std::ranges::count(row, 0) == table_entries) continue;
            limbs[i] = let("{} + vector_pick(Vector{{{:#x}ul}}, Vector{{{:#x}ul}}, {})", limbs[i],
                           fmt::join(row.first(table_entries / 2), "ul, "),
                           fmt::join(row.last(table_entries / 2), "ul, "), index);
        }
        return limbs;
    }

    /// Leaves 52 bits in each limb but the top one, which keeps the sign.
    Limbs carried(Limbs limbs) {
        for (unsigned i = 0; i < top_; ++i) {
            limbs[i + 1] = let("{} + (Vector)((SignedVector){} >> {})", limbs[i + 1], limbs[i], limb_bits);
            limbs[i] = let("{} & {}", limbs[i], splat(limb_mask));
        }
        return limbs;
    }

    const Field& field_;
    unsigned count_, top_, top_bits_;  ///< limbs; the last of them; and its share of the stored bits
    std::vector<uint64_t> p_;
    std::string text_;
    size_t variables_ = 0;
};

}  // namespace

std::string declare_wide_field(const Field& field, const std::string& type) {
    const unsigned limbs = field.storage_bits / limb_bits + 1;
    require(limbs <= 8, "a modulus in 52-bit limbs may have at most 384 bits");
    std::string prefix = type;
    std::ranges::transform(prefix, prefix.begin(), [](unsigned char c) { return std::tolower(c); });
    const std::string wide = "Wide" + type;

    std::string text = fmt::format(
        "enum {{ {0}_wide_limbs = {1} }};\n"
        "struct {3} {{\n    {3}() = default;\n    inline {3}(const {2}& in_every_lane);\n    Vector limb[{1}];\n}};\n"
        "FN LaneSet {0}_zero_lanes(const {3}& a) {{\n{4}}}\n"
        "WIDE_FN void {0}_to_words(Vector* words, const {3}& a) {{\n{5}}}\n",
        prefix, limbs, type, wide, Function(field).zero_lanes(), Function(field).to_words());
    const auto define = [&](const char* kind, const char* name, const std::string& parameters,
                            const std::string& body) {
        text += fmt::format("{0} {1} {2}_{3}({4}) {{\n    {1} r;\n{5}    return r;\n}}\n", kind, wide, prefix, name,
                            parameters, body);
    };
    const auto operands = [&](std::string_view names) {
        std::vector<std::string> parameters;
        for (const char name : names) parameters.push_back(fmt::format("const {}& {}", wide, name));
        return fmt::format("{}", fmt::join(parameters, ", "));
    };
    define("WIDE_FN", "from_words", "const Vector* words", Function(field).from_words());
    define("WIDE_FN", "add", operands("ab"), Function(field).add());
    define("WIDE_FN", "sub", operands("ab"), Function(field).sub());
    define("WIDE_FN", "half", operands("a"), Function(field).half());
    // Operands of five limbs leave registers for a second product, whose instructions fill the waits of the first.
    const char* product = limbs <= 5 ? "WIDE_FN" : "OUTLINE";
    define(product, "mul", operands("ab"), Function(field).products({"ab"}));
    define(product, "sqr", operands("a"), Function(field).sqr());
    const bool shares_reduction = !field.folds && field.bits + 2 <= field.storage_bits;
    define("OUTLINE", "mul_add", operands("abcd"),
           shares_reduction ? Function(field).products({"ab", "cd"})
                            : fmt::format("    r = {0}_add({0}_mul(a, b), {0}_mul(c, d));\n", prefix));
    return text + declare_powers(field, wide, prefix);
}

}  // namespace secant::codegen
