// A set of cells as a row of bits. Bit tricks stay in this file.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "deduction/storage.hpp"

namespace nurikave::deduction::inline SIZED {

using Cell = int;  // the index of its bit

class CellSet {
public:
    CellSet() {}  // NOLINT(*-use-equals-default): that would make `{}` clear the unused words too

    static CellSet of(Cell cell) {
        const int word = word_of(cell);
        return {word, word + 1, [&](int i) { return i == word ? bit_of(cell) : 0; }};
    }

    // This cell and all later ones.
    static CellSet from(Cell first) {
        return {word_of(first), kWords, [first](int i) {
                    if (i == word_of(first)) return ~(bit_of(first) - 1);
                    return i > word_of(first) ? ~Word{0} : 0;
                }};
    }

    void add(Cell cell) {
        words_.widen(word_of(cell), word_of(cell) + 1);
        words_.used(word_of(cell)) |= bit_of(cell);
    }
    void remove(Cell cell) { *this -= of(cell); }

    // False for any number that is no cell.
    bool contains(Cell cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }

    explicit operator bool() const { return kIsLargeBoard ? low() < high() : meets(*this); }

    bool meets(const CellSet& other) const {
        Word common = 0;
        for (int i = std::max(low(), other.low()); i < std::min(high(), other.high()); ++i) {
            common |= words_.used(i) & other.words_.used(i);
        }
        return common != 0;
    }

    bool covers(const CellSet& other) const {
        Word outside = 0;
        for (int i = other.low(); i < other.high(); ++i)
            outside |= other.words_.used(i) & ~words_[i];
        return outside == 0;
    }

    int size() const {
        int count = 0;
        for (int i = low(); i < high(); ++i) count += std::popcount(words_.used(i));
        return count;
    }

    bool has_several() const {
        Word extra = 0;
        int used_words = 0;
        for (int i = low(); i < high(); ++i) {
            extra |= words_[i] & (words_[i] - 1);
            used_words += words_[i] != 0 ? 1 : 0;
        }
        return extra != 0 || used_words > 1;
    }

    // The next three need a set that is not empty.
    Cell first() const {
        int i = low();
        while (i + 1 < high() && words_[i] == 0) ++i;
        return i * kWordBits + std::countr_zero(words_[i]);
    }

    Cell last() const {
        int i = high() - 1;
        while (i > low() && words_[i] == 0) --i;
        return (i + 1) * kWordBits - 1 - std::countl_zero(words_[i]);
    }

    CellSet only_first() const { return of(first()); }

    // The cell that has so many before it, which must be fewer than all.
    Cell nth(int before) const {
        int i = low();
        for (; std::popcount(words_[i]) <= before; ++i) before -= std::popcount(words_[i]);
        Word rest = words_[i];
        for (; before > 0; --before) rest &= rest - 1;
        return i * kWordBits + std::countr_zero(rest);
    }

    // How many steps one can take from `start` without leaving the set.
    int run_after(Cell start, int step) const {
        int length = 0;
        for (Cell cell = start + step; contains(cell); cell += step) ++length;
        return length;
    }

    CellSet take_first() {
        const CellSet cell = only_first();
        *this -= cell;
        return cell;
    }

    friend CellSet operator&(const CellSet& a, const CellSet& b) {
        return {std::max(a.low(), b.low()), std::min(a.high(), b.high()),
                [&](int i) { return a.words_.used(i) & b.words_.used(i); }};
    }
    friend CellSet operator|(const CellSet& a, const CellSet& b) {
        CellSet both = a;
        both |= b;
        return both;
    }
    friend CellSet operator-(const CellSet& a, const CellSet& b) {
        return {a.low(), a.high(), [&](int i) { return a.words_.used(i) & ~b.words_[i]; }};
    }
    friend CellSet operator^(const CellSet& a, const CellSet& b) { return (a | b) - (a & b); }

    CellSet& operator&=(const CellSet& other) { return *this = *this & other; }
    CellSet& operator|=(const CellSet& other) {
        words_.widen(other.low(), other.high());
        for (int i = other.low(); i < other.high(); ++i) words_.used(i) |= other.words_.used(i);
        return *this;
    }
    CellSet& operator-=(const CellSet& other) {
        for (int i = std::max(low(), other.low()); i < std::min(high(), other.high()); ++i) {
            words_.used(i) &= ~other.words_.used(i);
        }
        words_.trim();
        return *this;
    }

    friend bool operator==(const CellSet& a, const CellSet& b) {
        if (a.low() != b.low() || a.high() != b.high()) return false;
        Word difference = 0;
        for (int i = a.low(); i < a.high(); ++i) difference |= a.words_.used(i) ^ b.words_.used(i);
        return difference == 0;
    }

