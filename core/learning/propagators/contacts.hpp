// Two islands meet if they hold cells that touch at a corner. They do so at one corner at most,
// since two would close a ring with wall inside and outside it.
#pragma once

#include <algorithm>
#include <vector>

#include "learning/island.hpp"
#include "learning/propagators/forest.hpp"

namespace nurikave::learning {

class Contacts final : public Propagator {
public:
    // The first nodes of `meetings` are the islands, each with its edges in order of their ends.
    Contacts(Engine& engine, const Grid& grid, const Islands& all, const Graph& meetings)
        : engine_(engine),
          islands_(all.each),
          owners_(all.owners),
          meetings_(meetings),
          corners_(grid.corners()),
          held_(islands_.size()),
          held_counts_(islands_.size()),
          contacts_(engine.variables()) {
        for (int island = 0; island < std::ssize(islands_); ++island) {
            if (!islands_[island].is_sized()) continue;
            held_[island].resize(islands_[island].count());
            for (int index = 0; index < islands_[island].count(); ++index) {
                listen(islands_[island].owns(index), {island, index, kNoIsland});
            }
            for (const auto [other, meet] : meetings[island]) {
                if (island < other && other < std::ssize(islands_))
                    listen(~meet, {island, 0, other});
            }
        }
    }

    bool notice(int cue) override {
        const auto [island, index, other] = events_[cue];
        if (other != kNoIsland) return keep_apart(island, other) && keep_apart(other, island);
        held_[island][held_counts_[island]] = index;
        engine_.set(held_counts_[island], held_counts_[island] + 1);
        return check_corners(island, index);
    }

    // The cell that would make a second contact, and the first contact.
    void explain(Literal /*implied*/, Note note, int /*time*/, Literals& causes) override {
        const Contact& contact = contacts_[note.second];
        causes.insert(causes.end(), {Literal{note.first}, contact.one, contact.other});
    }

private:
    static constexpr int kNoIsland = -1;

    // The island holds the cell of that index, or else does not meet the other.
    struct Event {
        int island;
        int index;
        int other;
    };

    struct Contact {
        Literal one = kFalse;  // while there is none
        Literal other = kFalse;
    };

    void listen(Literal literal, Event event) {
        engine_.listen(literal, *this, static_cast<int>(events_.size()));
        events_.push_back(event);
    }

    bool keep_apart(int island, int other) {
        const Island& one = islands_[island];
        for (const int index : std::span(held_[island]).first(held_counts_[island])) {
            for (const int step : corners_) {
                const Literal rival = islands_[other].owns_cell(one.cells[index] + step);
                if (engine_.is_false(rival)) continue;
                if (!check_corner({island, one.owns(index)}, {other, rival})) return false;
            }
        }
        return true;
    }

    bool check_corners(int island, int index) {
        const Owner owner{island, islands_[island].owns(index)};
        for (const int step : corners_) {
            for (const Owner rival : owners_[islands_[island].cells[index] + step]) {
                if (rival.island == island || engine_.is_false(rival.owns)) continue;
                if (islands_[rival.island].is_sized() && !check_corner(owner, rival)) return false;
            }
        }
        return true;
    }

    // The owner holds its cell, and the rival may.
    bool check_corner(Owner owner, Owner rival) {
        const Literal meet =
            std::ranges::lower_bound(meetings_[owner.island], rival.island, {}, &Edge::end)
                ->literal;
        if (engine_.is_false(meet)) return engine_.imply(~rival.owns, owner.owns, ~meet);
        auto& [one, other] = contacts_[meet.variable()];
        if (one != kFalse) {
            const bool is_same = (one == owner.owns && other == rival.owns) ||
                                 (one == rival.owns && other == owner.owns);
            return is_same || engine_.imply(~rival.owns, *this, {owner.owns.code, meet.variable()});
        }
        if (!engine_.is_true(rival.owns)) return true;
        engine_.imply(meet, owner.owns, rival.owns);
        engine_.set(one.code, owner.owns.code);
        engine_.set(other.code, rival.owns.code);
        return keep_apart(owner.island, rival.island) && keep_apart(rival.island, owner.island);
    }

    Engine& engine_;
    const std::vector<Island>& islands_;
    const Lists<Owner>& owners_;
    Graph meetings_;
    std::array<int, 4> corners_;
    std::vector<Event> events_;
    std::vector<std::vector<int>> held_;  // of each island's, the first `held_counts_`
    std::vector<int> held_counts_;
    std::vector<Contact> contacts_;  // by the variable of a meeting
};

}  // namespace nurikave::learning
