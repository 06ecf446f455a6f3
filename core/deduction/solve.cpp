#include "deduction/solve.hpp"

#include <optional>
#include <stdexcept>

#include "deduction/cave/position.hpp"
#include "deduction/nurikabe/rings.hpp"
#include "deduction/settle.hpp"
#include "deduction/step_builder.hpp"

namespace nurikave::deduction {
inline namespace SIZED {
namespace {

// Calls `work` with a position of the kind in which nothing is decided, not even the clues.
auto with_blank_position(Kind kind, const Givens& givens, Memos& memos, const auto& work) {
    switch (kind) {
        case Kind::nurikabe:
            return work(NurikabePosition(givens, memos));
        case Kind::cave:
            return work(CavePosition(givens));
    }
    throw std::logic_error("no such kind");
}

template <class P>
void trace_solve(P position, const Request& request, Trace& trace) {
    const Board& board = position.board();
    const Choice choice{request.max_tier, request.without};
    const auto mark = [&](const Finding& found) {
        for (const Cell cell : found.wall) trace.marks[board.place_of(cell)] = kWall;
        for (const Cell cell : found.open) trace.marks[board.place_of(cell)] = kOpen;
    };
    const Finding start{board.where(request.start, kWall),
                        board.where(request.start, kOpen) | position.clues()};
    trace.marks = board.marks(start.wall, start.open);
    int steps_left = request.most_steps;
    try {
        const P blank = position;
        position.decide(start.wall, start.open);
        std::optional<StepBuilder<P>> builder;
        if (request.wants_steps) builder.emplace(choice, blank);
        SolveLoop<P>(choice, Pace::steps).run(position, [&](const Move<P>& move) {
            if (builder) trace.steps.push_back(builder->step(position, move));
            trace.entries.emplace_back(move.info->name, position.free.size());
            mark(move.finding);
            return --steps_left > 0;
        });
    } catch (const Contradiction& contradiction) {
        trace.contradiction = argument_from(board, position.grounds_of(contradiction));
    }
}

template <class P>
std::optional<Values> settle(P position, const Choice& choice, const Values& answer,
                             const CellSet& among) {
    SolveLoop<P> loop(choice, Pace::rounds);
    loop.engine.in_solutions = answer;
    try {
        position.decide(answer.wall - among, (answer.open - among) | position.clues());
        loop.run(position, [](const Move<P>& /*move*/) { return true; });
    } catch (const Contradiction&) {
        return std::nullopt;
    }
    return Values{position.wall, position.open};
}

}  // namespace

std::optional<Values> Settler::decided(const Givens& givens, const Choice& choice,
                                       const Values& answer, const CellSet& among) {
    return with_blank_position(kind_, givens, memos_, [&](const auto& position) {
        return settle(position, choice, answer, among);
    });
}

}  // namespace SIZED

template <>
void solve<WORDS>(const Request& request, Watch& watch, Trace& trace) {
    const Puzzle& puzzle = request.puzzle;
    const Board board(puzzle.rows, puzzle.cols);
    Givens givens(board, watch);
    for (const auto& [row, col, number] : puzzle.clues) {
        givens.add_clue(board.cell_at(row, col), number);
    }
    Memos memos;
    with_blank_position(puzzle.kind, givens, memos,
                        [&](const auto& position) { trace_solve(position, request, trace); });
}

template <>
std::vector<TechniqueInfo> techniques_of<WORDS>(Kind kind) {
    std::vector<TechniqueInfo> found;
    const auto list = [&](const auto& table) {
        for (const auto& technique : table) found.push_back(technique.info);
    };
    switch (kind) {
        case Kind::nurikabe:
            list(NurikabePosition::techniques());
            break;
        case Kind::cave:
            list(CavePosition::techniques());
            break;
    }
    found.insert(found.end(), {kWhatIf, kNestedWhatIf});
    return found;
}

}  // namespace nurikave::deduction
