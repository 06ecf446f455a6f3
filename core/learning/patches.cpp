#include "learning/patches.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "learning/unary.hpp"

namespace nurikave::learning {
namespace {

void sort_along_longer_side(std::span<Counted> cells, int width) {
    const auto by_row = [&](Counted each) { return std::pair(each.cell / width, each.cell); };
    const auto by_col = [&](Counted each) { return std::pair(each.cell % width, each.cell); };
    const auto extent = [&](const auto& key) {
        const auto [first, last] = std::ranges::minmax(cells, {}, key);
        return key(last).first - key(first).first;
    };
    if (extent(by_row) > extent(by_col)) {
        std::ranges::sort(cells, {}, by_row);
    } else {
        std::ranges::sort(cells, {}, by_col);
    }
}

Unary count_of(Model& model, std::span<Counted> cells, int most) {
    if (cells.size() <= 1) return cells.empty() ? Unary{kFalse, 0} : Unary{cells[0].literal, 1};
    sort_along_longer_side(cells, model.grid.width);
    const Unary one = count_of(model, cells.first(cells.size() / 2), most);
    const Unary other = count_of(model, cells.subspan(cells.size() / 2), most);
    most = std::min(most, one.most + other.most);
    const Unary sum{model.engine.add_variables(most), most};
    for (int value = 1; value <= most; ++value) model.solver.branch_on(~sum.at_least(value));
    for (int a = 0; a <= one.most; ++a) {
        for (int b = 0; b <= other.most && a + b <= most + 1; ++b) {
            model.engine.require({~one.at_least(a), ~other.at_least(b), sum.at_least(a + b)});
            model.engine.require({~one.at_most(a), ~other.at_most(b), sum.at_most(a + b)});
        }
    }
    return sum;
}

}  // namespace

void count_by_patches(Model& model, std::vector<Counted> cells, int total, Literal condition) {
    Engine& engine = model.engine;
    for (const Counted& each : cells) total -= engine.is_true(each.literal) ? 1 : 0;
    std::erase_if(cells, [&](Counted each) { return !engine.is_free(each.literal); });
    if (total < 0) return engine.refute();
    const Unary count = count_of(model, cells, total);
    engine.require({count.at_most(total)});
    engine.require({~condition, count.at_least(total)});
}

}  // namespace nurikave::learning
