#include "protocols/groth16/json.hpp"

#include <cmath>

#include "field/host_elements.hpp"
#include "text/json.hpp"

namespace secant::groth16 {
namespace {

using codegen::Number;
using Json = nlohmann::json;
using Written = nlohmann::ordered_json;

constexpr size_t most_json_bytes = 64 << 20;

const char* snarkjs_name(const codegen::NamedCurve& curve) { return curve.name == "bn254" ? "bn128" : "bls12381"; }

/// The parser would round a bare integer of more than 64 bits, so each gets quotes.
std::string with_integers_quoted(std::string_view text) {
    std::string quoted;
    bool in_string = false;
    for (size_t at = 0, length = 1; at < text.size(); at += length) {
        const bool is_number = !in_string && (text[at] == '-' || (text[at] >= '0' && text[at] <= '9'));
        length = is_number ? std::min(text.find_first_not_of("0123456789+-.eE", at), text.size()) - at
                 : in_string && text[at] == '\\' ? 2
                                                 : 1;
        const std::string_view token = text.substr(at, length);
        const bool is_integer = is_number && token.find_first_not_of("0123456789", 1) == std::string_view::npos;
        if (token == "\"") in_string = !in_string;
        quoted.append(is_integer ? 1 : 0, '"').append(token).append(is_integer ? 1 : 0, '"');
    }
    return quoted;
}

/// Reads the members of one file, and names it in messages.
class Reader {
public:
    explicit Reader(const Source& source) : source_(source) {
        source.require(source.size() <= most_json_bytes, "it has {} bytes, and the limit for JSON is 64 MiB",
                       source.size());
        std::string text(source.size(), '\0');
        source.read(0, {reinterpret_cast<uint8_t*>(text.data()), text.size()});
        try {
            root = text::parse_json(with_integers_quoted(text));
        } catch (const std::invalid_argument& cause) {
            source.require(false, "it is not JSON: {}", cause.what());
        }
    }

    const Json& member(const char* name) const {
        source_.require(root.is_object() && root.contains(name), "it has no member \"{}\"", name);
        return root.at(name);
    }

    /// Without letter case and punctuation, as snarkjs compares such names. Empty if the member is missing.
    std::string word(const char* name) const {
        if (!root.is_object() || !root.contains(name)) return "";
        source_.require(root.at(name).is_string(), "\"{}\" must be a string", name);
        std::string plain;
        for (const unsigned char c : root.at(name).get_ref<const std::string&>())
            if (std::isalnum(c) != 0 && plain.size() < 40) plain += static_cast<char>(std::tolower(c));
        return plain;
    }

    /// Null if it names none. Refuses another protocol.
    CurvePointer curve() const {
        const std::string protocol = word("protocol"), name = word("curve");
        source_.require(protocol.empty() || protocol == "groth16", "its protocol is {}, not groth16", protocol);
        if (name.empty()) return nullptr;
        const bool is_bn = name == "bn128" || name == "bn254" || name == "altbn128";
        source_.require(is_bn || name == "bls12381", "its curve is {}, and neither bn128 nor bls12381", name);
        return codegen::open_curve(is_bn ? "bn254" : "bls12-381");
    }

    /// −1 for an integer that no field has.
    Number integer(const Json& value, std::string_view name) const {
        if (value.is_number_float()) {
            const double rounded = value.get<double>();
            source_.require(std::abs(rounded) < 0x1p53 && rounded == std::trunc(rounded),
                            "{} has the number {}, which is not exact: write all its digits", name, value.dump());
            return static_cast<int64_t>(rounded);
        }
        source_.require(value.is_string(), "{} must have an integer where it has {}", name, value.type_name());
        const auto& digits = value.get_ref<const std::string&>();
        if (digits.size() > 200 && digits.find_first_not_of("0123456789") == std::string::npos) return -1;
        try {
            return codegen::parse_number(digits);
        } catch (const std::invalid_argument&) {
            source_.require(false, "{} has {:.40}, which is not an integer", name, value.dump(-1, ' ', true));
            throw;
        }
    }

    /// x and y, as plain bytes.
    std::vector<uint8_t> point(const Json& value, std::string_view name, const codegen::Field& field,
                               size_t degree) const {
        source_.require(value.is_array() && (value.size() == 2 || value.size() == 3), "{} must be a list of x, y and z",
                        name);
        std::vector<Number> numbers;
        for (const Json& coordinate : value) {
            source_.require(degree == 1 || (coordinate.is_array() && coordinate.size() == 2),
                            "each coordinate of {} must be a list of two numbers", name);
            for (size_t i = 0; i < degree; ++i)
                numbers.push_back(integer(degree == 1 ? coordinate : coordinate[i], name));
        }
        if (value.size() == 2) numbers.emplace_back(1);
        numbers.resize(3 * degree);
        const auto is = [&](size_t coordinate, int small) {
            return numbers[coordinate * degree] == small && (degree == 1 || numbers[2 * coordinate + 1] == 0);
        };
        const bool is_infinity = is(0, 0) && is(1, 1) && is(2, 0), is_affine = is(2, 1) && !(is(0, 0) && is(1, 0));
        numbers.resize(2 * degree);
        if (!is_affine) std::ranges::fill(numbers, is_infinity ? 0 : -1);
        return bytes(numbers, field);
    }

    static std::vector<uint8_t> bytes(std::vector<Number> numbers, const codegen::Field& field) {
        for (Number& number : numbers)
            if (number < 0 || number >= field.p) number = codegen::power_of_two(field.storage_bits) - 1;
        return field::bytes_of(field, numbers);
    }

