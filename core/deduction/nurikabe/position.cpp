#include "deduction/nurikabe/position.hpp"

#include <algorithm>

namespace nurikave::deduction::inline SIZED {

NurikabePosition::NurikabePosition(const Givens& givens, Memos& memos)
    : Position(givens),
      memos(&memos),
      wall_size(board().area()),
      free_at_exits(board().all),
      wall_joining(board(), "split-wall", Joining::To::each_other),
      stale_(board().all) {
    for (const Cell clue : clues()) {
        if (givens.numbers[clue] == kUnknown) wall_size.reset();
        if (wall_size) *wall_size -= givens.numbers[clue];
    }
}

void NurikabePosition::decide(const CellSet& new_wall, const CellSet& new_open) {
    fill(new_wall, new_open);
    analysis_.forget();
    stale_ |= new_wall;
    if (!new_open) return;
    stale_ |= board().grow(new_open);
    std::erase_if(strays, [&](const Stray& stray) { return stray.halo.meets(new_open); });
    for (CellSet unplaced = new_open; unplaced;) {
        const CellSet piece = board().flood(unplaced.only_first(), open);
        unplaced -= piece;
        if (piece.meets(clues())) {
            enlarge(piece);
        } else {
            strays.emplace_back(Stray{piece, board().grow(piece)});
        }
    }
}

void NurikabePosition::enlarge(const CellSet& cells) {
    if ((cells & clues()).has_several()) throw Contradiction{"two-clues", cells};
    const Cell clue = (cells & clues()).first();
    const bool is_numbered = givens().numbers[clue] != kUnknown;
    const int spare = (is_numbered ? givens().numbers[clue] : board().area() + 1) - cells.size();
    if (spare < 0) throw Contradiction{"too-large", cells};

    const Island island{clue, is_numbered, spare, cells, board().grow(cells), board().all};
    const auto before = std::ranges::find_if(growing, [&](auto& old) { return old->clue == clue; });
    const bool is_new = before == growing.end();
    const CellSet newly_touched = is_new ? island.halo : island.halo - (*before)->halo;
    touched_twice |= newly_touched & touched;
    touched |= newly_touched;
    stale_ |= newly_touched;
    clued |= cells;
    if (spare == 0) {
        complete |= cells;
        if (!is_new) growing.erase(before);
    } else if (is_new) {
        growing.emplace_back(island);
    } else {
        *before = Shared<Island>(island);
    }
}

const CellSet& NurikabePosition::survey() {
    if (!stale_) return reached_;
    const CellSet usable = (free | open) - touched_twice, untouched = usable - touched;
    reached_ = {};
    for (auto& island : growing) {
        if (island->reach.meets(stale_)) {
            tick();
            island.edit().reach =
                spread(board(), island->halo & usable, untouched, island->spare - 1);
            room_due.add(island->clue);
            border_due.add(island->clue);
        }
        reached_ |= island->reach;
    }
    stale_ = {};
    return reached_;
}

CellSet NurikabePosition::room(const Island& island) const {
    const CellSet foreign = board().grow(island.reach, open) - clued - island.reach;
    return foreign ? island.reach - board().grow(foreign) : island.reach;
}

const Island& NurikabePosition::island_with(const CellSet& cells) const {
    return *std::ranges::find_if(growing, [&](auto& island) { return island->cells == cells; });
}

// Whether it has the cells to get to a stray and then to hold all of it.
bool NurikabePosition::can_take(const Island& island, const CellSet& stray) const {
    if (!island.reach.meets(stray)) return false;
    if (!stray.has_several()) return true;
    CellSet reached = stray & island.reach;
    for (int steps = island.spare - stray.size(); steps > 0; --steps) {
        reached = board().grow(reached, island.reach);
        if (reached.meets(island.halo)) return true;
    }
    return false;
}

void NurikabePosition::require_takers() {
    survey();
    for (const Stray& stray : strays) {
        tick();
        const auto takes_it = [&](const Island& island) { return can_take(island, stray.cells); };
        if (std::ranges::none_of(growing, takes_it)) throw Contradiction{"no-clue", stray.cells};
    }
}

void NurikabePosition::list_takers() {
    if (analysis_.has_takers) return;
    survey();
    analysis_.takers.clear();
    analysis_.takers_ends.clear();
    for (const Stray& stray : strays) {
        tick();
        const auto before = analysis_.takers.size();
        for (int i = 0; i < std::ssize(growing); ++i) {
            if (can_take(growing[i], stray.cells)) analysis_.takers.push_back(i);
        }
        if (analysis_.takers.size() == before) throw Contradiction{"no-clue", stray.cells};
        analysis_.takers_ends.push_back(static_cast<int>(analysis_.takers.size()));
    }
    analysis_.has_takers = true;
}

std::span<const int> NurikabePosition::takers(int stray) {
    list_takers();
    const int start = stray == 0 ? 0 : analysis_.takers_ends[stray - 1];
    return std::span(analysis_.takers).subspan(start, analysis_.takers_ends[stray] - start);
}

const std::vector<Prospect>& NurikabePosition::prospects() {
    if (analysis_.has_prospects) return analysis_.prospects;
    list_takers();
    const CellSet blocks = lone_blocks();
    const CellSet constraining = board().grow(open - clued) | board().block_cells(blocks);
    analysis_.prospects.clear();
    analysis_.coverable = {};
    for (int i = 0; i < std::ssize(growing); ++i) {
        const Island& island = growing[i];
        if (!island.reach.meets(constraining)) {
            analysis_.coverable |= island.reach;
            continue;
        }
        const Duties own = duties(i, blocks);
        const CellSet takeable = takeable_by(i);
        const Growth growth = growth_of(island, takeable);
        const Outlook& outlook = memos->outlooks.get(
            [&] { return outlook_of(*this, growth, island.is_numbered, takeable, own); },
            island.cells, island.spare, island.is_numbered, growth.room, takeable, own.strays,
            own.blocks);
        if (!outlook.possible.meets(island.cells)) throw Contradiction{"no-shape", island.cells};
        analysis_.prospects.push_back({i, own, outlook});
        analysis_.coverable |= outlook.possible;
    }
    analysis_.has_prospects = true;
    return analysis_.prospects;
}

Duties NurikabePosition::duties(int island, const CellSet& lone_blocks) {
    Duties found{.blocks = lone_blocks & board().blocks_meeting(growing[island]->reach)};
    for (int stray = 0; stray < std::ssize(strays); ++stray) {
        const auto islands = takers(stray);
        if (islands.size() == 1 && islands[0] == island) found.strays |= strays[stray]->cells;
    }
    return found;
}

CellSet NurikabePosition::takeable_by(int island) {
    CellSet found;
    for (int stray = 0; stray < std::ssize(strays); ++stray) {
        const auto islands = takers(stray);
        if (std::ranges::find(islands, island) != islands.end()) found |= strays[stray]->cells;
    }
    return found;
}

// It must keep away from the strays that it cannot take.
Growth NurikabePosition::growth_of(const Island& island, const CellSet& takeable) const {
    const CellSet foreign = board().grow(island.reach, open - clued) - takeable;
    return {island.cells, island.spare, island.reach - board().grow(foreign)};
}

std::vector<CellSet> NurikabePosition::shapes(const Prospect& prospect) {
    const CellSet takeable = takeable_by(prospect.island);
    return shapes_of(board(), growth_of(growing[prospect.island], takeable), takeable,
                     prospect.duties);
}

bool NurikabePosition::shows(const Contradiction& contradiction) {
    const auto& [fault, cells] = contradiction;
    if (!survey().covers(cells)) return fault == "no-clue";
    if (fault == "no-room") {
        const Island& island = island_with(cells);
        return (room(island) - cells).size() < island.spare;
    }
    try {
        return !coverable().covers(cells) && fault == "no-clue";
    } catch (const Contradiction& other) {
        return other.fault == fault && other.cells.meets(cells);
    }
}

const CellSet& NurikabePosition::coverable() {
    prospects();
    return analysis_.coverable;
}

// The blocks with two walls and no open cell that only one island reaches.
CellSet NurikabePosition::lone_blocks() const {
    const CellSet either = wall | Board::left_of(wall), both = wall & Board::left_of(wall);
    const CellSet two_walls = both | board().above(both) | (either & board().above(either));
    const CellSet blocks = board().blocks_inside(wall | free) & two_walls;
    const CellSet in_blocks = board().block_cells(blocks);
    CellSet once, twice;
    for (const Island& island : growing) {
        if (!island.reach.meets(in_blocks)) continue;
        const CellSet met = board().blocks_meeting(island.reach);
        twice |= once & met;
        once |= met;
    }
    return (blocks & once) - twice;
}

}  // namespace nurikave::deduction::inline SIZED
