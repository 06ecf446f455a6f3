// The techniques of Cave: for each, what it finds and the grounds of a step. The table is last.
#include <array>
#include <stdexcept>

#include "deduction/cave/position.hpp"
#include "deduction/support.hpp"

namespace nurikave::deduction::inline SIZED {
namespace cave {
namespace {

using Position = CavePosition;

// A clue, and the walls at the ends of its lines of sight.
CellSet with_stops(const Position& p, const CellSet& clue) {
    const Board& board = p.board();
    const CellSet possible = in_sight(board, clue.first(), p.open | p.free);
    return clue | (board.grow(possible, p.wall) & in_sight(board, clue.first(), board.all));
}

// The blocks with one diagonal in each of the sets.
CellSet checkerboards(const Board& board, const CellSet& one, const CellSet& other) {
    const CellSet one_first = one & Board::left_of(other),
                  other_first = other & Board::left_of(one);
    return (one_first & board.above(other_first)) | (other_first & board.above(one_first));
}

CellSet checkerboard_at(const Board& board, const CellSet& cell, const CellSet& wall,
                        const CellSet& open) {
    const CellSet corners = checkerboards(board, wall, open) & board.blocks_meeting(cell);
    if (!corners) throw std::logic_error("the cell is in no checkerboard");
    return board.block_cells(CellSet::of(corners.last()));
}

void clue_complete(Position& p, Findings& found) {
    for (const Sight& sight : p.sights()) {
        if (sight.is_complete) found.add({.wall = sight.ends, .subject = CellSet::of(sight.clue)});
    }
}

Grounds why_clue_complete(Position& p, const Finding& step) {
    return {{clue_fact(p, step.subject)}, in_sight(p.board(), step.subject.first(), p.open)};
}

void too_much(Position& p, Findings& found) {
    for (const Sight& sight : p.sights()) {
        if (!sight.is_complete) found.add({.wall = sight.ends, .subject = CellSet::of(sight.clue)});
    }
}

Grounds why_too_much(Position& p, const Finding& step) {
    return {{clue_fact(p, step.subject)},
            in_sight(p.board(), step.subject.first(), p.open | step.wall)};
}

void must_see(Position& p, Findings& found) {
    for (const Sight& sight : p.sights()) {
        found.add({.open = sight.needed, .subject = CellSet::of(sight.clue)});
    }
}

Grounds why_must_see(Position& p, const Finding& step) {
    return {{clue_fact(p, step.subject)}, step.subject, with_stops(p, step.subject)};
}

// The fourth cells of the blocks that have one diagonal in `pair` and a cell in `other`.
CellSet fourth_cells(const Board& board, const CellSet& pair, const CellSet& other) {
    const CellSet sides_left = pair & Board::left_of(other);  // `pair`, with `other` on its right
    const CellSet sides_right = pair & Board::right_of(other);
    const auto upright = [&](const CellSet& cells) {
        return board.above(cells) | board.below(cells);
    };
    return (upright(sides_left) & Board::left_of(pair)) |
           (upright(sides_right) & Board::right_of(pair));
}

void checkerboard(Position& p, Findings& found) {
    const CellSet wall = fourth_cells(p.board(), p.wall, p.open);
    const CellSet open = fourth_cells(p.board(), p.open, p.wall);
    if (wall.meets(p.open)) throw Contradiction{"checkerboard", (wall & p.open).only_first()};
    found.add({.wall = wall & p.free, .open = (open & p.free) - wall});
}

Grounds why_checkerboard(Position& p, const Finding& step) {
    const CellSet cell = step.cells();
    const CellSet others =
        checkerboard_at(p.board(), cell, p.wall | step.open, p.open | step.wall) - cell;
    return {{cells_fact("others", p, others)}, others};
}

void no_way_out(Position& p, Findings& found) {
    found.add({.open = p.wall_joining.cut_off(p, p.wall)});
}

void no_way_in(Position& p, Findings& found) {
    if (p.wall == p.board().all) throw Contradiction{"no-cave", p.wall};
    found.add({.wall = p.cave_joining.cut_off(p, p.open)});
}

Grounds why_no_way_out(Position& p, const Finding& step) {
    return {{}, fence_to_edge(p, step.open, p.wall | p.free)};
}

Grounds why_no_way_in(Position& p, const Finding& step) {
    return {{}, fence_to_rest(p, step.wall, p.open)};
}

void way_out(Position& p, Findings& found) {
    p.wall_joining.each_bottleneck(p, p.wall, [&](const CellSet& gate, const CellSet& behind) {
        return found.add({.wall = gate, .subject = behind});
    });
}

Grounds why_way_out(Position& p, const Finding& step) {
    return {{cells_fact("behind", p, step.subject)},
            fence_to_edge(p, step.subject, (p.wall | p.free) - step.wall)};
}

void cave_link(Position& p, Findings& found) {
    p.cave_joining.each_bottleneck(p, p.open, [&](const CellSet& gate, const CellSet& behind) {
        return found.add({.open = gate, .subject = behind});
    });
}

Grounds why_cave_link(Position& p, const Finding& step) {
    const CellSet smaller = smaller_of(step.subject, p.open - step.subject);
    return {{cells_fact("behind", p, smaller)}, fence_to_rest(p, smaller, p.open, step.open)};
}

using enum Tier;

constexpr auto kTechniques = std::to_array<Technique<Position>>({
    {{"clue-complete", easy, 0}, 0, clue_complete, why_clue_complete},
    {{"too-much", easy, 0.25}, 0, too_much, why_too_much},
    {{"must-see", easy, 0.25}, 0, must_see, why_must_see},
    {{"checkerboard", medium, 0.5}, 1, checkerboard, why_checkerboard, one_cell},
    {{"no-way-out", medium, 0.5}, 2, no_way_out, why_no_way_out, one_piece},
    {{"no-way-in", medium, 0.5}, 2, no_way_in, why_no_way_in, one_piece},
    {{"way-out", medium, 1.5}, 2, way_out, why_way_out},
    {{"cave-link", medium, 1.5}, 2, cave_link, why_cave_link},
});

}  // namespace
}  // namespace cave

std::span<const Technique<CavePosition>> CavePosition::techniques() { return cave::kTechniques; }

Grounds CavePosition::grounds_of(const Contradiction& contradiction) const {
    const auto& [fault, found] = contradiction;
    const bool is_about_clue = fault == "sees-too-much" || fault == "sees-too-little";
    CellSet cells = found;
    if (fault == "sees-too-much") cells = in_sight(board(), found.first(), open);
    if (fault == "sees-too-little") cells = in_sight(board(), found.first(), open | free);
    if (fault == "checkerboard") cells = cave::checkerboard_at(board(), found, wall, open);
    if (fault == "sealed-wall") cells = piece_at(found);
    if (fault == "split-cave") cells = piece_at(smaller_of(found, open - found));
    CellSet support = cells;
    if (fault == "sees-too-little") support = cave::with_stops(*this, found);
    if (fault == "sealed-wall") support = fence_to_edge(*this, cells, wall | free);
    if (fault == "split-cave") support = fence_to_rest(*this, cells, open);
    return {{{"fault", fault},
             cells_fact("cells", *this, cells),
             clues_fact(*this, is_about_clue ? found : CellSet())},
            support};
}

}  // namespace nurikave::deduction::inline SIZED
