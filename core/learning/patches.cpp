#include "learning/patches.hpp"

#include <algorithm>
#include <span>
#include <utility>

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

void sort_into_patches(std::span<Counted> cells, int width) {
    if (cells.size() <= 2) return;
    sort_along_longer_side(cells, width);
    sort_into_patches(cells.first(cells.size() / 2), width);
    sort_into_patches(cells.subspan(cells.size() / 2), width);
}

}  // namespace

Unary add_up(Model& model, std::span<const Unary> terms, int cap) {
    if (terms.size() <= 1) return terms.empty() ? Unary{kFalse, 0} : terms[0];
    const Unary one = add_up(model, terms.first(terms.size() / 2), cap);
    const Unary other = add_up(model, terms.subspan(terms.size() / 2), cap);
    const int most = std::min(cap, one.most + other.most);
    const Unary sum{model.engine.add_variables(most), most};
    for (int value = 1; value <= most; ++value) model.solver.branch_on(~sum.at_least(value));
    for (int a = 0; a <= one.most; ++a) {
        for (int b = 0; b <= other.most && a + b <= most; ++b) {
            model.engine.require({~one.at_least(a), ~other.at_least(b), sum.at_least(a + b)});
            model.engine.require({~one.at_most(a), ~other.at_most(b), sum.at_most(a + b)});
        }
    }
    return sum;
}

void count_by_patches(Model& model, std::vector<Counted> cells, int total, Literal condition) {
    Engine& engine = model.engine;
    for (const Counted& each : cells) total -= engine.is_true(each.literal) ? 1 : 0;
    std::erase_if(cells, [&](Counted each) { return !engine.is_free(each.literal); });
    if (total < 0) {
        engine.refute();
        return;
    }
    sort_into_patches(cells, model.grid.width);
    std::vector<Unary> terms;
    terms.reserve(cells.size());
    for (const Counted& each : cells) terms.push_back({each.literal, 1});
    const Unary count = add_up(model, terms, total + 1);
    engine.require({count.at_most(total)});
    engine.require({~condition, count.at_least(total)});
}

}  // namespace nurikave::learning
