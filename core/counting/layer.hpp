// The states before one cell, and how a state is found among them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "counting/states.hpp"

namespace nurikave::counting {

using StateId = std::uint32_t;  // a row of a table
constexpr StateId kNoState = ~StateId{0};

// Rows of equally many words. Its memory is used again after `reset`.
class Table {
public:
    // Room that is reserved but never written costs no memory, and spares copying.
    void reset(int width, std::size_t most_rows) {
        width_ = width;
        rows_ = 0;
        words_.clear();
        const std::size_t capacity = words_.capacity();
        if (capacity >= most_rows * width) return;
        words_ = std::vector<Word>();
        words_.reserve(std::max(most_rows * width, 2 * capacity));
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
    int width() const { return width_; }
    std::size_t size() const { return rows_; }
    std::size_t bytes() const { return most_written_ * sizeof(Word); }

private:
    std::vector<Word> words_;
    int width_ = 1;
    std::size_t rows_ = 0;
    std::size_t most_written_ = 0;
};

inline void prefetch([[maybe_unused]] const void* place) {
#ifdef __GNUC__
    __builtin_prefetch(place);
#endif
}

// Finds the row of a table that begins with a state, by open addressing.
class StateIndex {
public:
    static constexpr std::size_t kMostStates = std::size_t{1} << 30;  // so that slots fit 32 bits

    std::size_t more_bytes_for(std::size_t most_states) const {
        return std::max(most_slots_, slots_for(most_states)) * sizeof(StateId) - bytes();
    }

    void reset(std::size_t most_states) {
        const std::size_t slots = slots_for(most_states);
        if (slots > slots_.capacity()) {
            slots_ = std::vector<StateId>();
            slots_.reserve(2 * slots);
        }
        most_slots_ = std::max(most_slots_, slots);
        slots_.assign(slots, kNoState);
        count_ = 0;
    }

    // Where the search for a state begins. That slot is fetched from memory meanwhile.
    std::uint32_t first_slot(const Word* state, int words) const {
        Word hash = 0;
        for (int i = 0; i < words; ++i) {
            hash = (hash ^ state[i]) * 0x9E3779B97F4A7C15;
            hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
        }
        const auto slot = static_cast<std::uint32_t>((hash >> 32) * slots_.size() >> 32);
        prefetch(&slots_[slot]);
        return slot;
    }

    // A new state is written to the next row, which the table must have.
    StateId find_or_add(const Word* state, int words, std::size_t slot, Table& table) {
        for (;; slot = slot + 1 == slots_.size() ? 0 : slot + 1) {
            StateId& id = slots_[slot];
            if (id == kNoState) {
                std::copy_n(state, words, table[count_]);
                return id = count_++;
            }
            if (are_equal(state, table[id], words)) return id;
        }
    }

    StateId count() const { return count_; }
    std::size_t bytes() const { return most_slots_ * sizeof(StateId); }

private:
    static std::size_t slots_for(std::size_t most_states) { return 2 * most_states + 1; }

    static bool are_equal(const Word* a, const Word* b, int words) {
        for (int i = 0; i < words; ++i) {
            if (a[i] != b[i]) return false;
        }
        return true;
    }

    std::vector<StateId> slots_;
    std::size_t most_slots_ = 0;  // that were ever written
    StateId count_ = 0;
};

}  // namespace nurikave::counting
