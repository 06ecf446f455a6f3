// Nurikabe's frontier: the pieces of wall and of islands on it, and what each island still needs.
#pragma once

#include <array>
#include <vector>

#include "counting/board.hpp"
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
        const int largest_code = kNewPiece + Piece{Piece::unclued, largest - 1}.code();
        columns_.resize(board.cols);
        for (Field& column : columns_) column = layout_.add(2 * largest_code + 1);
    }

    int words() const { return layout_.words(); }

    void go_to(int cell) {
        cell_ = cell;
        col_ = cell % board_.cols;
        exits_ = exit_table_.after(cell);
    }

    // Pieces cannot cross, so a cell that begins none is of the innermost that has not ended.
    void load(const Word* state) {
        loaded_ = state;
        int depth = 0;
        new_label_ = kFirstPiece;
        for (int col = 0; col < board_.cols; ++col) {
            const int bits = columns_[col].of(state), code = bits / 2;
            if (code < kNewPiece) {
                before_.labels[col] = static_cast<Label>(code);
                continue;
            }
            if (code > kNewPiece) {
                before_.pieces[new_label_] = Piece::from_code(code - kNewPiece);
                unended_[++depth] = new_label_++;
            }
            before_.labels[col] = unended_[depth];
            depth -= bits % 2;
        }
    }

    // Writes the state that follows the loaded one. False if that cannot be finished.
    bool decide(bool is_open, Word* state) {
        bool is_wall_closed = is_wall_closed_.of(loaded_) != 0;
        if (!is_open && (is_wall_closed || must_be_open_.of(loaded_) != 0)) return false;
        if (!add_cell(is_open) || !forget_cells() || !check_pieces(is_wall_closed)) return false;
        const bool is_third_wall =
            !is_open && col_ + 1 < board_.cols && was_wall(col_) && was_wall(col_ + 1);
        pack(state);
        is_wall_closed_.set(state, is_wall_closed ? 1 : 0);
        must_be_open_.set(state, is_third_wall ? 1 : 0);
        return true;
    }

