// States of the frontier, each packed into a few words.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace nurikave::counting {

using Word = std::uint64_t;
constexpr int kMostWords = 48;  // a board has at most 128 columns, of up to 18 bits

// Some bits of a state.
struct Field {
    int word = 0;
    int shift = 0;
    std::uint32_t mask = 0;
};

// Most states are one or two words, and with the size known those stay in registers.
template <int kWords>
struct State {
    std::array<Word, kWords> words;

    int operator[](Field field) const {
        return static_cast<int>(words[word_of(field)] >> field.shift & field.mask);
    }

    void set(Field field, int value) {
        words[word_of(field)] ^= static_cast<Word>((*this)[field] ^ value) << field.shift;
    }

    void add(Field field, int value) {
        words[word_of(field)] += static_cast<Word>(value) << field.shift;
    }

    static int word_of(Field field) { return kWords == 1 ? 0 : field.word; }
};

// Lays fields out so that none spans two words.
class Layout {
public:
    Field add(int largest_value) {
        const auto mask = std::bit_ceil(static_cast<std::uint32_t>(largest_value) + 1) - 1;
        const int bits = std::popcount(mask);
        if (bits == 0) return {};
        if (used_ + bits > 64) {
            ++words_;
            used_ = 0;
        }
        used_ += bits;
        return {words_ - 1, used_ - bits, mask};
    }

    int words() const { return words_; }

private:
    int words_ = 1;
    int used_ = 0;
};

}  // namespace nurikave::counting
