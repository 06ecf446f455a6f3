#include "search/cave.hpp"

#include <algorithm>

namespace nurikave::search::inline SIZED {

CaveState::CaveState(Context& context, const std::vector<Clue>& clues) : context_(&context) {
    const Grid& grid = context.grid;
    for (const auto& [row, col, number] : clues) {
        land.put(grid.square_at(row, col));
        if (number == kUnknown) continue;
        const std::array<Arm, 4> to_rim{
            {{0, grid.cols - 1 - col}, {0, grid.rows - 1 - row}, {0, col}, {0, row}}};
        lookouts_.push_back({grid.square_at(row, col), number - 1, to_rim, grid.squares});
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
    context_->spend(40 + static_cast<int>(lookouts_.size()));
    for (Lookout& lookout : lookouts_) {
        const bool has_news = overlap(lookout.watched, wall) || overlap(lookout.watched, land);
        if (has_news && !narrow(lookout)) return false;
    }
    std::erase_if(lookouts_, [](const Lookout& lookout) { return !lookout.watched.any(); });
    return true;
}

// Narrows a clue's arms to the lengths that can add up, and marks what those have in common.
bool CaveState::narrow(Lookout& lookout) {
    context_->work += 60;
    const auto steps = context_->grid.steps();
    const auto at = [&](int way, int distance) { return lookout.square + distance * steps[way]; };
    int least = 0, most = 0;
    for (int way = 0; Arm& arm : lookout.arms) {
        int clear = arm.least;
        while (clear < std::min(arm.most, lookout.others) && !wall.has(at(way, clear + 1))) ++clear;
        arm.most = clear;
        least += arm.least;
        most += arm.most;
        ++way;
    }
    for (bool has_narrowed = true; has_narrowed;) {
        has_narrowed = false;
        for (int way = 0; Arm& arm : lookout.arms) {
            Arm fit{std::max(arm.least, lookout.others - (most - arm.most)),
                    std::min(arm.most, lookout.others - (least - arm.least))};
            // An arm cannot end just before land.
            while (fit.least <= fit.most && land.has(at(way, fit.least + 1))) ++fit.least;
            while (fit.least < fit.most && land.has(at(way, fit.most + 1))) --fit.most;
            if (fit.least > fit.most) return false;
            for (int far = arm.least + 1; far <= fit.least; ++far) land.put(at(way, far));
            has_narrowed |= fit.least != arm.least || fit.most != arm.most;
            least += fit.least - arm.least;
            most += fit.most - arm.most;
            arm = fit;
            ++way;
        }
    }
    lookout.watched = {};
    for (int way = 0; const Arm& arm : lookout.arms) {
        for (int far = arm.least + 1; far <= arm.most + 1; ++far) {
            if (!context_->grid.squares.has(at(way, far))) break;
            (arm.least == arm.most ? wall : lookout.watched).put(at(way, far));
        }
        ++way;
    }
    lookout.watched -= wall | land;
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
    if (lookouts_.empty()) {
        const Squares undecided = context_->undecided(*this), beside = grid.spread(land, undecided);
        return (beside.any() ? beside : undecided).lowest();
    }
    const auto doubt = [](const Arm& arm) { return arm.most - arm.least; };
    const Lookout& tightest = *std::ranges::min_element(lookouts_, {}, [&](const Lookout& lookout) {
        int sum = 0;
        for (const Arm& arm : lookout.arms) sum += doubt(arm);
        return sum;
    });
    const auto* arm = std::ranges::max_element(tightest.arms, {}, doubt);
    return tightest.square + (arm->least + 1) * grid.steps()[arm - tightest.arms.data()];
}

}  // namespace nurikave::search::inline SIZED
