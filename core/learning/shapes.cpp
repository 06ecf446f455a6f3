#include "learning/shapes.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "learning/tuning.hpp"

namespace nurikave::learning {
namespace {

using Shape = std::vector<int>;  // indices of the island's cells
using ShapeSet = std::uint64_t;  // a bit for each

// Each cell beside a shape is either taken or passed over for good, so no shape comes up twice.
class ShapeList {
public:
    ShapeList(const Engine& engine, const Island& island)
        : engine_(engine), island_(island), is_offered_(island.count() + 1) {
        is_offered_[0] = true;
        extend(0);
    }

    bool is_whole() const { return steps_ <= kMostShapeSteps && std::ssize(shapes) <= kMostShapes; }

    std::vector<Shape> shapes;

private:
    void extend(std::size_t first) {
        if (std::ssize(shape_) == island_.size) {
            shapes.push_back(shape_);
            return;
        }
        const std::size_t end = offers_.size();
        for (std::size_t offer = first; offer < end && is_whole(); ++offer) {
            ++steps_;
            const int index = offers_[offer];
            shape_.push_back(index);
            for (const int next : island_.neighbours[index]) {
                if (is_offered_[next] || engine_.is_false(island_.owns(next))) continue;
                is_offered_[next] = true;
                offers_.push_back(next);
            }
            extend(offer + 1);
            for (; offers_.size() > end; offers_.pop_back()) is_offered_[offers_.back()] = false;
            shape_.pop_back();
            if (engine_.is_true(island_.owns(index))) break;
        }
    }

    const Engine& engine_;
    const Island& island_;
    Shape shape_;
    std::vector<int> offers_{0};
    std::vector<bool> is_offered_;
    int steps_ = 0;
};

// For each cell that is not yet wall and lies beside some of the shapes, those shapes.
std::vector<std::pair<Cell, ShapeSet>> borders_of(const Model& model, const Island& island,
                                                  const std::vector<ShapeSet>& holding) {
    std::vector<std::pair<Cell, ShapeSet>> borders;
    for (int index = 0; index < island.count(); ++index) {
        for (int side = 0; side < 4; ++side) {
            const Cell next = island.cells[index] + model.grid.sides()[side];
            const ShapeSet shapes = holding[index] & ~holding[island.neighbours[index][side]];
            if (shapes == 0 || !model.grid.is_inside(next)) continue;
            if (model.engine.is_true(model.wall[next])) continue;
            auto border = std::ranges::find(borders, next, &std::pair<Cell, ShapeSet>::first);
            if (border == borders.end()) border = borders.emplace(border, next, 0);
            border->second |= shapes;
        }
    }
    return borders;
}

// A variable for each shape, which says that the island takes it.
class Choice {
public:
    Choice(Model& model, const Island& island, int count)
        : engine_(model.engine),
          exists_(island.owns(0)),
          first_(engine_.add_variables(count)),
          count_(count) {
        for (int shape = 0; shape < count; ++shape) model.solver.branch_on(~takes(shape));
        require_one_of(~ShapeSet{0}, kFalse);
    }

    // The literal holds if the island takes any of these shapes.
    void require_with(ShapeSet shapes, Literal literal) {
        if (engine_.is_true(literal)) return;
        for (int shape = 0; shape < count_; ++shape) {
            if ((shapes >> shape & 1) != 0) engine_.require({~takes(shape), literal});
        }
        require_one_of(~shapes, literal);
    }

    void require_one_of(ShapeSet shapes, Literal unless) {
        clause_ = {unless, ~exists_};
        for (int shape = 0; shape < count_; ++shape) {
            if ((shapes >> shape & 1) != 0) clause_.push_back(takes(shape));
        }
        engine_.require(clause_);
    }

private:
    Literal takes(int shape) const { return Literal::of(first_.variable() + shape); }

    Engine& engine_;
    Literal exists_;
    Literal first_;
    int count_;
    Literals clause_;
};

}  // namespace

bool state_shapes(Model& model, const Island& island) {
    int held = 0;
    for (int index = 0; index < island.count(); ++index) {
        held += model.engine.is_true(island.owns(index)) ? 1 : 0;
    }
    if (held == island.size) return true;
    const ShapeList list(model.engine, island);
    if (!list.is_whole()) return false;
    const int count = static_cast<int>(list.shapes.size());
    std::vector<ShapeSet> holding(island.count() + 1);
    for (int shape = 0; shape < count; ++shape) {
        for (const int index : list.shapes[shape]) holding[index] |= ShapeSet{1} << shape;
    }
    Choice choice(model, island, count);
    for (int index = 1; index < island.count(); ++index) {
        if (model.engine.is_false(island.owns(index))) continue;
        choice.require_one_of(holding[index], ~island.owns(index));
        if (holding[index] != 0) choice.require_with(holding[index], island.owns(index));
    }
    for (const auto& [cell, shapes] : borders_of(model, island, holding)) {
        choice.require_with(shapes, model.wall[cell]);
    }
    return true;
}

}  // namespace nurikave::learning
