// Numbers that the known answers of several operations share. All were computed apart from this library. One
// verification is some 2000 field products, and a fault in any of them changes the result.
#pragma once

#include <string_view>

namespace secant::secp256k1::known {

// No point has x = 5.
inline constexpr std::string_view off_curve = "020000000000000000000000000000000000000000000000000000000000000005";
inline constexpr std::string_view zero = "0000000000000000000000000000000000000000000000000000000000000000";
inline constexpr std::string_view generator = "0279be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798";

// Sample 0 of seed 0, for each scheme.
inline constexpr std::string_view ecdsa_message = "60daa3a5f7dbfa200f8c82840ecf5b42640b70f3b7218a4c6bbd67db542e75a4";
inline constexpr std::string_view ecdsa_key = "031739ac56b2cace94914a36ae26e4773d94082c73f5046d324ca24cc499732e66";
inline constexpr std::string_view ecdsa_long_key =
    "041739ac56b2cace94914a36ae26e4773d94082c73f5046d324ca24cc499732e663e7703ec3b9553519618728e32558ebe39"
    "1e6c52f4d56058b37732cc769dd3c7";
inline constexpr std::string_view ecdsa_sample =
    "082cab29a4f6f16fe5bf58ef81e8a0496b09e5f85805bdfb8d80528e2d309ead46b3075925a39427e90b010b2b0c323bd186"
    "9206485026e5fea652e0481b66a301";
inline constexpr std::string_view schnorr_message = "b0ef53e122b3c40b579355219695430329f46c3b24936cbd734967780a609be2";
inline constexpr std::string_view schnorr_key = "fff0e4ade4611a13616f34443fc3d66b7355e0c85835918f573789c773b46fba";
inline constexpr std::string_view schnorr_sample =
    "de6f2e3ac3972ff80686f8b6db6b7c480fc8400d587bea361732bdec913f7daa01007251365bfd38dbdf70ce08d49d68bfbb"
    "05a43a0fc26c20851a79613ce5ea";

// The SHA-256 of "secret" and of "message". The second also serves as auxiliary data and as a chain code.
inline constexpr std::string_view secret = "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b";
inline constexpr std::string_view message = "ab530a13e45914982b79f9b7e3fba994cfd1f3fb22f71cea1afbf02b460c6d1d";
inline constexpr std::string_view public_key = "03a02b9d5fdd1307c2ee4652ba54d492d1fd11a7d1bb3f3a44c4a05e79f19de933";

// A = a·G and C = a·B. `number` is every message, root, factor and identifier of a proof.
inline constexpr std::string_view number = "62c66a7a5dd70c3146618063c344e531e6d4b59e379808443ce962b3abd63c5a";
inline constexpr std::string_view point_a = "021ecb763a2589f189fa66df754d4dc27aeb1ae6a23d3e88e536beb8f57852ef5c";
inline constexpr std::string_view point_b = "0278a28d0eac9916ef46613d9dbac706acc218e64864d4b4c1fcb0c759b6205b2b";
inline constexpr std::string_view point_c = "03e5fa20a7806e35ebb6510dd1f45f2bd3dd4f53f8f75dcdd8b18bf983a60c0e30";

}  // namespace secant::secp256k1::known
