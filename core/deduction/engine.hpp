// Following techniques until they find nothing more, also under a supposition.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "deduction/technique.hpp"

namespace nurikave::deduction::inline SIZED {

constexpr TechniqueInfo kWhatIf{"what-if", Tier::hard, 12};
constexpr TechniqueInfo kNestedWhatIf{"nested-what-if", Tier::expert, 24};

struct Supposition {
    Cell cell;
    bool is_wall;

    Supposition opposite() const { return {cell, !is_wall}; }
    Finding values() const {
        return is_wall ? Finding{.wall = CellSet::of(cell)} : Finding{.open = CellSet::of(cell)};
    }
};

// A supposition in a proof by cases. If what-ifs do not break it, it splits into two more.
struct Case {
    Supposition supposition;
    std::vector<Case> cases;
};

// How many cases a split comes to in the end. With no split, there is one.
inline int count_of(std::span<const Case> cases) {
    return cases.empty() ? 1 : count_of(cases[0].cases) + count_of(cases[1].cases);
}

// A supposition that leads to a contradiction.
struct Refuted {
    Supposition supposition;
    std::optional<Grounds> ring;  // why, if every way to the cell closes a ring
    std::vector<Case> cases;      // if it splits
};

// A set of suppositions.
struct Values {
    CellSet wall;
    CellSet open;

    bool contains(Supposition value) const {
        return (value.is_wall ? wall : open).contains(value.cell);
    }
    void add(Supposition value) { (value.is_wall ? wall : open).add(value.cell); }
    void add(const Position& position) {
        wall |= position.wall;
        open |= position.open;
    }
};

// The direct techniques chosen for one solve, and a count of the work that they have done.
template <class P>
class Engine {
public:
    explicit Engine(const Choice& choice) {
        direct.reserve(P::techniques().size());
        for (const Technique<P>& technique : P::techniques()) {
            if (choice.allows(technique.info)) direct.push_back(&technique);
        }
    }

    std::vector<const Technique<P>*> direct;
    std::int64_t rounds = 0;  // effort is counted in these, so that every machine chooses alike
    Values in_solutions;      // these cannot be refuted, so supposing them is wasted work
    CellSet withheld;         // no finding decides these cells

    // All that the first stage with any finding finds.
    Finding round(P& position) {
        position.tick();
        ++rounds;
        Findings found(Findings::Wanted::total);
        for (int stage = 0; const Technique<P>* technique : direct) {
            if (technique->stage != stage && !withheld.covers(found.wall | found.open)) break;
            stage = technique->stage;
            technique->find(position, found);
        }
        return {found.wall - withheld, found.open - withheld};
    }

    // Decides cells and all that follows in so many rounds. False if that ends in a contradiction.
    bool follow(P& position, Finding found, int most_rounds = std::numeric_limits<int>::max()) {
        try {
            do {
                position.decide(found.wall, found.open);
                if (most_rounds-- == 0) break;
                found = round(position);
            } while (found.cells());
        } catch (const Contradiction&) {
            return false;
        }
        return true;
    }

    // Where a supposition leads, or nothing if to a contradiction.
    std::optional<P> suppose(const P& position, Supposition supposition) {
        std::optional<P> trial = position;
        if (!follow(*trial, supposition.values())) {
            trial.reset();
        } else if (!trial->free) {
            in_solutions.add(*trial);
        }
        return trial;
    }

    // A supposition that leads to a contradiction. It is sought beside decided cells first, and
    // among those from `start` on.
    std::optional<Supposition> first_refuted(const P& position, Values untried, Cell start = 0) {
        const CellSet frontier = position.board().grow(position.wall | position.open);
        for (const CellSet& region : {frontier & CellSet::from(start), frontier, position.free}) {
            while (const CellSet cells = (untried.wall | untried.open) & region) {
                const Supposition supposition{cells.first(), !untried.open.contains(cells.first())};
                const std::optional<P> trial = suppose(position, supposition);
                if (!trial) return supposition;
                // What a harmless supposition leads to is harmless too.
                untried.wall -= trial->wall;
                untried.open -= trial->open;
            }
        }
        return std::nullopt;
    }

    // The same under another supposition, where the solutions seen so far say nothing.
    std::optional<Supposition> first_refuted_within(const P& position, const CellSet& within,
                                                    Cell start = 0) {
        const CellSet cells = (position.free & within) - withheld;
        return first_refuted(position, {cells, cells}, start);
    }
};

// The cells within two steps of those that a trial has decided.
inline CellSet near_changes(const CellSet& free_before, const Position& trial) {
    return trial.board().grow(trial.board().grow(free_before - trial.free));
}

}  // namespace nurikave::deduction::inline SIZED