private:
    // A cell's piece, unless the cell no longer matters, or only needs wall next to it.
    using Label = std::uint16_t;
    static constexpr Label kForgotten = 0, kNeedsWall = 1, kFirstPiece = 2;
    static constexpr int kMostLabels = kFirstPiece + kMaxSide + 1;
    // Packed, a piece's first cell has this plus the piece's code, and its others have just this.
    // The lowest bit marks its last.
    static constexpr int kNewPiece = kFirstPiece;

    struct Frontier {
        std::array<Label, kMaxSide> labels{};
        std::array<Piece, kMostLabels> pieces{};
    };

    // A piece's columns, and the best of its exits.
    struct Extent {
        int first = -1;
        int last = -1;
        int spare = 0;
        bool reaches_unknown = false;

        bool has_ended() const { return last < 0; }
    };

    bool was_wall(int col) const { return before_.pieces[before_.labels[col]].type == Piece::wall; }

    Piece lone_piece(bool is_open) const {
        const Cell& cell = board_[cell_];
        if (!is_open) return {Piece::wall};
        if (cell.has_number()) return {Piece::numbered, cell.number - 1};
        return cell.has_clue ? Piece{Piece::unknown} : Piece{Piece::unclued, 1};
    }

    // The cell gets a new label, as do the pieces that it joins.
    bool add_cell(bool is_open) {
        const Label above = before_.labels[col_];
        const Label left = col_ > 0 ? before_.labels[col_ - 1] : kForgotten;
        if (is_open && (above == kNeedsWall || left == kNeedsWall)) return false;
        const auto is_alike = [&](Label label) {
            return label >= kFirstPiece && (before_.pieces[label].type != Piece::wall) == is_open;
        };
        const Label first = is_alike(above) ? above : new_label_;
        const Label second = is_alike(left) && left != above ? left : new_label_;
        Piece piece = lone_piece(is_open);
        for (const Label label : {first, second}) {
            if (is_open && label != new_label_ && !piece.join(before_.pieces[label])) return false;
        }
        std::copy_n(before_.pieces.begin(), new_label_, after_.pieces.begin());
        after_.pieces[first] = after_.pieces[second] = {};
        after_.pieces[new_label_] = piece;
        for (int col = 0; col < board_.cols; ++col) {
            const Label label = before_.labels[col];
            after_.labels[col] = label == first || label == second ? new_label_ : label;
        }
        after_.labels[col_] = new_label_;
        return true;
    }

    // A piece keeps only the cells from which it can grow.
    bool forget_cells() {
        std::fill_n(extents_.begin(), new_label_ + 1, Extent{});
        for (int col = 0; col < board_.cols; ++col) {
            Label& label = after_.labels[col];
            const Piece piece = after_.pieces[label];
            const Exits& exits = exits_[col];
            if (piece.is_complete() || (piece.has_clue() && !exits.is_clear_of_clues)) {
                label = kNeedsWall;
            }
            if (label == kNeedsWall && exits.must_be_open) return false;
            if (!(piece.type == Piece::wall ? exits.may_be_wall : exits.may_be_open)) {
                label = kForgotten;
            }
            Extent& extent = extents_[label];
            if (extent.first < 0) extent.first = col;
            extent.last = col;
            extent.spare = std::max<int>(extent.spare, exits.spare);
            extent.reaches_unknown |= exits.reaches_unknown;
        }
        return true;
    }

    // An island may end only with its clue met, and the wall only if it is all one piece.
    bool check_pieces(bool& is_wall_closed) {
        int walls = 0;
        for (Label label = kFirstPiece; label <= new_label_; ++label) {
            const Piece piece = after_.pieces[label];
            const bool has_ended = extents_[label].has_ended();
            if (piece.type == Piece::wall) {
                ++walls;
                is_wall_closed |= has_ended;
            } else if (piece.lacks_clue()) {
                if (has_ended || !may_get_clue(label)) return false;
            } else if (has_ended && piece.size > 0) {
                return false;
            }
        }
        return !is_wall_closed || walls <= 1;
    }

    // If only a ? can take the piece in, this also forgets its size.
    bool may_get_clue(Label label) {
        Piece& piece = after_.pieces[label];
        const Extent& own = extents_[label];
        const bool has_size = piece.type == Piece::unclued;
        if (has_size && piece.size <= own.spare) return true;
        bool reaches_unknown = own.reaches_unknown;
        for (Label other = kFirstPiece; other <= new_label_; ++other) {
            const Piece clued = after_.pieces[other];
            const Extent& its = extents_[other];
            if (its.has_ended()) continue;
            const int gap = std::max({1, own.first - its.last, its.first - own.last});
            if (has_size && clued.type == Piece::numbered && piece.size + gap <= clued.size) {
                return true;
            }
            reaches_unknown |= clued.type == Piece::unknown;
        }
        piece = {Piece::oversized};
        return reaches_unknown;
    }

    void pack(Word* state) const {
        for (int col = 0; col < board_.cols; ++col) {
            const Label label = after_.labels[col];
            const Extent& extent = extents_[label];
            int bits = 2 * label;
            if (label >= kFirstPiece) {
                const int code = extent.first == col ? after_.pieces[label].code() : 0;
                bits = 2 * (kNewPiece + code) + (extent.last == col ? 1 : 0);
            }
            columns_[col].set(state, bits);
        }
    }

    const Board& board_;
    ExitTable exit_table_;
    Layout layout_;
    Field is_wall_closed_;  // its one piece has ended, so the rest is open
    Field must_be_open_;    // the next cell would complete a 2×2 block of wall
    std::vector<Field> columns_;

    int cell_ = 0;
    int col_ = 0;
    const Exits* exits_ = nullptr;
    const Word* loaded_ = nullptr;
    Label new_label_ = kFirstPiece;  // the first that the loaded state does not use
    std::array<Label, kMostLabels> unended_{};
    Frontier before_;
    Frontier after_;
    std::array<Extent, kMostLabels> extents_{};
};

}  // namespace nurikave::counting
