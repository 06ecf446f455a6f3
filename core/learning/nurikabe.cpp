// The rules of Nurikabe.
#include <algorithm>
#include <memory>
#include <utility>

#include "learning/island.hpp"
#include "learning/model.hpp"
#include "learning/patches.hpp"
#include "learning/propagators/apart.hpp"
#include "learning/propagators/at_most.hpp"
#include "learning/propagators/bottlenecks.hpp"
#include "learning/propagators/connected.hpp"
#include "learning/propagators/ownership.hpp"
#include "learning/propagators/reach.hpp"
#include "learning/rings.hpp"
#include "learning/shapes.hpp"
#include "learning/short_wall.hpp"
#include "learning/tuning.hpp"

namespace nurikave::learning {
namespace {

class NurikabeRules {
public:
    explicit NurikabeRules(Model& model)
        : model_(model),
          engine_(model.engine),
          grid_(model.grid),
          problem_(model.problem),
          clues_(model.problem.puzzle.clues),
          wall_(model.wall),
          clues_near_(grid_.size),
          indices_(grid_.size, kNoCell) {}

    void state(Watch& watch) {
        if (!problem_.may_drop_clues && most_wall() < 0) {
            engine_.refute();
            return;
        }
        count_clues_near();
        islands_.owners.resize(grid_.size);
        islands_.each.reserve(clues_.size() + 1);  // propagators refer to them
        for (std::size_t index = 0; index < clues_.size(); ++index) {
            if (clues_[index].number != kUnknown) add_numbered(index, watch);
        }
        add_unnumbered(watch);
        share_out_cells();
        for (const Cell cell : grid_.cells) {
            const Cell below = cell + grid_.width;
            engine_.require({~wall_[cell], ~wall_[cell + 1], ~wall_[below], ~wall_[below + 1]});
        }
        engine_.add<Connected>(grid_, wall_);
        // What is settled by now needs no part in the rest.
        if (!engine_.propagate() || !add_shapes(watch)) {
            engine_.refute();
            return;
        }
        meetings_ = forbid_rings(model_, islands_, watch);
    }

    // Counting as clauses slows every step, so it waits until the board has proved hard.
    void strengthen() {
        count_hard_islands();
        if (!std::exchange(is_wall_counted_, true)) count_short_wall();
    }

private:
    void count_hard_islands() {
        for (std::size_t number = 0; number < size_limits_.size(); ++number) {
            Island& island = islands_.each[number];
            const std::int64_t blames = island.blames + size_limits_[number]->blames;
            if (island.size < kLeastSizeForPatches || blames < kBlamesForPatches) continue;
            if (static_cast<double>(blames) <
                kBlamesAConflict * static_cast<double>(model_.solver.conflicts()))
                continue;
            if (island.is_counted || island.size > kMostPatchWork / island.count()) continue;
            island.is_counted = true;
            std::vector<Counted> cells;
            cells.reserve(island.count());
            for (int index = 0; index < island.count(); ++index) {
                cells.push_back({island.cells[index], island.owns(index)});
            }
            count_by_patches(model_, std::move(cells), island.size, island.owns(0));
        }
    }

    void count_short_wall() {
        if (problem_.is_draft || problem_.may_drop_clues || clues_.empty()) return;
        const auto [least, largest] = std::ranges::minmax(clues_, {}, &Clue::number);
        const int size = most_wall();
        if (size <= 1 || least.number == kUnknown) return;
        const bool are_meetings_few = std::ssize(meetings_) <= kMostPatchWork / size;
        if (are_meetings_few && size <= kShortBesideSides * (grid_.rows + grid_.cols)) {
            limit_links(model_, size, meetings_);
        }
        if (size > kShortBesideIsland * largest.number) return;
        if (size > kMostPatchWork / std::ssize(grid_.cells)) return;
        std::vector<Counted> cells;
        for (const Cell cell : grid_.cells) cells.push_back({cell, wall_[cell]});
        count_by_patches(model_, std::move(cells), size, kTrue);
    }

    // False at a conflict.
    bool add_shapes(Watch& watch) {
        std::vector<bool> is_stated(size_limits_.size());
        for (int round = 0; round < kShapeRounds; ++round) {
            for (std::size_t number = 0; number < is_stated.size(); ++number) {
                if (is_stated[number]) continue;
                watch.tick();
                is_stated[number] = state_shapes(model_, islands_.each[number]);
            }
            if (engine_.is_refuted() || !engine_.propagate()) return false;
        }
        return true;
    }

    int most_wall() const {
        int cells = static_cast<int>(grid_.cells.size());
        for (const Clue& clue : clues_) cells -= std::max(1, clue.number);
        return cells;
    }

    void count_clues_near() {
        if (problem_.is_draft && problem_.may_drop_clues) return;  // any of them may be gone
        for (const Clue& clue : clues_) {
            ++clues_near_[grid_.at(clue)];
            for (const int step : grid_.sides()) ++clues_near_[grid_.at(clue) + step];
        }
    }

