#include "codegen/declarations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "codegen/arithmetic.hpp"
#include "codegen/glv_digits.hpp"
#include "codegen/power_chain.hpp"
#include "codegen/subgroup.hpp"

namespace secant::codegen {
namespace {

std::string initializer(const Number& value, unsigned bits, size_t count) {
    return fmt::format(fmt::runtime(bits == 64 ? "{{{:#x}ul}}" : "{{{:#x}u}}"),
                       fmt::join(to_digits(value, bits, count), bits == 64 ? "ul, " : "u, "));
}

/// Constants are functions, because not every target has constant data at file scope.
std::string constant(const std::string& type, const std::string& name, const std::string& members) {
    return fmt::format("FN {0} {1}(void) {{ {0} r = {{{2}}}; return r; }}\n", type, name, members);
}

std::string stored(const Field& field, const Number& value, const Target& target) {
    return initializer(field.stored(value), target.limb_bits, field.storage_bits / target.limb_bits);
}

std::string element(const Field& field, const std::string& type, const std::string& name, const Number& value,
                    const Target& target) {
    return constant(type, name, stored(field, value, target));
}

/// A constant of the type Fe.
std::string coordinate(const Field& base, Group group, const std::string& name, const Coordinate& value,
                       const Target& target) {
    if (group == Group::g1) return element(base, "Fe", name, value.c0, target);
    return constant("Fe", name,
                    fmt::format("{{{}}}, {{{}}}", stored(base, value.c0, target), stored(base, value.c1, target)));
}

/// Divsteps that bring any g < f < 2^bits to g = 0 when δ starts at 1/2, by the bound in
/// github.com/sipa/safegcd-bounds.
unsigned divsteps(unsigned bits) { return (45907 * bits + 30179) / 19929; }

/// A C++ call by value would copy each operand through the stack, and stall on limbs that were just stored.
std::string operand_type(const std::string& type, const Target& target) {
    return target.language == Language::cpp ? "const " + type + "&" : type;
}

std::string function(const Operation& operation, const std::string& type, const std::string& prefix, bool outline,
                     const Target& target) {
    std::vector<std::string> parameters;
    for (const char operand : operation.operands) parameters.push_back(operand_type(type, target) + " " + operand);
    return fmt::format("{0} {1} {2}_{3}({4}) {{\n    {1} r;\n{5}    return r;\n}}\n", outline ? "OUTLINE" : "FN", type,
                       prefix, operation.name, fmt::join(parameters, ", "), operation.body);
}

/// NVIDIA's OpenCL passes structs through the stack and vectors in registers, so there the call is made with a vector.
/// That gives an H100 a fifth more signatures a second.
std::string function_of_vectors(const Operation& operation, const std::string& type, const std::string& prefix,
                                unsigned limbs) {
    const std::string vector = limbs <= 4 ? "uint4" : limbs <= 8 ? "uint8" : "uint16";
    const auto to_vector = [&](char name) {
        std::string text = fmt::format("{} v{} = 0;", vector, name);
        for (unsigned i = 0; i < limbs; ++i) text += fmt::format(" v{0}.s{1:x} = {0}.limb[{1}];", name, i);
        return "    " + text + "\n";
    };
    const auto from_vector = [&](char name) {
        std::string text = fmt::format("{} {};", type, name);
        for (unsigned i = 0; i < limbs; ++i) text += fmt::format(" {0}.limb[{1}] = v{0}.s{1:x};", name, i);
        return "    " + text + "\n";
    };
    const auto each = [&](const std::string& before) {
        std::vector<std::string> names;
        for (const char operand : operation.operands) names.push_back(before + operand);
        return fmt::format("{}", fmt::join(names, ", "));
    };
    std::string packed, unpacked;
    for (const char operand : operation.operands) {
        packed += to_vector(operand);
        unpacked += from_vector(operand);
    }
    const std::string name = prefix + "_" + operation.name;
    return fmt::format("OUTLINE {} {}_vectors({}) {{\n{}    {} r;\n{}{}    return vr;\n}}\n", vector, name,
                       each(vector + " v"), unpacked, type, operation.body, to_vector('r')) +
           fmt::format("FN {0} {1}({2}) {{\n{3}    const {4} vr = {1}_vectors({5});\n{6}    return r;\n}}\n", type,
                       name, each(type + " "), packed, vector, each("v"), from_vector('r'));
}

std::string power(const Number& exponent, const std::string& type, const std::string& prefix, const std::string& name) {
    std::string text = fmt::format("FN {0} {1}_{2}({0} x1) {{\n    {0} x0 = {1}_one();\n", type, prefix, name);
    if (exponent == 0) text += "    (void)x1;\n";
    size_t value = 1;
    for (const PowerStep& step : power_chain(exponent))
        text += fmt::format("    {} x{} = {}_power_step(x{}, {}, x{});\n", type, ++value, prefix, step.from,
                            step.squarings, step.times);
    return text + fmt::format("    return x{};\n}}\n", value);
}

std::string declare_glv(const Curve& curve, Group group, const Glv& glv, const Target& target) {
    const unsigned words = glv.bits / 32 + 1;  // with room for a sign
    const unsigned reciprocal_words = bit_length(std::max(glv.reciprocal[0], glv.reciprocal[1])) / 32 + 1;
    std::vector<std::string> reciprocals, basis;
    for (size_t i = 0; i < 2; ++i) {
        reciprocals.push_back(initializer(glv.reciprocal[i], 32, reciprocal_words));
        basis.push_back(fmt::format("{{{}, {}}}", initializer(-glv.basis[i][0], 32, words),
                                    initializer(-glv.basis[i][1], 32, words)));
    }
    const GlvDigits digits = glv_digits();
    return fmt::format(
               "enum {{ glv_multiples = {}, glv_turns = {:#o} }};\n"
               "FN u32 glv_digit(u32 residue) {{\n    const u32 digits[] = {{{:#x}}};\n    return "
               "digits[residue];\n}}\n",
               GlvDigits::multiples, digits.turns, fmt::join(digits.of_residue, ", ")) +
           fmt::format("enum {{ glv_bits = {}, glv_words = {}, glv_reciprocal_words = {}, glv_shift_words = {} }};\n",
                       glv.bits, words, reciprocal_words, glv.shift / 32) +
           "typedef struct { u32 reciprocal[2][glv_reciprocal_words]; u32 minus_basis[2][2][glv_words]; } "
           "GlvLattice;\n" +
           constant("GlvLattice", "curve_glv_lattice",
                    fmt::format("{{{}}}, {{{}}}", fmt::join(reciprocals, ", "), fmt::join(basis, ", "))) +
           coordinate(curve.base, group, "curve_beta", {glv.beta}, target);
}

std::string declare_subgroup_test(const Curve& curve, Group group, const SubgroupTest& test, const Target& target) {
    const unsigned words = (test.bits() + 31) / 32;
    const auto both = [&](Number SignedDigits::*sign) {
        return fmt::format("{{{}, {}}}", initializer(test.factors[0].*sign, 32, words),
                           initializer(test.factors[1].*sign, 32, words));
    };
    return fmt::format(
               "#define CURVE_HAS_COFACTOR {:d}\n#define CURVE_SUBGROUP_CONJUGATES {:d}\n"
               "enum {{ curve_subgroup_bits = {} }};\n"
               "typedef struct {{ u32 plus[2][{}], minus[2][{}]; }} CurveSubgroupDigits;\n",
               curve.has_cofactor(group), test.conjugates, test.bits(), words, words) +
           constant("CurveSubgroupDigits", "curve_subgroup_digits",
                    both(&SignedDigits::plus) + ", " + both(&SignedDigits::minus)) +
           coordinate(curve.base, group, "curve_subgroup_x_factor", test.x_factor, target) +
           coordinate(curve.base, group, "curve_subgroup_y_factor", test.y_factor, target);
}

unsigned alignment(const Field& field) { return field.storage_bits % 128 == 0 ? 16 : 8; }

/// An expression for a·factor, by doubling and adding.
std::string small_multiple(unsigned factor) {
    if (factor == 1) return "a";
    return factor % 2 == 0 ? "fp_twice(" + small_multiple(factor / 2) + ")"
                           : "fp_add(" + small_multiple(factor - 1) + ", a)";
}

/// The constant fp_<name>, and the product by it, fp_times_<name>.
std::string declare_factor(const Field& base, const std::string& name, const Number& factor, const Target& target) {
    return element(base, "Fp", "fp_" + name, factor, target) + declare_product(base, "Fp", name, factor);
}

/// A function that gives digit i of the number, which is 0, 1 or −1.
std::string declare_digits(const std::string& name, const SignedDigits& digits) {
    const unsigned words = (digits.length() + 31) / 32;
    return fmt::format(
        "enum {{ {0}_length = {1} }};\n"
        "FN i32 {0}_digit(u32 i) {{\n    const u32 plus[] = {2}, minus[] = {3};\n"
        "    return (i32)(plus[i / 32] >> i % 32 & 1) - (i32)(minus[i / 32] >> i % 32 & 1);\n}}\n",
        name, digits.length(), initializer(digits.plus, 32, words), initializer(digits.minus, 32, words));
}

/// The product in Fp[u], if it is generated.
std::string declare_complex_product(const Field& base, const Number& u_squared, const Target& target) {
    const std::optional<Operation> product = u_squared == -1 ? complex_product(base, target) : std::nullopt;
    if (!product) return "#define FE_HAS_MUL_COMPLEX 0\n";
    return fmt::format(
        "#define FE_HAS_MUL_COMPLEX 1\n"
        "FN Fe fe_mul_complex({0} a, {0} b, {0} c, {0} d) {{\n    struct {{ Limb limb[2 * fp_limbs]; }} r;\n{1}    Fe "
        "product;\n"
        "    UNROLL for (u32 i = 0; i < fp_limbs; i++) {{\n"
        "        product.c0.limb[i] = r.limb[i];\n        product.c1.limb[i] = r.limb[fp_limbs + i];\n    }}\n"
        "    return product;\n}}\n",
        operand_type("Fp", target), product->body);
}

/// The types of Fp[u], and the product by u².
std::string declare_quadratic(const Field& base, const Number& u_squared, const Target& target) {
    return fmt::format(
               "#define FE_DEGREE 2\n#define FE_U_SQUARED_IS_MINUS_ONE {:d}\n"
               "enum {{ fe_words = 2 * fp_words }};\n"
               "typedef struct {{ Fp c0, c1; }} Fe;\n"
               "typedef struct ALIGNED({}) {{ u32 word[fe_words]; }} FeInt;\n"
               "typedef {} FeOperand;\n"
               "FN Fp fp_twice(Fp a) {{ return fp_add(a, a); }}\n",
               u_squared == -1, alignment(base), operand_type("Fe", target)) +
           declare_factor(base, "u_squared", u_squared, target) + declare_complex_product(base, u_squared, target);
}

}  // namespace

std::string declare_field(const Field& field, const std::string& type, const Target& target, bool inline_products) {
    std::string prefix = type;
    std::ranges::transform(prefix, prefix.begin(), [](unsigned char c) { return std::tolower(c); });
    const unsigned words = field.storage_bits / 32;

    std::string text = fmt::format(
        "// The field of {modulus} elements, {form}.\n"
        "enum {{ {f}_bits = {bits}, {f}_words = {words}, {f}_limbs = {limbs}, {f}_two_adicity = {adicity},\n"
        "       {f}_divsteps = {divsteps}, {f}_modulus_inverse_30 = {inverse:#x}, {f}_is_montgomery = {montgomery:d} "
        "}};\n"
        "typedef struct ALIGNED({alignment}) {{ Limb limb[{f}_limbs]; }} {F};\n"
        "typedef struct ALIGNED({alignment}) {{ u32 word[{f}_words]; }} {F}Int;\n",
        fmt::arg("f", prefix), fmt::arg("F", type), fmt::arg("modulus", to_hex(field.p)),
        fmt::arg("form", field.folds ? "stored as they are" : "stored in Montgomery form"),
        fmt::arg("bits", field.bits), fmt::arg("words", words),
        fmt::arg("limbs", field.storage_bits / target.limb_bits), fmt::arg("adicity", field.two_adicity),
        fmt::arg("divsteps", divsteps(field.bits)),
        fmt::arg("inverse", static_cast<uint64_t>(inverse_mod(field.p, power_of_two(30)))),
        fmt::arg("alignment", alignment(field)), fmt::arg("montgomery", !field.folds));
    text += constant(type + "Int", prefix + "_modulus", initializer(field.p, 32, words));
    text += element(field, type, prefix + "_zero", 0, target);
    text += element(field, type, prefix + "_one", 1, target);
    text += element(field, type, prefix + "_two_adic_root", pow_mod(field.non_square, field.odd_part, field.p), target);
    const Number radix = power_of_two(field.storage_bits);
    text += element(field, type, prefix + "_radix", radix, target);
    text += element(field, type, prefix + "_inverse_radix", inverse_mod(radix, field.p), target);
    std::string square = "sqr";
    const bool has_vector = target.language == Language::opencl && target.assembly == Assembly::ptx && words <= 16;
    for (const Operation& operation : field_operations(field, target)) {
        const bool outline = operation.multiplies && !inline_products;
        text += outline && has_vector ? function_of_vectors(operation, type, prefix, words)
                                      : function(operation, type, prefix, outline, target);
        // A power is one short loop, which gains 4% by a square of its own.
        if (outline && target.assembly == Assembly::ptx && operation.name == "sqr") {
            square = "sqr_inline";
            text += function({square, operation.operands, true, operation.body}, type, prefix, false, target);
        }
    }
    return text + declare_powers(field, type, prefix, square);
}

std::string declare_powers(const Field& field, const std::string& type, const std::string& prefix,
                           const std::string& square) {
    const std::string text = fmt::format(
        "OUTLINE {0} {1}_power_step({0} x, u32 squarings, {0} times) {{\n"
        "    NO_UNROLL for (u32 i = 0; i < squarings; i++) x = {1}_{2}(x);\n"
        "    return {1}_mul(x, times);\n}}\n",
        type, prefix, square);
    return text + power((field.odd_part - 1) / 2, type, prefix, "pow_half_odd_part");
}

std::string declare_product(const Field& base, const std::string& type, const std::string& name, const Number& factor) {
    const Number residue = mod(factor, base.p), size = std::min(residue, base.p - residue);
    std::string product = fmt::format("fp_mul(a, fp_{}())", name);
    // Up to here, the additions cost less than a product.
    if (size <= 16) product = size == 0 ? "(void)a, fp_zero()" : small_multiple(static_cast<unsigned>(size));
    if (size <= 16 && size != residue) product = "fp_sub(fp_zero(), " + product + ")";
    return fmt::format("FN {0} fp_times_{1}({0} a) {{ return {2}; }}\n", type, name, product);
}

std::string declare_coordinates(const Field& base, const Number& u_squared, const Target& target,
                                bool inline_products) {
    if (u_squared == 0) return declare_field(base, "Fe", target, inline_products);
    return declare_field(base, "Fp", target, inline_products) + declare_quadratic(base, u_squared, target);
}

std::string declare_curve(const Curve& curve, Group which, const Target& target, bool inline_fe, bool inline_fr) {
    const CurveGroup group = curve.group(which);
    const std::optional<Glv> glv = find_glv(curve, which);
    // Modulo a smaller order, a point in the table of glv_digits.hpp could be infinity.
    const bool splits = glv && curve.scalar.p >= 31;
    const auto named = [&](const char* name, const Coordinate& value) {
        return coordinate(curve.base, which, name, value, target);
    };
    return declare_coordinates(curve.base, group.field.u_squared, target, inline_fe) +
           declare_field(curve.scalar, "Fr", target, inline_fr) +
           fmt::format("#define CURVE_A_IS_ZERO {:d}\n#define CURVE_HAS_GLV {:d}\n", group.a == Coordinate{}, splits) +
           named("curve_a", group.a) + named("curve_b", group.b) + named("curve_gx", group.generator.x) +
           named("curve_gy", group.generator.y) + (splits ? declare_glv(curve, which, *glv, target) : "") +
           declare_subgroup_test(curve, which, find_subgroup_test(curve, which, glv), target);
}

std::string declare_pairing(const Curve& curve, const Target& target) {
    const Pairing& pairing = curve.required_pairing();
    return fmt::format(
               "#define PAIRING_IS_BN {:d}\n#define PAIRING_IS_M_TWIST {:d}\n#define PAIRING_X_IS_NEGATIVE {:d}\n"
               "enum {{ pairing_lines = {} }};\n",
               pairing.is_bn, pairing.is_m_twist, pairing.x < 0, pairing.lines()) +
           declare_digits("pairing_x", SignedDigits::of(abs(pairing.x))) +
           declare_digits("miller_loop", pairing.loop()) + declare_factor(curve.base, "xi0", pairing.xi.c0, target) +
           declare_factor(curve.base, "xi1", pairing.xi.c1, target) +
           coordinate(curve.base, Group::g2, "pairing_gamma", pairing.gamma, target);
}

}  // namespace secant::codegen
