// The rules of Cave.
#include <algorithm>
#include <numeric>
#include <utility>

#include "learning/model.hpp"
#include "learning/propagators/connected.hpp"
#include "learning/propagators/sum.hpp"

namespace nurikave::learning {
namespace {

// How many cells a clue sees in one direction. Beyond its number they need no counting.
Unary add_arm(Model& model, const Clue& clue, int step) {
    Engine& engine = model.engine;
    const Cell start = model.grid.at(clue);
    int most = 0;
    for (Cell cell = start + step; most < clue.number; cell += step, ++most) {
        if (!model.grid.is_inside(cell) || engine.is_true(model.wall[cell])) break;
    }
    const Unary arm{engine.add_variables(most), most};
    for (int length = 1; length <= most; ++length) {
        const Literal sees = arm.at_least(length), sees_before = arm.at_least(length - 1);
        const Literal wall = model.wall[start + length * step];
        model.name(sees, "sees", start, start + length * step);
        engine.require({~sees, sees_before});
        engine.require({~sees, ~wall});
        engine.require({sees, ~sees_before, wall});
        model.solver.branch_on(~sees);
    }
    return arm;
}

void forbid_checkerboards(Model& model) {
    const Literals& wall = model.wall;
    for (const Cell cell : model.grid.cells) {
        const Cell below = cell + model.grid.width;
        if (!model.grid.is_inside(below + 1)) continue;
        model.engine.require({wall[cell], ~wall[cell + 1], ~wall[below], wall[below + 1]});
        model.engine.require({~wall[cell], wall[cell + 1], wall[below], ~wall[below + 1]});
    }
}

void connect_cave_and_wall(Model& model) {
    Literals open(model.grid.size, kFalse), wall(model.grid.size, kTrue);
    for (const Cell cell : model.grid.cells) {
        wall[cell] = model.wall[cell];
        open[cell] = ~model.wall[cell];
    }
    model.engine.require(open);
    model.engine.add<Connected>(model.grid, open);
    model.engine.add<Connected>(model.grid, wall);
}

}  // namespace

void state_cave(Model& model, Watch& watch) {
    const std::vector<Clue>& clues = model.problem.puzzle.clues;
    forbid_checkerboards(model);
    // Small clues soon give walls, and an arm that ends at one needs fewer variables.
    std::vector<std::size_t> order(clues.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](auto index) { return std::pair(clues[index].number, index); });
    for (const std::size_t index : order) {
        const Clue& clue = clues[index];
        if (clue.number == kUnknown) continue;
        watch.tick();
        std::array<Unary, Sum::kTerms> arms{};
        std::ranges::transform(model.grid.sides(), arms.begin(),
                               [&](int step) { return add_arm(model, clue, step); });
        model.engine.add<Sum>(arms, clue.number - 1, model.kept[index]);
        if (!model.engine.propagate()) {
            model.engine.refute();
            return;
        }
    }
    connect_cave_and_wall(model);
}

}  // namespace nurikave::learning
