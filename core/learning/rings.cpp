#include "learning/rings.hpp"

#include <algorithm>
#include <utility>

#include "learning/propagators/at_most.hpp"
#include "learning/propagators/contacts.hpp"
#include "learning/propagators/forest.hpp"

namespace nurikave::learning {
namespace {

// No island touches itself at just a corner.
void forbid_self_contact(Model& model, const Island& island, Watch& watch) {
    const auto owns = [&](Cell cell) { return island.owns_cell(cell); };
    for (const Cell cell : island.cells) {
        watch.tick();
        const Cell below = cell + model.grid.width;
        for (const int step : {-1, 1}) {
            const Literal across = owns(below + step);
            if (model.engine.is_false(across)) continue;
            model.engine.require({~owns(cell), ~across, owns(cell + step), owns(below)});
        }
    }
}

// No island lies along two stretches of the board's edge.
void allow_one_stretch(Model& model, const Island& island) {
    const Cells& cells = island.cells;
    Literals starts;
    for (const Cell cell : cells) {
        const Cell before = model.grid.before_on_edge(cell);
        if (before == kNoCell || model.engine.is_false(island.owns_cell(cell))) continue;
        const Literal start = starts.emplace_back(model.engine.add_variables(1));
        const Literal here = island.owns_cell(cell), there = island.owns_cell(before);
        model.name(start, "starts", cells[0], cell);
        model.engine.require({~here, there, start});
        model.engine.require({~start, here});
        model.engine.require({~start, ~there});
        model.solver.branch_on(~start);
    }
    if (starts.size() > 1) model.engine.add<AtMost>(std::move(starts), 1);
}

// The later sized islands that one may touch at a corner, in order.
std::vector<int> possible_contacts(const Model& model, const Islands& islands, int island) {
    std::vector<int> others;
    std::vector<bool> is_listed(islands.each.size());
    for (const Cell cell : islands.each[island].cells) {
        if (model.engine.is_false(islands.each[island].owns_cell(cell))) continue;
        for (const int step : model.grid.corners()) {
            for (const auto [other, owns] : islands.owners[cell + step]) {
                if (other <= island || is_listed[other] || !islands.each[other].is_sized())
                    continue;
                if (model.engine.is_false(owns)) continue;
                is_listed[other] = true;
                others.push_back(other);
            }
        }
    }
    std::ranges::sort(others);
    return others;
}

// A node for each island, and a last one for the outside.
Graph add_meetings(Model& model, const Islands& islands, Watch& watch) {
    const int outside = static_cast<int>(islands.each.size());
    Graph meetings(outside + 1);
    const auto add_meeting = [&](int one, int other) {
        const Literal meet = model.engine.add_variables(1);
        const Cell others_clue = other == outside ? kNoCell : islands.each[other].cells[0];
        model.name(meet, "meet", islands.each[one].cells[0], others_clue);
        model.solver.branch_on(~meet);
        meetings[one].push_back({other, meet});
        meetings[other].push_back({one, meet});
        return meet;
    };
    for (int one = 0; one < outside && islands.each[one].is_sized(); ++one) {
        watch.tick();
        for (const int other : possible_contacts(model, islands, one)) add_meeting(one, other);
        const Island& island = islands.each[one];
        Literal meet = kFalse;
        for (int index = 0; index < island.count(); ++index) {
            if (model.engine.is_false(island.owns(index))) continue;
            if (model.grid.before_on_edge(island.cells[index]) == kNoCell) continue;
            if (meet == kFalse) meet = add_meeting(one, outside);
            model.engine.require({~island.owns(index), meet});
        }
    }
    return meetings;
}

}  // namespace

Literals forbid_rings(Model& model, const Islands& islands, Watch& watch) {
    for (const Island& island : islands.each) {
        if (!island.is_sized() || island.size <= 2) continue;
        forbid_self_contact(model, island, watch);
        allow_one_stretch(model, island);
    }
    const Graph meetings = add_meetings(model, islands, watch);
    model.engine.add<Contacts>(model.grid, islands, meetings);
    model.engine.add<Forest>(meetings);
    Literals literals;
    for (int one = 0; one < std::ssize(meetings); ++one) {
        for (const auto [other, meet] : meetings[one]) {
            if (one < other) literals.push_back(meet);
        }
    }
    return literals;
}

}  // namespace nurikave::learning
