// States of the frontier, each packed into a few words.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace nurikave::counting {

using Word = std::uint64_t;

// Most states are one word, for which a call to the library would cost more than the work.
inline void copy_state(const Word* from, Word* to, int words) {
    to[0] = from[0];
    if (words > 1) std::copy(from + 1, from + words, to + 1);
}

// Some bits of a state.
struct Field {
    int word = 0;
    int shift = 0;
    Word mask = 0;

    int of(const Word* state) const { return static_cast<int>(state[word] >> shift & mask); }

    void set(Word* state, int value) const {
        state[word] = (state[word] & ~(mask << shift)) | static_cast<Word>(value) << shift;
    }
};

// Lays fields out so that none spans two words.
class Layout {
public:
    Field add(int largest_value) {
        const Word mask = std::bit_ceil(static_cast<Word>(largest_value) + 1) - 1;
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

// Rows of equally many words. Its memory is used again after `reset`.
class Table {
public:
    // Room that is reserved but never written costs no memory, and spares copying.
    void reset(int width, std::size_t most_rows) {
        width_ = width;
        rows_ = 0;
        words_.clear();
        if (words_.capacity() >= most_rows * width_) return;
        words_ = std::vector<Word>();
        words_.reserve(most_rows * width_);
        most_written_ = 0;
    }

    // The new rows are all zeros.
    void resize(std::size_t rows) {
        rows_ = rows;
        words_.resize(rows * width_);
        most_written_ = std::max(most_written_, words_.size());
    }

    Word* operator[](std::size_t row) { return words_.data() + row * width_; }
    const Word* operator[](std::size_t row) const { return words_.data() + row * width_; }
    int width() const { return static_cast<int>(width_); }
    std::size_t size() const { return rows_; }
    std::size_t bytes() const { return most_written_ * sizeof(Word); }

private:
    std::vector<Word> words_;
    std::size_t width_ = 1;
    std::size_t rows_ = 0;
    std::size_t most_written_ = 0;
};

using StateId = std::uint32_t;  // a row of a table
constexpr StateId kNoState = ~StateId{0};

// Finds a state's row in a table, by open addressing.
class StateIndex {
public:
    static std::size_t bytes_for(std::size_t most_states) {
        return slots_for(most_states) * sizeof(StateId);
    }

    void reset(std::size_t most_states) {
        const std::size_t slots = slots_for(most_states);
        if (slots > slots_.capacity()) slots_ = std::vector<StateId>();
        slots_.assign(slots, kNoState);
        shift_ = 64 - std::countr_zero(slots);
        count_ = 0;
    }

    // Where the search for a state begins.
    std::size_t first_slot(const Word* state, int words) const {
        Word hash = 0;
        for (int i = 0; i < words; ++i) {
            hash = (hash ^ state[i]) * 0x9E3779B97F4A7C15;
            hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
        }
        return static_cast<std::size_t>(hash >> shift_);
    }

    // A new state is written to the next row, which the table must have.
    StateId find_or_add(const Word* state, std::size_t slot, Table& table) {
        for (;; slot = (slot + 1) & (slots_.size() - 1)) {
            StateId& id = slots_[slot];
            if (id == kNoState) {
                id = count_++;
                copy_state(state, table[id], table.width());
                return id;
            }
            if (are_equal(state, table[id], table.width())) return id;
        }
    }

    StateId count() const { return count_; }
    std::size_t bytes() const { return slots_.capacity() * sizeof(StateId); }

private:
    static std::size_t slots_for(std::size_t most_states) {
        return std::bit_ceil(most_states + most_states / 4 + 2);
    }

    static bool are_equal(const Word* a, const Word* b, int words) {
        for (int i = 0; i < words; ++i) {
            if (a[i] != b[i]) return false;
        }
        return true;
    }

    std::vector<StateId> slots_;
    int shift_ = 0;
    StateId count_ = 0;
};

}  // namespace nurikave::counting
