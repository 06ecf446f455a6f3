// The search's own geometry. A set of squares is a row of bits, with an unused one before each row.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "boundary/puzzle.hpp"
#include "boundary/widths.hpp"

namespace nurikave::search::inline SIZED {

using Square = int;  // the index of its bit
constexpr int kWords = WORDS;

struct Squares {
    std::array<std::uint64_t, kWords> words{};

    static Squares just(Square square) {
        Squares set;
        set.put(square);
        return set;
    }

    void put(Square square) { words[square >> 6] |= std::uint64_t{1} << (square & 63); }
    void drop(Square square) { words[square >> 6] &= ~(std::uint64_t{1} << (square & 63)); }

    // False for any number that is no square.
    bool has(Square square) const {
        return static_cast<unsigned>(square) < kWords * kWordBits &&
               (words[square >> 6] >> (square & 63) & 1) != 0;
    }

    bool any() const {
        std::uint64_t all = 0;
        for (const std::uint64_t word : words) all |= word;
        return all != 0;
    }

    int count() const {
        int total = 0;
        for (const std::uint64_t word : words) total += std::popcount(word);
        return total;
    }

    // -1 for the empty set.
    Square lowest() const {
        for (int w = 0; w < kWords; ++w) {
            if (words[w] != 0) return w * kWordBits + std::countr_zero(words[w]);
        }
        return -1;
    }

    void each(const auto& visit) const {
        for (int w = 0; w < kWords; ++w) {
            for (std::uint64_t rest = words[w]; rest != 0; rest &= rest - 1) {
                visit(w * kWordBits + std::countr_zero(rest));
            }
        }
    }

    Squares& operator&=(const Squares& other) {
        for (int w = 0; w < kWords; ++w) words[w] &= other.words[w];
        return *this;
    }
    Squares& operator|=(const Squares& other) {
        for (int w = 0; w < kWords; ++w) words[w] |= other.words[w];
        return *this;
    }
    Squares& operator-=(const Squares& other) {
        for (int w = 0; w < kWords; ++w) words[w] &= ~other.words[w];
        return *this;
    }

    // Word `w` of the set with `by` added to each square, or taken from it.
    std::uint64_t word_plus(int w, int by) const {
        const int whole = kWords == kWidths.back() ? (by - 1) / kWordBits : 0;
        const int part = by - whole * kWordBits;
        return at(w - whole) << 1 << (part - 1) | at(w - whole - 1) >> (kWordBits - part);
    }
    std::uint64_t word_minus(int w, int by) const {
        const int whole = kWords == kWidths.back() ? (by - 1) / kWordBits : 0;
        const int part = by - whole * kWordBits;
        return at(w + whole) >> 1 >> (part - 1) | at(w + whole + 1) << (kWordBits - part);
    }

private:
    std::uint64_t at(int w) const { return static_cast<unsigned>(w) < kWords ? words[w] : 0; }
};

inline Squares operator&(Squares one, const Squares& other) { return one &= other; }
inline Squares operator|(Squares one, const Squares& other) { return one |= other; }
inline Squares operator-(Squares one, const Squares& other) { return one -= other; }

inline Squares operator<<(const Squares& set, int by) {
    Squares moved;
    for (int w = 0; w < kWords; ++w) moved.words[w] = set.word_plus(w, by);
    return moved;
}

inline Squares operator>>(const Squares& set, int by) {
    Squares moved;
    for (int w = 0; w < kWords; ++w) moved.words[w] = set.word_minus(w, by);
    return moved;
}

inline bool overlap(const Squares& one, const Squares& other) {
    std::uint64_t both = 0;
    for (int w = 0; w < kWords; ++w) both |= one.words[w] & other.words[w];
    return both != 0;
}

inline bool includes(const Squares& whole, const Squares& part) {
    std::uint64_t outside = 0;
    for (int w = 0; w < kWords; ++w) outside |= part.words[w] & ~whole.words[w];
    return outside == 0;
}

class Grid {
public:
    Grid(int rows, int cols) : rows(rows), cols(cols), pitch(cols + 1) {
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                squares.put(square_at(row, col));
                if (row % std::max(1, rows - 1) == 0 || col % std::max(1, cols - 1) == 0) {
                    rim.put(square_at(row, col));
                }
            }
        }
    }

    int rows;
    int cols;
    int pitch;
    Squares squares;
    Squares rim;

    Square square_at(int row, int col) const { return row * pitch + col + 1; }
    Place place_of(Square square) const { return square / pitch * cols + square % pitch - 1; }
    std::array<int, 4> steps() const { return {1, pitch, -1, -pitch}; }

    // The set and all that lies beside it, as far as that is `allowed`.
    Squares spread(const Squares& set, const Squares& allowed) const {
        Squares wider;
        for (int w = 0; w < kWords; ++w) wider.words[w] = spread_word(set, w) & allowed.words[w];
        return wider;
    }
    Squares spread(const Squares& set) const { return spread(set, squares); }

    // Where one can walk from `start` over `allowed` squares.
    Squares connected(const Squares& start, const Squares& allowed) const {
        Squares reached = start & allowed;
        const auto advance = [&](int w) {
            const std::uint64_t before = reached.words[w], open = allowed.words[w];
            const std::uint64_t stepped = spread_word(reached, w) & open;
            reached.words[w] = stepped | (open & ~(open + stepped));  // and on to the end of a row
            return reached.words[w] != before;
        };
        for (bool has_grown = true; has_grown;) {
            has_grown = false;
            for (int w = 0; w < kWords; ++w) has_grown |= advance(w);
            for (int w = kWords - 1; w >= 0; --w) has_grown |= advance(w);
        }
        return reached;
    }

    Squares beside_two(const Squares& set) const {
        Squares one, two;
        for (const Squares& moved : {set << 1, set >> 1, set << pitch, set >> pitch}) {
            two |= one & moved;
            one |= moved;
        }
        return two;
    }

    // A quad is 2×2 squares, known by its first.
    Squares quads_filled(const Squares& set) const {
        const Squares columns = set & set >> pitch;
        return columns & columns >> 1;
    }
    Squares quads_met(const Squares& set) const {
        const Squares columns = set | set >> pitch;
        return columns | columns >> 1;
    }
    Squares quad_squares(const Squares& quads) const {
        const Squares columns = quads | quads << pitch;
        return columns | columns << 1;
    }

    // The squares that, in some quad, have `next_to` on both sides and `across` on their diagonal.
    Squares quad_ends(const Squares& next_to, const Squares& across) const {
        const Squares on_left = next_to & across << 1, on_right = next_to & across >> 1;
        return ((on_left << pitch | on_left >> pitch) & next_to << 1) |
               ((on_right << pitch | on_right >> pitch) & next_to >> 1);
    }

private:
    std::uint64_t spread_word(const Squares& set, int w) const {
        return set.words[w] | set.word_plus(w, 1) | set.word_minus(w, 1) | set.word_plus(w, pitch) |
               set.word_minus(w, pitch);
    }
};

}  // namespace nurikave::search::inline SIZED