    // Any fixed order serves to break ties: the last cell in which two sets differ decides.
    friend bool operator<(const CellSet& a, const CellSet& b) {
        return a != b && b.contains((a ^ b).last());
    }

    // Each cell moved on, or back, by a number of bits above 0.
    CellSet moved_on(int bits) const {
        return {low(), high() + span(bits), [&](int i) { return word_moved_on(i, bits); }};
    }
    CellSet moved_back(int bits) const {
        return {low() - span(bits), high(), [&](int i) { return word_moved_back(i, bits); }};
    }

    // The cells of `within` that are in this set or one step from it, in rows `stride` bits apart.
    CellSet stepped(int stride, const CellSet& within) const {
        return {std::max(low() - span(stride), within.low()),
                std::min(high() + span(stride), within.high()),
                [&](int i) { return word_stepped(i, stride) & within.words_.used(i); }};
    }

    // The same after any number of steps.
    CellSet flooded(int stride, const CellSet& within) const {
        CellSet filled = *this & within;
        const auto fill_word = [&](int i) {
            const Word room = within.words_[i];
            Word word = filled.word_stepped(i, stride) & room;
            word |= ((room + word) ^ room) & room;  // the carry runs along a row in one go
            if (word == filled.words_[i]) return false;
            filled.words_.widen(i, i + 1);
            filled.words_.used(i) = word;
            return true;
        };
        const int reach = span(stride);
        for (bool has_grown = true; has_grown;) {
            has_grown = false;
            if constexpr (kIsLargeBoard) {
                for (int i = filled.low() - reach; i < filled.high() + reach; ++i) {
                    while (fill_word(i)) has_grown = true;
                }
                for (int i = filled.high() - 1; i >= filled.low() - reach; --i) {
                    while (fill_word(i)) has_grown = true;
                }
            } else {
                for (int i = 0; i < kWords; ++i) has_grown |= fill_word(i);
            }
        }
        return filled;
    }

    std::uint64_t hash(std::uint64_t seed = 0) const {
        std::uint64_t mixed = seed + low();
        for (int i = low(); i < high(); ++i) {
            mixed = (mixed ^ words_.used(i)) * 0x9E3779B97F4A7C15;
            mixed = (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93;
            mixed ^= mixed >> 32;
        }
        return mixed;
    }

    // Range-for gives the cells in reading order.
    struct End {};
    class Iterator {
    public:
        explicit Iterator(const CellSet& cells)
            : cells_(&cells), index_(cells.low()), rest_(cells.words_[index_]) {
            skip_empty_words();
        }
        Cell operator*() const { return index_ * kWordBits + std::countr_zero(rest_); }
        void operator++() {
            rest_ &= rest_ - 1;
            skip_empty_words();
        }
        bool operator!=(End /*end*/) const { return rest_ != 0; }

    private:
        void skip_empty_words() {
            while (rest_ == 0 && index_ + 1 < cells_->high()) rest_ = cells_->words_[++index_];
        }

        const CellSet* cells_;
        int index_;
        Word rest_;
    };
    Iterator begin() const { return Iterator(*this); }
    static End end() { return {}; }

private:
    static constexpr bool kHasLongSteps = kWords == kWidths.back();

    CellSet(int low, int high, const auto& word_at) : words_(low, high, word_at) {}

    // The range of words that may hold a cell.
    int low() const { return words_.begin(); }
    int high() const { return words_.end(); }

    static int word_of(Cell cell) {
        return static_cast<int>(static_cast<unsigned>(cell) / kWordBits);
    }
    static Word bit_of(Cell cell) { return Word{1} << (static_cast<unsigned>(cell) % kWordBits); }
    static int span(int bits) { return kHasLongSteps ? bits / kWordBits + 1 : 1; }

    Word word_moved_on(int i, int bits) const {
        if constexpr (kHasLongSteps) {
            i -= bits / kWordBits;
            bits %= kWordBits;
            if (bits == 0) return words_[i];
        }
        return words_[i] << bits | words_[i - 1] >> (kWordBits - bits);
    }

    Word word_moved_back(int i, int bits) const {
        if constexpr (kHasLongSteps) {
            i += bits / kWordBits;
            bits %= kWordBits;
            if (bits == 0) return words_[i];
        }
        return words_[i] >> bits | words_[i + 1] << (kWordBits - bits);
    }

    Word word_stepped(int i, int stride) const {
        return words_[i] | word_moved_on(i, 1) | word_moved_back(i, 1) | word_moved_on(i, stride) |
               word_moved_back(i, stride);
    }

    Storage words_;
};

}  // namespace nurikave::deduction::inline SIZED
