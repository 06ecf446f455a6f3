#include "deduction/solve.hpp"

#include <optional>

#include "deduction/kinds.hpp"
#include "deduction/step_builder.hpp"

namespace nurikave::deduction {
inline namespace SIZED {
namespace {

template <class P>
void trace_solve(P position, const Request& request, Trace& trace) {
    const Board& board = position.board();
    const Choice choice{request.max_tier, request.without};
    const auto mark = [&](const Finding& found) {
        for (const Cell cell : found.wall) trace.marks[board.place_of(cell)] = kWall;
        for (const Cell cell : found.open) trace.marks[board.place_of(cell)] = kOpen;
    };
    const Finding start = start_of(request, position);
    trace.marks = board.marks(start.wall, start.open);
    int steps_left = request.most_steps;
    try {
        const P blank = position;
        position.decide(start.wall, start.open);
        std::optional<StepBuilder<P>> builder;
        if (request.wants_steps || request.counts_links) builder.emplace(request, blank);
        SolveLoop<P>(choice).run(position, [&](const Move<P>& move) {
            if (builder && request.wants_steps) {
                trace.steps.push_back(builder->step(position, move));
            } else if (builder) {
                const int length = builder->chain_length(position, move);
                trace.longest_chain = std::max(trace.longest_chain, length);
            }
            trace.entries.emplace_back(move.info->name, position.free.size());
            mark(move.finding);
            return --steps_left > 0;
        });
    } catch (const Contradiction& contradiction) {
        trace.contradiction = argument_from(board, position.grounds_of(contradiction));
    }
}

}  // namespace
}  // namespace SIZED

template <>
void solve<WORDS>(const Request& request, Watch& watch, Trace& trace) {
    with_blank_position(request.puzzle, watch,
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
