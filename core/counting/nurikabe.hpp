// Nurikabe's frontier: the pieces of wall and of islands on it, and what each island still needs.
#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "counting/board.hpp"
#include "counting/columns.hpp"
#include "counting/exits.hpp"
#include "counting/pieces.hpp"
#include "counting/states.hpp"

namespace nurikave::counting {

// The frontier is the last decided cell of each column. A state forgets all that cannot matter to
// the rest, so that more of them are one.
class NurikabeRules {
public:
    NurikabeRules(const Board& board, Watch& watch)
        : board_(board),
          exit_table_(board, watch),
          is_wall_closed_(layout_.add(1)),
          must_be_open_(layout_.add(1)) {
        int largest = 1;
        for (int cell = 0; cell < board.size(); ++cell) {
            largest = std::max(largest, board[cell].number);
        }
        const int largest_code = Piece{Piece::unclued, largest - 1}.code();
        fields_.resize(board.cols);
        for (Field& field : fields_) field = layout_.add(kInPiece + 2 * largest_code + kIsLast);
    }

    int words() const { return layout_.words(); }
    std::size_t bytes() const { return exit_table_.bytes(); }

    void go_to(int cell) {
        const int col = cell % board_.cols;
        cell_ = board_[cell];
        exits_ = exit_table_.after(cell);
        here_ = Columns::only(col);
        touched_ = here_;
        if (col > 0) touched_ |= Columns::only(col - 1);
        next_ = col + 1 < board_.cols ? Columns::only(col + 1) : Columns{};
    }

    // Visits the states that follow this one, but for those that cannot be finished.
    template <int kWords>
    void for_each_next(const State<kWords>& state, const auto& visit) {
        load(state);
        const bool was_wall_closed = state[is_wall_closed_] != 0;
        const bool may_be_wall = cell_.may_be_wall && !was_wall_closed && state[must_be_open_] == 0;
        for (const bool is_open : {false, true}) {
            if (!(is_open ? cell_.may_be_open : may_be_wall)) continue;
            after_.is_wall_closed = was_wall_closed;
            if (!add_cell(is_open) || !may_finish()) continue;
            State<kWords> next{};
            pack(next);
            next.add(is_wall_closed_, after_.is_wall_closed ? 1 : 0);
            next.add(must_be_open_, !is_open && walls_.meets(here_) && walls_.meets(next_) ? 1 : 0);
            visit(is_open, next);
        }
    }

private:
    // A column's field is 0 if its cell no longer matters, and otherwise one of the first two. A
    // piece's last cell adds the third, and its first adds twice the piece's code.
    static constexpr int kNeedsWall = 1, kInPiece = 2, kIsLast = 1;

    // A piece with the cells from which it can grow.
    struct Part {
        Piece piece;
        Columns cols;
    };

    struct Frontier {
        std::array<Part, kMaxSide + 1> all;
        std::size_t count = 0;
        Columns needs_wall;  // cells of islands that cannot grow from there
        bool is_wall_closed = false;

        std::span<Part> parts() { return {all.data(), count}; }
    };

    // Pieces cannot cross, so a cell that begins none is of the innermost that has not ended.
    void load(const auto& state) {
        std::size_t count = 0;
        Columns needs_wall;
        int depth = 0;
        for (int col = 0; col < board_.cols; ++col) {
            const int bits = state[fields_[col]], code = (bits - kInPiece) / 2;
            if (bits < kInPiece) {
                if (bits == kNeedsWall) needs_wall |= Columns::only(col);
                continue;
            }
            // Written even if no piece begins here, which costs less than a branch.
            before_.all[count] = {Piece::from_code(code), {}};
            unended_[depth + 1] = &before_.all[count];
            depth += static_cast<int>(code > 0);
            count += static_cast<std::size_t>(code > 0);
            unended_[depth]->cols |= Columns::only(col);
            depth -= bits & kIsLast;
        }
        before_.count = count;
        before_.needs_wall = needs_wall;
        walls_ = {};
        for (const auto& [piece, cols] : before_.parts()) {
            if (piece.type == Piece::wall) walls_ |= cols;
        }
    }