    Json root;

private:
    const Source& source_;
};

/// Numbers of a field as decimal strings, each divided by `scale`.
Written decimals(Bytes bytes, const codegen::Field& field, const Number& scale = 1) {
    const Number inverse = codegen::inverse_mod(scale, field.p);
    Written list = Written::array();
    for (size_t at = 0; at < bytes.size(); at += field.storage_bits / 8) {
        const Number number = field::read_element(field, &bytes[at]);
        list.push_back((scale == 1 ? number : number * inverse % field.p).str());
    }
    return list;
}

Written point_json(Bytes bytes, const codegen::Field& field, const Number& scale = 1) {
    const Written n = decimals(bytes, field, scale);
    const bool is_infinity = std::ranges::max(bytes) == 0;
    const auto pair = [](const Written& c0, const Written& c1) { return Written::array({c0, c1}); };
    if (n.size() == 2) return Written::array({n[0], is_infinity ? "1" : n[1], is_infinity ? "0" : "1"});
    return Written::array({pair(n[0], n[1]), pair(is_infinity ? "1" : n[2], n[3]), pair(is_infinity ? "0" : "1", "0")});
}

}  // namespace

VerifyingKey read_verifying_key(const Source& source) {
    std::array<uint8_t, 4> magic{};
    source.read(0, std::span(magic).first(std::min<uint64_t>(source.size(), magic.size())));
    if (std::ranges::equal(magic, std::string_view("zkey"))) return Zkey(source).verifying;

    const Reader reader(source);
    const CurvePointer curve = reader.curve();
    const Json& inputs = reader.member("IC");
    source.require(curve != nullptr, "it has no member \"curve\"");
    const auto point = [&](const char* name, size_t degree) {
        return reader.point(reader.member(name), name, curve->base, degree);
    };
    VerifyingKey key{
        source.name(),          curve, 0, point("vk_alpha_1", 1), point("vk_beta_2", 2), point("vk_gamma_2", 2),
        point("vk_delta_2", 2), {}};
    source.require(inputs.is_array() && !inputs.empty(), "IC must be a list of at least one point");
    if (reader.root.contains("nPublic"))
        source.require(reader.integer(reader.member("nPublic"), "nPublic") + 1 == inputs.size(),
                       "nPublic must be one less than the {} points of IC", inputs.size());
    for (const Json& input : inputs)
        std::ranges::copy(reader.point(input, "a point of IC", curve->base, 1), std::back_inserter(key.inputs));
    return key;
}

std::vector<uint8_t> proof_from_json(const Verifier& verifier, Bytes text) {
    const Source source(text, "the proof");
    const Reader reader(source);
    const codegen::NamedCurve& curve = *verifier.key.curve;
    if (const CurvePointer named = reader.curve())
        source.require(named->name == curve.name, "its curve is {}, and the key's {}", snarkjs_name(*named),
                       snarkjs_name(curve));
    std::vector<uint8_t> proof;
    for (const auto& [name, degree] : {std::pair("pi_a", 1U), {"pi_b", 2U}, {"pi_c", 1U}})
        std::ranges::copy(reader.point(reader.member(name), name, curve.base, degree), std::back_inserter(proof));
    return proof;
}

std::vector<uint8_t> public_values_from_json(const Verifier& verifier, Bytes text) {
    const Source source(text, "the public values");
    const Reader reader(source);
    // rapidsnark writes null for none.
    source.require(reader.root.is_array() || reader.root.is_null(), "they must be a list, not {}",
                   reader.root.type_name());
    source.require(reader.root.size() == verifier.public_values(), "there are {}, and the key takes {}",
                   reader.root.size(), verifier.public_values());
    std::vector<Number> numbers;
    for (const Json& value : reader.root)
        numbers.push_back(reader.integer(value, fmt::format("entry {}", numbers.size())));
    return Reader::bytes(numbers, verifier.key.curve->scalar);
}

std::string key_to_json(const Verifier& verifier) {
    const VerifyingKey& key = verifier.key;
    const codegen::Field& base = key.curve->base;
    const auto point = [&](Bytes stored) { return point_json(stored, base, base.scale); };
    // Entry [i][j][k] is the coefficient of wⁱ·vʲ·uᵏ, with v = w².
    const Written value = decimals(verifier.alpha_beta(), base);
    Written alpha_beta, inputs;
    for (size_t i = 0; i < value.size(); ++i) alpha_beta[i / 2 % 2][i / 4][i % 2] = value[i];
    for (size_t at = 0; at < key.inputs.size(); at += key.alpha.size())
        inputs.push_back(point(Bytes(key.inputs).subspan(at, key.alpha.size())));
    return Written{
        {"protocol", "groth16"},          {"curve", snarkjs_name(*key.curve)}, {"nPublic", verifier.public_values()},
        {"vk_alpha_1", point(key.alpha)}, {"vk_beta_2", point(key.beta)},      {"vk_gamma_2", point(key.gamma)},
        {"vk_delta_2", point(key.delta)}, {"vk_alphabeta_12", alpha_beta},     {"IC", inputs}}
        .dump(1);
}

std::string proof_to_json(const Verifier& verifier, Bytes proof) {
    const codegen::NamedCurve& curve = *verifier.key.curve;
    const size_t size = proof.size() / 4;
    return Written{{"pi_a", point_json(proof.first(size), curve.base)},
                   {"pi_b", point_json(proof.subspan(size, 2 * size), curve.base)},
                   {"pi_c", point_json(proof.last(size), curve.base)},
                   {"protocol", "groth16"},
                   {"curve", snarkjs_name(curve)}}
        .dump();
}

std::string public_values_to_json(const Verifier& verifier, Bytes values) {
    return decimals(values, verifier.key.curve->scalar).dump();
}

}  // namespace secant::groth16
