// What a kind's rules are stated in: the engine, the grid, and the variables that both kinds have.
#pragma once

#include <memory>
#include <vector>

#include "boundary/watch.hpp"
#include "learning/engine.hpp"
#include "learning/grid.hpp"
#include "learning/learning.hpp"
#include "learning/solver.hpp"

namespace nurikave::learning {

struct Model {
    explicit Model(const Problem& problem)
        : problem(problem),
          grid(problem.puzzle.rows, problem.puzzle.cols),
          solver(engine, problem.seed),
          wall(grid.size, kFalse) {
        name(kTrue, "true");
        const Literal first = engine.add_variables(static_cast<int>(grid.cells.size()));
        for (const Cell cell : grid.cells) {
            wall[cell] = Literal::of(first.variable() + grid.places[cell]);
            name(wall[cell], "wall", cell);
        }
        for (const Clue& clue : problem.puzzle.clues) {
            kept.push_back(problem.may_drop_clues ? engine.add_variables(1) : kTrue);
            if (problem.may_drop_clues) name(kept.back(), "kept", grid.at(clue));
            engine.require({problem.is_draft ? ~kept.back() : kFalse, ~wall[grid.at(clue)]});
        }
        for (const Cell cell : grid.cells) solver.branch_on(~wall[cell]);
    }

    // Says what a variable means, for the checking mode.
    void name(Literal literal, const char* meaning, Cell first = kNoCell, Cell second = kNoCell) {
        if (!problem.keeps_reasons) return;
        const auto place = [&](Cell cell) { return cell == kNoCell ? -1 : grid.places[cell]; };
        facts.resize(engine.variables());
        facts[literal.variable()] = {meaning, place(first), place(second)};
    }

    Problem problem;
    Grid grid;
    Engine engine;
    Solver solver;
    Literals wall;            // by cell; false in the frame
    Literals kept;            // by clue: it is not dropped
    std::vector<Fact> facts;  // by variable
};

void state_nurikabe(Model& model, Watch& watch);
void state_cave(Model& model, Watch& watch);

}  // namespace nurikave::learning
