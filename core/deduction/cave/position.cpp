#include "deduction/cave/position.hpp"

#include <algorithm>
#include <array>

namespace nurikave::deduction::inline SIZED {

CellSet in_sight(const Board& board, Cell clue, const CellSet& through) {
    CellSet seen = CellSet::of(clue);
    for (const int step : board.directions()) {
        for (int far = through.run_after(clue, step); far > 0; --far) {
            seen.add(clue + far * step);
        }
    }
    return seen;
}

CavePosition::CavePosition(const Givens& givens)
    : Position(givens),
      wall_joining(board(), "sealed-wall", Joining::To::edge),
      cave_joining(board(), "split-cave", Joining::To::each_other),
      free_when_seen_(board().all) {
    for (const Cell clue : clues()) {
        if (givens.numbers[clue] != kUnknown) unfinished_.add(clue);
    }
}

const std::vector<Shared<Sight>>& CavePosition::sights() {
    if (free_when_seen_ == free) return sights_;
    for (const Cell clue : clues_in_sight_of(free_when_seen_ - free)) {
        const Sight sight = look(clue);
        const auto old = std::ranges::find_if(sights_, [&](auto& s) { return s->clue == clue; });
        if (!(sight.ends | sight.needed)) {
            if (old != sights_.end()) sights_.erase(old);
            if (sight.is_complete) unfinished_.remove(clue);
        } else if (old == sights_.end()) {
            sights_.emplace_back(sight);
        } else {
            *old = Shared<Sight>(sight);
        }
    }
    free_when_seen_ = free;
    return sights_;
}

CellSet CavePosition::clues_in_sight_of(const CellSet& cells) const {
    const CellSet clear = free | open;
    CellSet across = cells, upright = cells;
    while (true) {
        const CellSet wider = ((Board::left_of(across) | Board::right_of(across)) & clear) - across;
        const CellSet taller =
            ((board().above(upright) | board().below(upright)) & clear) - upright;
        if (!(wider | taller)) return (across | upright) & unfinished_;
        across |= wider;
        upright |= taller;
    }
}

Sight CavePosition::look(Cell clue) const {
    tick();
    struct Line {
        int step, seen, possible;
    };
    const CellSet clear = free | open;
    std::array<Line, 4> lines{};
    int missing = givens().numbers[clue] - 1, slack = -missing;
    for (int i = 0; const int step : board().directions()) {
        const int seen = open.run_after(clue, step);
        const int possible = seen + clear.run_after(clue + seen * step, step);
        lines[i++] = {step, seen, possible};
        missing -= seen;
        slack += possible;
    }
    if (missing < 0) throw Contradiction{"sees-too-much", CellSet::of(clue)};
    if (slack < 0) throw Contradiction{"sees-too-little", CellSet::of(clue)};

    Sight sight{.clue = clue, .is_complete = missing == 0};
    for (const auto& [step, seen, possible] : lines) {
        const Cell next = clue + (seen + 1) * step;
        if (possible - seen > missing && open.run_after(next, step) >= missing) {
            sight.ends.add(next);
        }
        for (int far = seen + 1; far <= possible - slack; ++far)
            sight.needed.add(clue + far * step);
    }
    sight.needed &= free;
    return sight;
}

}  // namespace nurikave::deduction::inline SIZED
