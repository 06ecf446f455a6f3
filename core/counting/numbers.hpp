// Arithmetic on whole numbers of any size. Their digits are words, the lowest first.
#pragma once

#include <array>
#include <span>

#include "counting/layer.hpp"

namespace nurikave::counting {

using Digits = std::span<const Word>;

// A row's number may follow some words of a state.
inline Digits number_in(const Table& table, std::size_t row, int words = 0) {
    return {table[row] + words, static_cast<std::size_t>(table.width() - words)};
}

// Enough digits for twice the sum of all these numbers.
inline int digits_for_sums(const Table& table, int words = 0) {
    const int top = table.width() - 1;
    Word high_halves = 0;
    for (std::size_t row = 0; row < table.size(); ++row) high_halves += (table[row][top] >> 32) + 1;
    return table.width() - words + (high_halves >> 31 == 0 ? 0 : 1);
}

// `sum` has at least the term's digits, and enough for the result.
inline void add(Word* sum, Digits term) {
    Word carry = 0;
    for (const Word digit : term) {
        const Word both = *sum + digit;
        *sum = both + carry;
        carry = static_cast<Word>(both < digit) | static_cast<Word>(*sum < both);
        ++sum;
    }
    for (; carry != 0; ++sum) carry = static_cast<Word>(++*sum == 0);
}

// The same for a product, with room for the digits of both factors.
inline void add_product(Word* sum, Digits a, Digits b) {
    constexpr Word kLow = 0xFFFFFFFF;
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            const Word lows = (a[i] & kLow) * (b[j] & kLow);
            const Word first = (a[i] >> 32) * (b[j] & kLow) + (lows >> 32);
            const Word second = (a[i] & kLow) * (b[j] >> 32) + (first & kLow);
            const Word highs = (a[i] >> 32) * (b[j] >> 32) + (first >> 32) + (second >> 32);
            add(sum + i + j, std::array{a[i] * b[j], highs});
        }
    }
}

inline Word digit_of(Digits number, std::size_t i) { return i < number.size() ? number[i] : 0; }

inline bool is_less(Digits a, Digits b) {
    for (std::size_t i = std::max(a.size(), b.size()); i-- > 0;) {
        if (digit_of(a, i) != digit_of(b, i)) return digit_of(a, i) < digit_of(b, i);
    }
    return false;
}

// The term is not the larger.
inline void subtract(std::span<Word> number, Digits term) {
    Word borrow = 0;
    for (std::size_t i = 0; i < number.size(); ++i) {
        const Word before = number[i], rest = before - digit_of(term, i);
        number[i] = rest - borrow;
        borrow = static_cast<Word>(rest > before) | static_cast<Word>(number[i] > rest);
    }
}

}  // namespace nurikave::counting
