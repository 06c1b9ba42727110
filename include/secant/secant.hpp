// Secant's C++20 interface: a header-only layer over secant.h, whose comments give the rules.
// A call that fails throws secant::Error.
#pragma once

#include "secant/aead.hpp"
#include "secant/bip352.hpp"
#include "secant/buffer.hpp"
#include "secant/context.hpp"
#include "secant/curve.hpp"
#include "secant/fk20.hpp"
#include "secant/generator.hpp"
#include "secant/groth16.hpp"
#include "secant/hash.hpp"
#include "secant/keys.hpp"
#include "secant/kzg.hpp"
#include "secant/msm.hpp"
#include "secant/ntt.hpp"
#include "secant/pairing.hpp"
#include "secant/poly.hpp"
#include "secant/primitives.hpp"
#include "secant/proofs.hpp"
#include "secant/secp256k1.hpp"
#include "secant/ufsecp_formats.hpp"
