#include <cstring>

#include "hash/aead/oracle.hpp"
#include "support/context_test.hpp"
#include "support/vector_table.hpp"

namespace secant::test {
namespace {

Bip324Cipher cipher_of(const Blob& length_key, const Blob& packet_key) {
    Bip324Cipher cipher{};
    std::ranges::copy(length_key, cipher.length_key);
    std::ranges::copy(packet_key, cipher.packet_key);
    return cipher;
}

/// The BIP's sender, over OpenSSL.
struct Sender {
    Blob send(const Blob& contents, const Blob& associated, bool decoy) {
        const size_t place = sent % 224;
        const Blob epoch = little_endian(sent++ / 224, 8),
                   stream = keystream(length_key, Blob(4) + epoch, 3 * 224 + 32);
        Blob packet = little_endian(contents.size(), 3);
        for (size_t i = 0; i < 3; ++i) packet[i] ^= stream[3 * place + i];
        packet = packet + openssl_seal(packet_key, little_endian(place, 4) + epoch, associated,
                                       Blob(1, decoy ? 0x80 : 0) + contents);
        if (place != 223) return packet;
        length_key.assign(stream.end() - 32, stream.end());
        packet_key = openssl_seal(packet_key, Blob(4, 0xff) + epoch, {}, Blob(32));
        packet_key.resize(32);
        return packet;
    }

    Blob length_key, packet_key;
    size_t sent = 0;
};

/// Packets of three connections, mixed.
struct Traffic {
    Traffic(Random& random, size_t count) {
        std::vector<Sender> senders;
        for (int i = 0; i < 3; ++i) {
            senders.push_back({random_bytes(random, 32), random_bytes(random, 32)});
            start.push_back(cipher_of(senders[i].length_key, senders[i].packet_key));
        }
        for (size_t i = 0; i < count; ++i) {
            Sender& sender = senders[owners.emplace_back(random() % 3)];
            contents.push_back(random_bytes(random, random() % 520));
            associated.push_back(random_bytes(random, sender.sent == 0 ? 300 : 0));
            decoys.push_back(random() % 4 == 0);
            packets.push_back(sender.send(contents[i], associated[i], decoys[i] != 0));
        }
    }

    std::vector<Bip324Cipher*> listed(std::vector<Bip324Cipher>& ciphers) const {
        std::vector<Bip324Cipher*> list;
        list.reserve(owners.size());
        for (const size_t owner : owners) list.push_back(&ciphers[owner]);
        return list;
    }

