// The techniques of Nurikabe: for each, what it finds and the grounds of a step. The table is last.
#include <algorithm>
#include <array>
#include <stdexcept>

#include "deduction/nurikabe/position.hpp"
#include "deduction/support.hpp"

namespace nurikave::deduction::inline SIZED {
namespace nurikabe {
namespace {

using Position = NurikabePosition;

// Where the cells lie that hem an island in.
CellSet surroundings(const Position& p, const CellSet& island) {
    return p.board().grow(p.board().grow(p.island_with(island).reach));
}

// The clues of the unfinished islands that come nearest to these cells.
CellSet nearest_clues(const Position& p, CellSet cells) {
    while (cells != p.board().all && !p.growing.empty()) {
        cells = p.board().grow(cells);
        CellSet near;
        for (const Island& island : p.growing) {
            if (island.reach.meets(cells)) near.add(island.clue);
        }
        if (near) return near;
    }
    return {};
}

// The undecided cells outside these, where no open cell without a clue may lie either.
CellSet beyond(const Position& p, const CellSet& reached) {
    if (const CellSet lost = p.open - p.clued - reached) {
        throw Contradiction{"no-clue", lost.only_first()};
    }
    return p.free - reached;
}

Grounds grounds_of_duties(const Position& p, const Island& island, const Duties& duties) {
    const Board& board = p.board();
    const auto& [strays, blocks] = duties;
    std::vector<Places> each_stray, each_block;
    for (const CellSet& stray : board.pieces(strays)) each_stray.push_back(board.places(stray));
    for (const Cell corner : blocks) {
        each_block.push_back(board.places(board.block_cells(CellSet::of(corner))));
    }
    return {{clue_fact(p, island.cells), {"strays", each_stray}, {"blocks", each_block}},
            island.cells | strays | (board.block_cells(blocks) & p.wall),
            surroundings(p, island.cells)};
}

void island_complete(Position& p, Findings& found) {
    found.add({.wall = p.board().grow(p.complete, p.free)});
}

Finding one_island(const Position& p, const Finding& ring) {
    const CellSet island = p.piece_at(p.board().grow(ring.wall, p.complete));
    return {.wall = p.board().grow(island, ring.wall), .subject = island};
}

Grounds why_island_complete(Position& p, const Finding& step) {
    return {{clue_fact(p, step.subject), cells_fact("island", p, step.subject)}, step.subject};
}

void between_islands(Position& p, Findings& found) {
    found.add({.wall = p.touched_twice & p.free});
}

Grounds why_between_islands(Position& p, const Finding& step) {
    const CellSet islands = p.board().flood(p.board().grow(step.wall), p.clued);
    return {{clues_fact(p, islands)}, islands};
}

void island_exit(Position& p, Findings& found) {
    for (const Island& island : p.growing) {
        const CellSet exits = island.halo & p.free;
        if (exits.has_several() || !island.is_numbered) continue;
        if (!exits) throw Contradiction{"no-room", island.cells};
        if (!found.add({.open = exits, .subject = island.cells})) return;
    }
    for (const Stray& stray : p.strays) {
        const CellSet exits = stray.halo & p.free;
        if (exits.has_several()) continue;
        if (!exits) throw Contradiction{"no-clue", stray.cells};
        if (!found.add({.open = exits, .subject = stray.cells})) return;
    }
}

Grounds why_island_exit(Position& p, const Finding& step) {
    return {{clue_fact(p, step.subject), cells_fact("island", p, step.subject)},
            p.board().grow(step.subject)};
}

void no_pool(Position& p, Findings& found) {
    const Board& board = p.board();
    const CellSet pairs = p.wall & Board::left_of(p.wall);
    const CellSet by_pair = board.above(pairs) | board.below(pairs);
    const CellSet fourth = (by_pair & Board::left_of(p.wall)) | Board::right_of(by_pair & p.wall);
    if (fourth.meets(p.wall)) throw Contradiction{"pool", board.blocks_inside(p.wall).only_first()};
    found.add({.open = fourth & p.free});
}

Grounds why_no_pool(Position& p, const Finding& step) {
    const CellSet corner = p.board().blocks_inside(p.wall | step.open).only_first();
    const CellSet walls = p.board().block_cells(corner) - step.open;
    return {{cells_fact("others", p, walls)}, walls};
}

void wall_exit(Position& p, Findings& found) {
    const Board& board = p.board();
    CellSet unseen = p.exit_due | board.grow(p.free_at_exits - p.free, p.wall);
    CellSet due;
    while (unseen) {
        const CellSet piece = board.flood(unseen.only_first(), p.wall);
        unseen -= piece;
        const CellSet exits = board.grow(piece, p.free);
        if (exits.has_several()) continue;
        due |= piece;
        if (piece == p.wall) break;  // with no other piece to join, it need not grow
        if (!exits) throw Contradiction{"split-wall", piece};
        if (!found.add({.wall = exits, .subject = piece})) return;
    }
    p.exit_due = due;
    p.free_at_exits = p.free;
}

Grounds why_wall_exit(Position& p, const Finding& step) {
    const CellSet end = p.board().grow(step.wall, step.subject);
    return {{cells_fact("end", p, end)}, end | fence_to_rest(p, step.subject, p.wall, step.wall)};
}

void out_of_reach(Position& p, Findings& found) { found.add({.wall = beyond(p, p.survey())}); }

Grounds why_out_of_reach(Position& p, const Finding& step) {
    return {{}, nearest_clues(p, step.wall), p.board().grow(step.wall)};
}

void two_ways(Position& p, Findings& found) {
    for (const Island& island : p.growing) {
        if (island.spare != 1 || !island.is_numbered) continue;
        const CellSet exits = island.halo & p.free;
        if (exits.size() != 2) continue;
        const CellSet sideways = Board::left_of(exits) | Board::right_of(exits);
        const CellSet upright = p.board().above(exits) | p.board().below(exits);
        if (!found.add({.wall = sideways & upright & p.free, .subject = island.cells})) return;
    }
}

Grounds why_two_ways(Position& p, const Finding& step) {
    const CellSet halo = p.board().grow(step.subject);
    return {{clue_fact(p, step.subject), cells_fact("exits", p, halo & p.free)}, halo - p.free};
}

void wall_pocket(Position& p, Findings& found) {
    found.add({.open = p.wall_joining.cut_off(p, p.wall)});
}

Grounds why_wall_pocket(Position& p, const Finding& step) {
    return {{}, fence_to_rest(p, step.open, p.wall)};
}

void island_border(Position& p, Findings& found) {
    p.survey();
    for (const Island& island : p.growing) {
        if (!island.is_numbered || !p.border_due.contains(island.clue)) continue;
        const CellSet room = p.room(island);
        const CellSet beside = p.board().grow(room, p.free) - room;
        const auto work_out = [&] {
            return always_touched(p, {island.cells, island.spare, room}, beside);
        };
        const CellSet wall =
            beside ? p.memos->touched.get(work_out, island.cells, island.spare, room, beside)
                   : beside;
        if (!wall) p.border_due.remove(island.clue);
        if (!found.add({.wall = wall, .subject = island.cells})) return;
    }
}

void island_room(Position& p, Findings& found) {
    p.survey();
    for (const Island& island : p.growing) {
        if (!island.is_numbered || !p.room_due.contains(island.clue)) continue;
        const CellSet room = p.room(island);
        const auto work_out = [&] { return always_covered(p, {island.cells, island.spare, room}); };
        const CellSet open =
            p.memos->covered.get(work_out, island.cells, island.spare, room) & p.free;
        if (!open) p.room_due.remove(island.clue);
        if (!found.add({.open = open, .subject = island.cells})) return;
    }
}

Grounds why_hemmed_in(Position& p, const Finding& step) {
    return {{clue_fact(p, step.subject)}, step.subject, surroundings(p, step.subject)};
}

void wall_link(Position& p, Findings& found) {
    p.wall_joining.each_bottleneck(p, p.wall, [&](const CellSet& gate, const CellSet& behind) {
        return found.add({.wall = gate, .subject = behind});
    });
}

Grounds why_wall_link(Position& p, const Finding& step) {
    const CellSet smaller = smaller_of(step.subject, p.wall - step.subject);
    const CellSet side = p.board().flood(smaller.only_first(), (p.wall | p.free) - step.wall);
    return {{cells_fact("behind", p, side & smaller)}, fence_to_rest(p, side, p.wall, step.wall)};
}

// Asks `find` about the ways from a stray to an island that leave it the cells to hold the stray.
const CellSet& of_ways_between(const Position& p, const Island& island, const CellSet& stray,
                               const auto& find, Memos::Ways& memo) {
    const int length = island.spare - stray.size();
    const auto work_out = [&] { return find(p, stray, island.halo, length, island.reach); };
    return memo.get(work_out, stray, island.halo, length, island.reach);
}

void way_to_clue(Position& p, Findings& found) {
    for (int i = 0; i < std::ssize(p.strays); ++i) {
        const CellSet& stray = p.strays[i]->cells;
        CellSet needed = p.free;
        for (const int taker : p.takers(i)) {
            if (!needed) break;
            needed &= of_ways_between(p, p.growing[taker], stray, on_every_way, p.memos->needed);
        }
        if (!found.add({.open = needed, .subject = stray})) return;
    }
}

Grounds why_way_to_clue(Position& p, const Finding& step) {
    CellSet islands;
    for (int i = 0; i < std::ssize(p.strays); ++i) {
        if (p.strays[i]->cells != step.subject) continue;
        for (const int taker : p.takers(i)) islands |= p.growing[taker]->cells;
    }
    return {{clues_fact(p, islands), cells_fact("stray", p, step.subject)},
            islands | step.subject,
            p.board().grow(step.subject | step.open)};
}

void island_shapes(Position& p, Findings& found) {
    for (const auto& [island, duties, outlook] : p.prospects()) {
        const CellSet& cells = p.growing[island]->cells;
        if (!found.add({outlook.touched & p.free, outlook.covered & p.free, cells})) return;
    }
}

Grounds why_island_shapes(Position& p, const Finding& step) {
    const Prospect& prospect = *std::ranges::find_if(p.prospects(), [&](const Prospect& other) {
        return p.growing[other.island]->cells == step.subject;
    });
    Grounds grounds = grounds_of_duties(p, p.growing[prospect.island], prospect.duties);
    const std::optional<int> count = prospect.outlook.shapes;
    std::vector<Places> placements;
    for (const CellSet& shape : count ? p.shapes(prospect) : std::vector<CellSet>()) {
        placements.push_back(p.board().places(shape));
    }
    grounds.facts.push_back(count ? Fact{"shapes", *count} : Fact{"shapes", {}});
    grounds.facts.push_back({"placements", placements});
    return grounds;
}

void no_shape(Position& p, Findings& found) { found.add({.wall = beyond(p, p.coverable())}); }

// The islands that have these cells in reach, and what keeps each of them away.
Grounds hindered_from(Position& p, const CellSet& cells) {
    std::vector<Facts> hindered;
    CellSet support;
    for (const Prospect& prospect : p.prospects()) {
        const Island& island = p.growing[prospect.island];
        if (!island.reach.meets(cells)) continue;
        const Grounds duties = grounds_of_duties(p, island, prospect.duties);
        hindered.push_back(duties.facts);
        support |= duties.support;
    }
    return {{{"hindered", hindered}}, support, p.board().grow(cells | support)};
}

Grounds why_no_shape(Position& p, const Finding& step) {
    Grounds grounds = hindered_from(p, step.wall);
    if (!grounds.support) grounds.support = nearest_clues(p, step.wall);
    return grounds;
}

// Open cells are lost for one of three reasons: no island reaches them, none that does can hold
// their whole piece, or each is hindered.
Grounds why_no_clue(Position& p, CellSet cells) {
    const CellSet piece = p.piece_at(cells);
    Grounds grounds{{{"hindered", std::vector<Facts>()}}, {}, p.board().grow(cells)};
    try {
        if (p.survey().covers(cells)) grounds = hindered_from(p, cells);
    } catch (const Contradiction&) {
        cells = piece;
    }
    const Facts fault{{"fault", "no-clue"}, cells_fact("cells", p, cells), clues_fact(p, cells)};
    grounds.facts.insert(grounds.facts.begin(), fault.begin(), fault.end());
    grounds.support |= piece;
    return grounds;
}

// The cells beside an island that would join it to a stray, or might spoil a stray's ways.
CellSet in_the_way(Position& p) {
    const Board& board = p.board();
    CellSet suspects;
    for (int i = 0; i < std::ssize(p.strays); ++i) {
        const Stray& stray = p.strays[i];
        CellSet spoils_all = p.touched;
        for (const int taker : p.takers(i)) {
            const Island& island = p.growing[taker];
            const CellSet& way =
                of_ways_between(p, island, stray.cells, shortest_way, p.memos->ways);
            CellSet spoils = board.grow(way) - island.halo;
            const bool has_none_to_waste = way.size() == island.spare - stray.cells.size();
            if (has_none_to_waste) spoils |= island.halo - way;
            spoils_all &= spoils;
        }
        suspects |= spoils_all | stray.halo;
    }
    return suspects & p.touched & p.free;
}

// Opens a cell. What breaks, if a stray then has no island to join or an island too little room.
std::optional<Contradiction> opening_breaks(Position& trial, const CellSet& cell) {
    try {
        trial.decide({}, cell);
        trial.require_takers();
    } catch (const Contradiction& contradiction) {
        return contradiction;
    }
    for (const Island& island : trial.growing) {
        if (island.is_numbered && (island.reach - island.cells).size() < island.spare) {
            return Contradiction{"no-room", island.cells};
        }
    }
    return std::nullopt;
}

void blocked_way(Position& p, Findings& found) {
    for (const Cell suspect : in_the_way(p)) {
        const CellSet cell = CellSet::of(suspect);
        Position trial = p;
        if (opening_breaks(trial, cell) && !found.add({.wall = cell})) return;
    }
}

Grounds why_blocked_way(Position& p, const Finding& step) {
    Position trial = p;
    const auto contradiction = opening_breaks(trial, step.wall);
    if (!contradiction) throw std::logic_error("the cell blocks no way");
    const Grounds broken = trial.grounds_of(*contradiction);
    const CellSet support = (broken.support | trial.piece_at(step.wall)) - step.wall;
    return {{{"breaks", broken.facts}}, support, p.board().grow(support) | broken.surroundings};
}

void wall_count(Position& p, Findings& found) {
    if (!p.wall_size) return;
    const int missing = *p.wall_size - p.wall.size();
    if (missing < 0) throw Contradiction{p.wall ? "too-much-wall" : "too-much-land", p.wall};
    if (missing == 0) {
        found.add({.open = p.free});
    } else if (p.wall) {
        const CellSet exits = p.board().grow(p.wall, p.free);
        if (!exits) throw Contradiction{"too-little-wall", p.wall};
        if (!exits.has_several()) found.add({.wall = exits});
    }
}

Grounds why_wall_count(Position& p, const Finding& step) {
    const CellSet counted = step.wall ? p.board().grow(p.wall) : p.wall;
    return {{{"wall_size", p.wall_size.value_or(0)}}, counted ? counted : p.clues()};
}

using enum Tier;

constexpr auto kTechniques = std::to_array<Technique<Position>>({
    {{"island-complete", easy, 0}, 0, island_complete, why_island_complete, one_island},
    {{"between-islands", easy, 0}, 0, between_islands, why_between_islands, one_cell},
    {{"island-exit", easy, 0}, 0, island_exit, why_island_exit},
    {{"no-pool", easy, 0}, 0, no_pool, why_no_pool, one_cell},
    {{"wall-exit", easy, 0}, 1, wall_exit, why_wall_exit},
    {{"out-of-reach", easy, 1}, 2, out_of_reach, why_out_of_reach, one_piece},
    {{"two-ways", medium, 0.5}, 2, two_ways, why_two_ways},
    {{"wall-pocket", medium, 0.5}, 3, wall_pocket, why_wall_pocket, one_piece},
    {{"island-border", medium, 1}, 3, island_border, why_hemmed_in},
    {{"island-room", medium, 1.5}, 3, island_room, why_hemmed_in},
    {{"wall-link", medium, 1.5}, 3, wall_link, why_wall_link},
    {{"way-to-clue", medium, 4}, 4, way_to_clue, why_way_to_clue},
    {{"island-shapes", medium, 4}, 5, island_shapes, why_island_shapes},
    {{"no-shape", medium, 4}, 5, no_shape, why_no_shape, one_piece},
    {{"blocked-way", medium, 4}, 6, blocked_way, why_blocked_way},
    {{"wall-count", medium, 4}, 6, wall_count, why_wall_count},
});

}  // namespace
}  // namespace nurikabe

std::span<const Technique<NurikabePosition>> NurikabePosition::techniques() {
    return nurikabe::kTechniques;
}

Grounds NurikabePosition::grounds_of(const Contradiction& contradiction) {
    const auto& [fault, found] = contradiction;
    if (fault == "no-clue") return nurikabe::why_no_clue(*this, found);
    CellSet cells = found;
    if (fault == "pool") cells = board().block_cells(found);
    if (fault == "split-wall") cells = piece_at(smaller_of(found, wall - found));
    if (fault == "too-much-land") cells = clues();
    Grounds grounds{{{"fault", fault}, cells_fact("cells", *this, cells), clues_fact(*this, cells)},
                    cells};
    if (fault == "split-wall") grounds.support = fence_to_rest(*this, cells, wall);
    if (fault == "too-little-wall") grounds.support = board().grow(wall);
    if (fault == "no-room") grounds.surroundings = board().grow(cells);
    if (fault == "no-shape") {
        const auto is_it = [&](const Island& island) { return island.cells == cells; };
        const auto index = std::ranges::find_if(growing, is_it) - growing.begin();
        const Duties own = duties(static_cast<int>(index), lone_blocks());
        const Grounds more = nurikabe::grounds_of_duties(*this, growing[index], own);
        grounds.facts.insert(grounds.facts.end(), more.facts.begin() + 1, more.facts.end());
        return {grounds.facts, more.support, more.surroundings};
    }
    return grounds;
}

}  // namespace nurikave::deduction::inline SIZED
