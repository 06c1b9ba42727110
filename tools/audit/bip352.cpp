// Silent payments. The known signer pays a wallet whose spend key is its own, and whose scan secret is its message.
// The known answers were computed apart from this library.
#include "secant/bip352.hpp"

#include <numeric>

#include "audit/known_signer.hpp"

namespace secant::cli::audit {
namespace {

struct KnownPayment : KnownSigner {
    Blob outpoint = join({message, Blob(4)});
    Blob tweak = hex("0260d312a037e55de4cd4b542ae0be3f50058b5676d5b234bbf615207e2476eb01");
    Blob offset = hex("7eb7b56200b966844e9e7249f7467489f461a5d30fa56a78be81aebe64d9a129");
    Blob paid = hex("80871cb10ce38d23bfecbe362f53f0cd3438ee56b58e42e7648f14ee196aa739");
    Blob paid_to_label_7 = hex("1eee3b046f0e59494d98fecdca8c011aebce119514a406a4652020becd2d6a49");
};

void tweaks(Trial& trial) {
    const Work work = [](const Context& context, const Operands& in) {
        const size_t n = in[1].size() / 36;
        Blob out;
        const Blob verdicts =
            codes(bip352_tweaks(context, column(in[0], in[0].size() / n), column(in[1], 36), output(out, n, 33)));
        return join({verdicts, out});
    };
    const KnownPayment k;
    trial.known(work, {k.key, k.outpoint}, join({{SECANT_VALID}, k.tweak}));
    trial.negative(work, {join({flipped(k.key), k.key, k.key, {2}, k.off_curve}), repeat(k.outpoint, 2)},
                   join({{SECANT_INVALID, SECANT_MALFORMED}, Blob(66)}));
    trial.compare(work, {join({k.key, k.tweak, mixed_keys(trial, 2 * trial.size)}),
                         random_bytes(trial.random, 36 * (trial.size + 1))});
}

/// The operands are the scan secret and the tweaks. It gives verdicts, then output keys.
Blob outputs(const Context& context, const Operands& in) {
    Blob out;
    const Blob verdicts = codes(bip352_outputs(context, std::span(in[0]).first<32>(), KnownSigner().key, 0,
                                               column(in[1], 33), output(out, in[1].size() / 33, 32)));
    return join({verdicts, out});
}

/// A third operand has an output for each row. It gives the low bytes of each payment's row and label, and its key; and
/// without a label, its offset.
Blob payments(const Context& context, const Operands& in) {
    Scanner scanner(context);
    (void)scanner.append(column(in[1], 33), column(in[2], 32));
    const std::array<uint32_t, 2> labels{3, 7};
    Blob found;
    for (const Payment& payment : scanner.scan({std::span(in[0]).first<32>(), KnownSigner().key, labels})) {
        found.insert(found.end(), {static_cast<uint8_t>(payment.row), static_cast<uint8_t>(payment.label)});
        found.insert(found.end(), payment.key, payment.key + 32);
        if (payment.has_label == 0) found.insert(found.end(), payment.secret_offset, payment.secret_offset + 32);
    }
    return found;
}

void scan(Trial& trial) {
    const KnownPayment k;
    trial.known(outputs, {k.message, k.tweak}, join({{SECANT_VALID}, k.paid}));
    trial.known(payments, {k.message, repeat(k.tweak, 2), join({k.paid, k.paid_to_label_7})},
                join({{0, 0}, k.paid, k.offset, {1, 7}, k.paid_to_label_7}));
    trial.negative(payments, {flipped(k.message), k.tweak, k.paid}, {});

    const size_t n = 2 * trial.size;
    const Operands rows{mixed_scalars(trial, 1), mixed_keys(trial, n)};
    trial.compare(outputs, rows);
    trial.compare(payments,
                  {rows[0], rows[1], damaged(items(outputs(trial.cpu, rows), 1, n, 32 * n), 32, trial.random)});
}

/// The same operands, for two spend keys with enough labels for a table. It gives the low bytes of each payment's row,
/// spend key and label, and its key.
Blob looked_up(const Context& context, const Operands& in) {
    Scanner scanner(context);
    (void)scanner.append(column(in[1], 33), column(in[2], 32));
    std::array<uint32_t, 20> labels{};
    std::iota(labels.begin(), labels.end(), 1);
    const KnownPayment k;
    const Blob spend_keys = join({k.tweak, k.key});
    Blob found;
    for (const Payment& p :
         scanner.scan_keys({std::span(in[0]).first<32>(), column(spend_keys, 33), labels, column(k.tweak, 33)})) {
        found.insert(found.end(),
                     {static_cast<uint8_t>(p.row), static_cast<uint8_t>(p.spend_key), static_cast<uint8_t>(p.label)});
        found.insert(found.end(), p.key, p.key + 32);
    }
    return found;
}

void label_table(Trial& trial) {
    const KnownPayment k;
    trial.known(looked_up, {k.message, repeat(k.tweak, 2), join({k.paid, k.paid_to_label_7})},
                join({{0, 1, 0}, k.paid, {1, 1, 7}, k.paid_to_label_7}));
    trial.negative(looked_up, {flipped(k.message), k.tweak, k.paid}, {});

    const size_t n = 2 * trial.size;
    const Operands rows{mixed_scalars(trial, 1), mixed_keys(trial, n)};
    trial.compare(looked_up,
                  {rows[0], rows[1], damaged(items(outputs(trial.cpu, rows), 1, n, 32 * n), 32, trial.random)});
}

}  // namespace

std::vector<Operation> bip352_operations() {
    return {{"bip352-tweaks", Secrecy::public_only, Scope::secp256k1, tweaks},
            {"bip352-scan", Secrecy::constant_time, Scope::secp256k1, scan},
            {"bip352-label-table", Secrecy::constant_time, Scope::secp256k1, label_table}};
}

}  // namespace secant::cli::audit
