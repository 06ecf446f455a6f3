// No way over open cells joins two ? clues.
#pragma once

#include <utility>
#include <vector>

#include "learning/engine.hpp"
#include "learning/grid.hpp"

namespace nurikave::learning {

class Apart final : public Propagator {
public:
    // `has_clue` is true for a cell that holds such a clue, and implies that the cell is open.
    Apart(Engine& engine, const Grid& grid, const Literals& wall, Literals has_clue)
        : engine_(engine),
          grid_(grid),
          wall_(wall),
          has_clue_(std::move(has_clue)),
          clues_(grid.size, kNoCell),
          parents_(grid.size) {
        for (const Cell cell : grid.cells) {
            engine.listen(~wall[cell], *this, 2 * cell);
            if (has_clue_[cell] != kFalse) engine.listen(has_clue_[cell], *this, 2 * cell + 1);
        }
    }

    bool notice(int cue) override {
        const Cell cell = cue / 2;
        if (cue % 2 == 1) {
            if (clues_[cell] == kNoCell) return spread(cell, cell);
            return engine_.imply(~has_clue_[cell], *this, {cell, kNoCell});
        }
        if (clues_[cell] != kNoCell || has_clue_[cell] == kTrue) return true;
        for (const int step : grid_.sides()) {
            if (clues_[cell + step] != kNoCell) return spread(cell, cell + step);
        }
        return true;
    }

    // The ways from one or two cells back to their clues.
    void explain(Literal /*implied*/, Note note, int /*time*/, Literals& causes) override {
        for (Cell cell : {note.first, note.second}) {
            if (cell == kNoCell) continue;
            for (; parents_[cell] != cell; cell = parents_[cell]) causes.push_back(~wall_[cell]);
            causes.push_back(has_clue_[cell]);
        }
    }

private:
    // Gives the parent's clue to a cell, and to all open cells that are joined to it.
    bool spread(Cell first, Cell parent) {
        queue_.clear();
        adopt(first, parent);
        for (std::size_t head = 0; head < queue_.size();) {
            const Cell cell = queue_[head++];
            for (const int step : grid_.sides()) {
                const Cell next = cell + step;
                if (!grid_.is_inside(next) || clues_[next] == clues_[cell]) continue;
                if (clues_[next] != kNoCell) return engine_.imply(kFalse, *this, {cell, next});
                if (engine_.is_false(wall_[next])) adopt(next, cell);
                if (engine_.is_free(wall_[next])) separate(next, cell);
            }
        }
        return true;
    }

    void adopt(Cell cell, Cell parent) {
        engine_.set(clues_[cell], cell == parent ? cell : clues_[parent]);
        parents_[cell] = parent;
        queue_.push_back(cell);
    }

    // A cell between the islands of two clues is wall.
    void separate(Cell cell, Cell beside) {
        for (const int step : grid_.sides()) {
            const Cell clue = clues_[cell + step];
            if (clue == kNoCell || clue == clues_[beside]) continue;
            engine_.imply(wall_[cell], *this, {beside, cell + step});
        }
    }

    Engine& engine_;
    const Grid& grid_;
    const Literals& wall_;
    Literals has_clue_;
    Cells clues_;  // the clue that each cell is joined to
    Cells parents_;
    Cells queue_;
};

}  // namespace nurikave::learning
