// Moves as steps with their facts. A what-if gets the moves that it needs, and no others.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "deduction/solve_loop.hpp"
#include "deduction/support.hpp"

namespace nurikave::deduction::inline SIZED {

inline Argument argument_from(const Board& board, const Grounds& grounds) {
    return {grounds.facts, board.places(grounds.support)};
}

// It has an engine of its own, so that telling a what-if cannot change what the solve chooses.
template <class P>
class StepBuilder {
public:
    StepBuilder(const Choice& choice, P blank)
        : engine_(choice), supports_(clued(std::move(blank))) {}

    // The step for a move that is about to be made.
    Step step(P& position, const Move<P>& move) {
        const Board& board = position.board();
        const Finding& found = move.finding;
        Step told{move.info->name, board.places(found.wall), board.places(found.open)};
        if (move.summary) {
            told.argument = argument_from(board, *move.summary);
        } else if (move.direct == nullptr) {
            add_chain(told, position, move);
        } else {
            Grounds grounds = move.direct->grounds(position, found);
            grounds.support = supports_.needed(position, grounds, [&](P& trial) {
                return gives(*move.direct, trial, found, grounds.facts);
            }) - found.cells();
            told.argument = argument_from(board, grounds);
        }
        return told;
    }

private:
    // A technique to try, or null for a what-if, and the cells that it may decide. With no cells,
    // it is only there to find a contradiction.
    struct Link {
        const Technique<P>* technique;
        Finding allowed;
    };
    using Links = std::vector<Link>;

    static P clued(P blank) {
        blank.decide({}, blank.clues());
        return blank;
    }

    // Whether the technique finds the same cells here, for the same reason.
    static bool gives(const Technique<P>& technique, P& position, const Finding& step,
                      const Facts& facts) {
        Findings found(Findings::Wanted::each);
        technique.find(position, found);
        const auto is_same = [&](const Finding& other) {
            return other.subject == step.subject && other.wall.covers(step.wall) &&
                   other.open.covers(step.open);
        };
        return std::ranges::any_of(found.list, is_same) &&
               technique.grounds(position, step).facts == facts;
    }

    void add_chain(Step& told, const P& position, const Move<P>& move) {
        P trial = position;
        try {
            trial.decide(move.finding.open, move.finding.wall);
            Links links = trail(trial, position.free, move.info->tier == Tier::expert);
            for (auto count = links.size() + 1; links.size() < count;) {
                count = links.size();
                links = pruned(trial, links);
            }
            for (const Link& link : links) {
                const auto next = move_by(trial, link);
                if (!next) continue;
                told.chain.push_back(step(trial, *next));
                trial.decide(next->finding.wall, next->finding.open);
            }
            // Findings can clash when taken at once, yet hide one another when taken in turn.
            told.chain.clear();
            told.argument = argument_from(trial.board(), trial.grounds_of({kClash, {}}));
        } catch (const Contradiction& contradiction) {
            Grounds grounds = trial.grounds_of(contradiction);
            grounds.support = supports_.needed(trial, grounds, [&](P& fewer) {
                return fewer.shows(contradiction) &&
                       fewer.grounds_of(contradiction).facts == grounds.facts;
            });
            told.argument = argument_from(trial.board(), grounds);
        }
    }

    // All that follows, nearest consequences first, up to a contradiction.
    Links trail(P position, const CellSet& free_before, bool is_nested) {
        Links links;
        while (true) {
            Links batch = direct_links(position);
            if (batch.empty() && is_nested) batch = what_if_links(position, free_before);
            if (batch.empty()) return links;
            for (const Link& link : batch) {
                links.push_back(link);
                if (breaks(position, {&link, 1})) return links;
            }
        }
    }

    Links direct_links(P& position) {
        Links batch;
        for (const Technique<P>* technique : engine_.direct) {
            if (!batch.empty() && technique->stage != batch.back().technique->stage) break;
            Findings found(Findings::Wanted::each);
            try {
                technique->find(position, found);
            } catch (const Contradiction&) {
                return {{technique, {}}};
            }
            for (Finding rest : found.list) {
                while (rest.cells()) {
                    batch.push_back({technique, technique->first_step(position, rest)});
                    rest = rest.only(rest.cells() - batch.back().allowed.cells());
                }
            }
        }
        return batch;
    }

    Links what_if_links(const P& position, const CellSet& free_before) {
        for (const CellSet& within : {near_changes(free_before, position), position.free}) {
            if (const auto refuted = engine_.first_refuted_within(position, within)) {
                return {{nullptr, refuted->opposite().values()}};
            }
        }
        return {};
    }

    // Drops each link in turn, last first, if the contradiction survives.
    Links pruned(const P& start, const Links& links) {
        std::vector<P> before{start};
        while (before.size() < links.size()) {
            before.push_back(P(before.back()));
            breaks(before.back(), {&links[before.size() - 2], 1});
        }
        Links kept;
        for (auto i = links.size(); i-- > 0;) {
            if (!breaks(before[i], kept)) kept.insert(kept.begin(), links[i]);
        }
        return kept;
    }

    // Makes the links' moves. True if they end in a contradiction.
    bool breaks(P& position, std::span<const Link> links) {
        try {
            for (const Link& link : links) {
                if (const auto move = move_by(position, link)) {
                    position.decide(move->finding.wall, move->finding.open);
                }
            }
        } catch (const Contradiction&) {
            return true;
        }
        return false;
    }

    // What the link's technique still gives of the link's cells.
    std::optional<Move<P>> move_by(P& position, const Link& link) {
        position.tick();
        const Finding allowed = link.allowed.only(position.free);
        if (link.technique == nullptr) {
            if (!allowed.cells()) return std::nullopt;
            const Supposition other_value{allowed.cells().first(), !allowed.wall};
            if (engine_.suppose(position, other_value)) return std::nullopt;
            return Move<P>{&kWhatIf, nullptr, allowed};
        }
        Findings found(Findings::Wanted::each);
        link.technique->find(position, found);
        // The best of all, since the order in which they come depends on the position's past.
        const auto rank = [](const Finding& f) {
            return std::tuple(f.cells().size(), f.wall, f.open, f.subject);
        };
        Finding best;
        for (const auto& [wall, open, subject] : found.list) {
            const Finding part{wall & allowed.wall, open & allowed.open, subject};
            if (part.cells() && rank(best) < rank(part)) best = part;
        }
        if (!best.cells()) return std::nullopt;
        const Technique<P>& technique = *link.technique;
        return Move<P>{&technique.info, &technique, technique.first_step(position, best)};
    }

    Engine<P> engine_;
    Supports<P> supports_;
};

}  // namespace nurikave::deduction::inline SIZED