    Piece lone_piece(bool is_open) const {
        if (!is_open) return {Piece::wall};
        if (cell_.has_number()) return {Piece::numbered, cell_.number - 1};
        return cell_.has_clue ? Piece{Piece::unknown} : Piece{Piece::unclued, 1};
    }

    // The cell joins the pieces of its own colour above it and to its left.
    bool add_cell(bool is_open) {
        if (is_open && before_.needs_wall.meets(touched_)) return false;
        after_.count = 0;
        after_.needs_wall = before_.needs_wall - here_;
        const Columns joining = is_open ? touched_ - walls_ : touched_ & walls_;
        Part own{lone_piece(is_open), here_};
        for (const auto& [piece, cols] : before_.parts()) {
            if (cols.meets(joining)) {
                if (is_open && !own.piece.join(piece)) return false;
                own.cols |= cols;
            } else if (!keep(piece, cols - here_)) {
                return false;
            }
        }
        return keep(own.piece, own.cols);
    }

    // A piece keeps only the cells from which it can grow. No island ends without its clue met.
    bool keep(Piece piece, Columns cols) {
        const bool is_wall = piece.type == Piece::wall;
        Columns growing = cols & (is_wall ? exits_.may_be_wall : exits_.may_be_open);
        if (piece.has_clue()) {
            growing = piece.is_complete() ? Columns{} : cols & exits_.is_clear_of_clues;
            after_.needs_wall |= cols - growing;
        }
        if (growing.any()) {
            after_.all[after_.count++] = {piece, growing};
            return true;
        }
        if (is_wall) return !std::exchange(after_.is_wall_closed, true);
        return piece.has_clue() && piece.size == 0;
    }

    // The wall may end only if it is all one piece.
    bool may_finish() {
        if (after_.needs_wall.meets(exits_.must_be_open)) return false;
        after_.needs_wall = after_.needs_wall & exits_.may_be_open;
        for (Part& part : after_.parts()) {
            if (after_.is_wall_closed && part.piece.type == Piece::wall) return false;
            if (part.piece.lacks_clue() && !may_get_clue(part)) return false;
        }
        return true;
    }

    // If only a ? can take the piece in, this also forgets its size.
    bool may_get_clue(Part& own) {
        const bool has_size = own.piece.type == Piece::unclued;
        int spare = 0;
        own.cols.for_each([&](int col) { spare = std::max<int>(spare, exits_.spare[col]); });
        if (has_size && own.piece.size <= spare) return true;
        bool reaches_unknown = own.cols.meets(exits_.reaches_unknown);
        for (const auto& [piece, cols] : after_.parts()) {
            reaches_unknown |= piece.type == Piece::unknown;
            if (!has_size || piece.type != Piece::numbered) continue;
            const int gap =
                std::max({1, own.cols.first() - cols.last(), cols.first() - own.cols.last()});
            if (own.piece.size + gap <= piece.size) return true;
        }
        own.piece = {Piece::oversized};
        return reaches_unknown;
    }

    void pack(auto& state) {
        Columns in_pieces;
        for (const auto& [piece, cols] : after_.parts()) {
            in_pieces |= cols;
            state.add(fields_[cols.first()], 2 * piece.code());
            state.add(fields_[cols.last()], kIsLast);
        }
        in_pieces.for_each([&](int col) { state.add(fields_[col], kInPiece); });
        after_.needs_wall.for_each([&](int col) { state.add(fields_[col], kNeedsWall); });
    }

    const Board& board_;
    ExitTable exit_table_;
    Layout layout_;
    Field is_wall_closed_;       // its one piece has ended, so the rest is open
    Field must_be_open_;         // the next cell would complete a 2×2 block of wall
    std::vector<Field> fields_;  // of the columns

    // About the cell that is being decided.
    Cell cell_;
    Exits exits_;
    Columns here_;
    Columns touched_;  // this one and the one before it
    Columns next_;

    std::array<Part*, kMaxSide + 1> unended_{};
    Frontier before_;
    Columns walls_;  // of that
    Frontier after_;
};

}  // namespace nurikave::counting
