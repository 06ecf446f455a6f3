#include "search/cave.hpp"

#include <algorithm>

namespace nurikave::search::inline SIZED {

CaveState::CaveState(Context& context, const std::vector<Clue>& clues) : context_(&context) {
    const Grid& grid = context.grid;
    for (const auto& [row, col, number] : clues) {
        land.put(grid.square_at(row, col));
        if (number == kUnknown) continue;
        const Arm right{1, 0, grid.cols - 1 - col}, down{grid.pitch, 0, grid.rows - 1 - row};
        const std::array to_rim{right, down, Arm{-1, 0, col}, Arm{-grid.pitch, 0, row}};
        clues_.push_back({grid.square_at(row, col), number - 1, to_rim, grid.squares});
    }
}

bool CaveState::assume(const Shading& more) {
    const Grid& grid = context_->grid;
    ++context_->tries;
    wall |= more.wall;
    land |= more.land;
    while (true) {
        const Squares decided = wall | land;
        if (overlap(wall, land) || !count_sights()) return false;
        // Cave and wall cannot cross at a corner: one of them would be cut off.
        wall |= grid.quad_ends(wall, land);
        land |= grid.quad_ends(land, wall);
        if (overlap(wall, land)) return false;
        if (!includes(decided, wall | land)) continue;
        if (!keep_connected()) return false;
        if (includes(decided, wall | land)) return true;
    }
}

bool CaveState::count_sights() {
    context_->spend(40 + static_cast<int>(clues_.size()));
    for (SightLines& sight : clues_) {
        const bool has_news = overlap(sight.watched, wall) || overlap(sight.watched, land);
        if (has_news && !narrow(sight)) return false;
    }
    std::erase_if(clues_, [](const SightLines& sight) { return !sight.watched.any(); });
    return true;
}

// Narrows a clue's arms to the lengths that can add up, and marks what those have in common.
bool CaveState::narrow(SightLines& sight) {
    context_->work += 60;
    const Square clue = sight.square;
    Arm all{};
    for (Arm& arm : sight.arms) {
        const int longest = std::min(arm.most, sight.others);
        arm.most = arm.least;
        while (arm.most < longest && !wall.has(clue + (arm.most + 1) * arm.step)) ++arm.most;
        all.least += arm.least;
        all.most += arm.most;
    }
    for (int slack = -1; slack != all.most - all.least;) {
        slack = all.most - all.least;
        for (Arm& arm : sight.arms) {
            const int rest_least = all.least - arm.least, rest_most = all.most - arm.most;
            if (!fit(arm, clue, sight.others - rest_most, sight.others - rest_least)) return false;
            all.least = rest_least + arm.least;
            all.most = rest_most + arm.most;
        }
    }
    Squares ends, watched;
    for (const auto& [step, least, most] : sight.arms) {
        for (int far = least + 1; far <= most + 1; ++far) {
            if (!context_->grid.squares.has(clue + far * step)) break;
            (least == most ? ends : watched).put(clue + far * step);
        }
    }
    wall |= ends;
    sight.watched = watched - wall - land;
    return true;
}

// Keeps an arm within these lengths. It cannot end just before land.
bool CaveState::fit(Arm& arm, Square clue, int least, int most) {
    least = std::max(least, arm.least);
    most = std::min(most, arm.most);
    while (least <= most && land.has(clue + (least + 1) * arm.step)) ++least;
    while (least < most && land.has(clue + (most + 1) * arm.step)) --most;
    if (least > most) return false;
    for (; arm.least < least; ++arm.least) land.put(clue + (arm.least + 1) * arm.step);
    arm.most = most;
    return true;
}

bool CaveState::keep_connected() {
    const Grid& grid = context_->grid;
    context_->spend(200);
    land = grid.squares - grid.connected(grid.rim, grid.squares - land);
    if (land.any()) {
        wall |= grid.squares - grid.connected(Squares::just(land.lowest()), grid.squares - wall);
    }
    return !overlap(wall, land) && !includes(wall, grid.squares);
}

Square CaveState::branch_square() const {
    const Grid& grid = context_->grid;
    if (clues_.empty()) {
        const Squares undecided = context_->undecided(*this), beside = grid.spread(land, undecided);
        return (beside.any() ? beside : undecided).lowest();
    }
    const auto doubt = [](const Arm& arm) { return arm.most - arm.least; };
    const SightLines& tightest =
        *std::ranges::min_element(clues_, {}, [&](const SightLines& sight) {
            int sum = 0;
            for (const Arm& arm : sight.arms) sum += doubt(arm);
            return sum;
        });
    const Arm arm = std::ranges::max(tightest.arms, {}, doubt);
    return tightest.square + (arm.least + 1) * arm.step;
}

}  // namespace nurikave::search::inline SIZED