    std::vector<Bip324Cipher> start;
    std::vector<size_t> owners;
    std::vector<Blob> contents, associated, packets;
    Blob decoys;
};

bool same(const std::vector<Bip324Cipher>& a, const std::vector<Bip324Cipher>& b) {
    return std::memcmp(a.data(), b.data(), a.size() * sizeof a[0]) == 0;
}

using Bip324 = ContextTest;

TEST_P(Bip324, MixedConnectionsMatchTheBipThroughRekeying) {
    const Traffic t(random, 1600);
    const Column associated(t.associated);
    std::vector<Bip324Cipher> senders = t.start, receivers = t.start, framers = t.start;
    std::vector<Blob> packets = rooms_for(t.contents, 20), contents = rooms_for(t.contents, 0);
    Blob decoys(packets.size(), 7);
    EXPECT_TRUE(all_valid(bip324_encrypt(context, t.listed(senders), t.contents, packets, t.decoys, &associated)));
    EXPECT_TRUE(all_valid(bip324_decrypt(context, t.listed(receivers), t.packets, contents, decoys, &associated)));
    EXPECT_TRUE(packets == t.packets && contents == t.contents && decoys == t.decoys);
    for (size_t i = 0; i < packets.size(); ++i)
        ASSERT_EQ(bip324_next_size(framers[t.owners[i]], std::span(t.packets[i]).first<3>()), t.packets[i].size());
    EXPECT_GT(senders[0].packets, 2 * 224);
    EXPECT_TRUE(same(senders, receivers) && same(senders, framers));
}

TEST_P(Bip324, ABadPacketReleasesNothingAndFailsAlone) {
    Traffic t(random, 30);
    std::vector<Blob> contents = rooms_for(t.contents, 0);
    std::vector<Verdict> expected(30, Verdict::valid);
    for (const auto& [i, at] : {std::pair<size_t, size_t>{5, 0}, {6, 3}, {7, t.packets[7].size() - 1}}) {
        t.packets[i][at] ^= 0x80;
        expected[i] = Verdict::invalid;
    }
    t.packets[8].resize(19);
    expected[8] = Verdict::malformed;
    Blob decoys(30, 7);
    const Column associated(t.associated);
    EXPECT_EQ(bip324_decrypt(context, t.listed(t.start), t.packets, contents, decoys, &associated), expected);
    for (size_t i = 0; i < 30; ++i) {
        const bool valid = expected[i] == Verdict::valid;
        EXPECT_EQ(contents[i], valid ? t.contents[i] : Blob(contents[i].size())) << i;
        EXPECT_EQ(decoys[i], valid ? t.decoys[i] : 0) << i;
    }
}

TEST_P(Bip324, ContentsThatAreTooLongMakeNoPacket) {
    Sender sender{Blob(32, 1), Blob(32, 2)};
    Bip324Cipher cipher = cipher_of(sender.length_key, sender.packet_key);
    const std::vector<Blob> contents{Blob(1 << 24), Blob(9, 3)};
    std::vector<Blob> packets = rooms_for(contents, 20);
    EXPECT_EQ(bip324_encrypt(context, std::array{&cipher, &cipher}, contents, packets),
              (std::vector{Verdict::malformed, Verdict::valid}));
    EXPECT_EQ(packets[1], sender.send(contents[1], {}, false));
}

TEST_P(Bip324, ACancelledCallLeavesTheCiphersAsTheyWere) {
    const Traffic t(random, 6000);
    std::vector<Bip324Cipher> ciphers = t.start;
    std::vector<Blob> packets = rooms_for(t.contents, 20);
    cancel([&](const Monitor& monitor) {
        ciphers = t.start;
        (void)bip324_encrypt(open(1 << 20), t.listed(ciphers), t.contents, packets, {}, nullptr, monitor);
    });
    EXPECT_TRUE(same(ciphers, t.start));
    EXPECT_EQ(packets[0], Blob(packets[0].size()));
}

TEST_P(Bip324, GivesThePublishedPackets) {
    const auto path = shared_file("vectors/secp256k1/bip324_packet_encoding.csv");
    SKIP_UNLESS(exists(path), "the published vectors are missing");
    const auto rows = read_vector_table(path);
    EXPECT_EQ(rows.size(), 7);
    for (const auto& row : rows) {
        const std::string side = row.at("in_initiating") == "1" ? "mid_initiator_" : "mid_responder_";
        Bip324Cipher sender = cipher_of(from_hex(row.at(side + "l")), from_hex(row.at(side + "p"))), receiver = sender;
        const size_t count = std::stoul(row.at("in_idx")) + 1;
        std::vector<Blob> contents(count), associated(count);
        const Blob unit = from_hex(row.at("in_contents"));
        for (size_t i = std::stoul(row.at("in_multiply")); i-- > 0;)
            contents.back().insert(contents.back().end(), unit.begin(), unit.end());
        associated.back() = from_hex(row.at("in_aad"));
        Blob decoys(count), received_decoys(count);
        decoys.back() = row.at("in_ignore") == "1";

        const Column column(associated);
        std::vector<Blob> packets = rooms_for(contents, 20), received = rooms_for(contents, 0);
        EXPECT_TRUE(
            all_valid(bip324_encrypt(context, std::vector(count, &sender), contents, packets, decoys, &column)));
        const std::string end = row.at("out_ciphertext") + row.at("out_ciphertext_endswith");
        ASSERT_FALSE(end.empty());
        EXPECT_EQ(hex(std::span(packets.back()).last(end.size() / 2)), end);
        EXPECT_TRUE(all_valid(
            bip324_decrypt(context, std::vector(count, &receiver), packets, received, received_decoys, &column)));
        EXPECT_TRUE(received == contents && received_decoys == decoys);
    }
}

ON_EVERY_BACKEND(Bip324);

}  // namespace
}  // namespace secant::test