    // The island of a dropped clue has no cells.
    void add_numbered(std::size_t clue, Watch& watch) {
        const Island& island = add_island({grid_.at(clues_[clue])}, clues_[clue].number, watch);
        engine_.require({~model_.kept[clue], island.owns(0)});
        engine_.require({model_.kept[clue], ~island.owns(0)});
        Literals cells(island.count());
        for (int index = 0; index < island.count(); ++index) cells[index] = island.owns(index);
        size_limits_.push_back(&engine_.add<AtMost>(std::move(cells), island.size));
    }

    // The islands of ? clues share one owner. In a draft they need none, as no open cell does.
    void add_unnumbered(Watch& watch) {
        const bool may_lose_number = problem_.may_drop_clues && !problem_.is_draft;
        Cells cells;
        Literals has_clue(grid_.size, kFalse);
        for (std::size_t index = 0; index < clues_.size(); ++index) {
            if (clues_[index].number != kUnknown && !may_lose_number) continue;
            const Cell cell = cells.emplace_back(grid_.at(clues_[index]));
            has_clue[cell] = problem_.is_draft ? model_.kept[index] : kTrue;
            if (!problem_.is_draft) continue;
            for (const Owner owner : islands_.owners[cell]) {
                engine_.require({~has_clue[cell], ~owner.owns});
            }
        }
        if (cells.size() > 1) engine_.add<Apart>(grid_, wall_, std::move(has_clue));
        if (!cells.empty() && !problem_.is_draft) add_island(cells, kUnknown, watch);
    }

    Island& add_island(const Cells& clues, int size, Watch& watch) {
        const int number = static_cast<int>(islands_.each.size());
        Island& island = islands_.each.emplace_back(Island{size, static_cast<int>(clues.size())});
        find_room(island, clues);
        island.first = engine_.add_variables(island.count() + 1);
        engine_.require({~island.owns(island.count())});
        model_.name(island.owns(island.count()), "false");
        for (int index = 0; index < island.count(); ++index) {
            watch.tick();
            const Cell cell = island.cells[index];
            const Literal owns = island.owns(index);
            model_.name(owns, "owns", island.is_sized() ? clues[0] : kNoCell, cell);
            model_.solver.branch_on(~owns);
            islands_.owners.push(cell, {number, owns});
            engine_.require({~owns, ~wall_[cell]});
            for (int side = 0; side < 4; ++side) {
                const Cell next = cell + grid_.sides()[side];
                if (!grid_.is_inside(next)) continue;
                engine_.require({~owns, wall_[next], island.owns(island.neighbours[index][side])});
            }
        }
        if (size == 1) return island;
        engine_.add<Reach>(island);
        engine_.add<Bottlenecks>(island);
        return island;
    }

    // The cells that the clues can reach without touching another clue.
    void find_room(Island& island, const Cells& clues) {
        const auto add = [&](Cell cell, int steps) {
            indices_[cell] = island.count();
            island.cells.push_back(cell);
            island.least_steps.push_back(steps);
        };
        for (const Cell clue : clues) add(clue, 0);
        for (int index = 0; index < island.count(); ++index) {
            const int steps = island.least_steps[index] + 1;
            if (steps > island.reach()) break;
            for (const int step : grid_.sides()) {
                const Cell next = island.cells[index] + step;
                if (!grid_.is_inside(next) || indices_[next] != kNoCell) continue;
                if (clues_near_[next] <= (steps == 1 ? 1 : 0)) add(next, steps);
            }
        }
        island.neighbours.resize(island.count());
        for (int index = 0; index < island.count(); ++index) {
            std::ranges::transform(grid_.sides(), island.neighbours[index].begin(), [&](int step) {
                const int next = indices_[island.cells[index] + step];
                return next == kNoCell ? island.count() : next;
            });
        }
        const auto [least, greatest] = std::ranges::minmax(island.cells);
        island.least_cell = least;
        island.indices.assign(greatest - least + 1, static_cast<std::int16_t>(island.count()));
        for (const Cell cell : island.cells) {
            const int index = std::exchange(indices_[cell], kNoCell);
            island.indices[cell - least] = static_cast<std::int16_t>(index);
        }
    }

    void share_out_cells() {
        engine_.add<Ownership>(grid_, islands_.owners);
        if (problem_.is_draft) return;
        Literals clause;
        for (const Cell cell : grid_.cells) {
            clause = {wall_[cell]};
            for (const Owner owner : islands_.owners[cell]) clause.push_back(owner.owns);
            engine_.require(clause);
        }
    }

    Model& model_;
    Engine& engine_;
    const Grid& grid_;
    const Problem& problem_;
    const std::vector<Clue>& clues_;
    const Literals& wall_;
    Islands islands_;
    Literals meetings_;
    bool is_wall_counted_ = false;
    std::vector<const AtMost*> size_limits_;  // of the numbered islands
    std::vector<int> clues_near_;             // in or beside each cell
    std::vector<int> indices_;                // of each cell, in the island that is being made
};

}  // namespace

void state_nurikabe(Model& model, Watch& watch) {
    const auto rules = std::make_shared<NurikabeRules>(model);
    // This also keeps the islands for as long as their propagators.
    model.solver.on_restart = [rules] { rules->strengthen(); };
    rules->state(watch);
}

}  // namespace nurikave::learning
