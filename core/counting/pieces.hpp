// For Nurikabe: a connected piece of the decided cells, as far as the rest of the board can tell.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

namespace nurikave::counting {

struct Piece {
    enum Type : std::uint8_t {
        wall = 1,   // so that no code is 0
        unknown,    // holds a ?
        oversized,  // holds no clue, and is too large for any number that could join it
        numbered,   // `size` is the cells that it still needs
        unclued,    // `size` is the cells that it has
    };

    Type type = wall;
    int size = 0;

    bool has_clue() const { return type == numbered || type == unknown; }
    bool lacks_clue() const { return type == unclued || type == oversized; }
    bool is_complete() const { return type == numbered && size == 0; }

    // Takes in another piece of an island. False if they cannot be one.
    bool join(Piece other) {
        if (other.has_clue()) std::swap(*this, other);
        if (other.has_clue()) return false;
        if (type == numbered) {
            size -= other.size;
            return other.type == unclued && size >= 0;
        }
        if (type == unclued)
            *this = other.type == unclued ? Piece{unclued, size + other.size} : other;
        return true;
    }

    // A small number for any piece but a complete one.
    int code() const { return type + 2 * std::max(0, size - 1); }

    static Piece from_code(int code) {
        const int extra_cells = std::max(0, code - numbered) / 2;
        return {static_cast<Type>(code - 2 * extra_cells),
                extra_cells + static_cast<int>(code >= numbered)};
    }
};

}  // namespace nurikave::counting
