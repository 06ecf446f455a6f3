// Finding the moves that lead from a supposition to a contradiction.
#pragma once

#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "deduction/solve_loop.hpp"

namespace nurikave::deduction::inline SIZED {

// A technique to try, or null for a what-if, and the cells that it may decide. With no cells, it is
// only there to find a contradiction.
template <class P>
struct Link {
    const Technique<P>* technique;
    Finding allowed;
};

// All that a technique finds, but for some cells, in the parts that a person takes as steps.
template <class P>
std::vector<Finding> steps_by(const Technique<P>& technique, P& position, const CellSet& but = {}) {
    Findings found(Findings::Wanted::each);
    technique.find(position, found);
    std::vector<Finding> steps;
    for (const Finding& finding : found.list) {
        for (CellSet rest = finding.cells() - but; rest; rest -= steps.back().cells()) {
            steps.push_back(technique.first_step(position, finding.only(rest)));
        }
    }
    return steps;
}

// It has an engine of its own, so that telling a what-if cannot change what the solve chooses.
template <class P>
class Chains {
public:
    using Links = std::vector<Link<P>>;

    explicit Chains(const Choice& choice) : engine(choice) {}

    Engine<P> engine;

    // Links from a trial to a contradiction, none of which can be left out. Nothing if the findings
    // hide one another when they are taken in turn, and only clash when taken at once.
    std::optional<Links> shortest(const P& trial, const CellSet& free_before, bool is_nested) {
        std::optional<Links> links = trail(trial, free_before, is_nested);
        if (!links) return links;
        for (auto count = links->size() + 1; links->size() < count;) {
            count = links->size();
            links = pruned(trial, *links);
        }
        return links;
    }

    // What the first stage with any finding finds, or else one what-if.
    Links next_links(P& position, const CellSet& free_before, bool is_nested) {
        const Links batch = direct_links(position);
        return batch.empty() && is_nested ? what_if_links(position, free_before) : batch;
    }

    // What the link's technique still gives of the link's cells.
    std::optional<Move<P>> move_by(P& position, const Link<P>& link) {
        position.tick();
        const Finding allowed = link.allowed.only(position.free);
        if (link.technique == nullptr) {
            if (!allowed.cells()) return std::nullopt;
            const Supposition other_value{allowed.cells().first(), !allowed.wall};
            if (engine.suppose(position, other_value)) return std::nullopt;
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

private:
    // All that follows, nearest consequences first, up to a contradiction.
    std::optional<Links> trail(P position, const CellSet& free_before, bool is_nested) {
        Links links;
        while (true) {
            const Links batch = next_links(position, free_before, is_nested);
            if (batch.empty()) return std::nullopt;
            for (const Link<P>& link : batch) {
                links.push_back(link);
                if (breaks(position, {&link, 1})) return links;
            }
        }
    }

    Links direct_links(P& position) {
        Links batch;
        for (const Technique<P>* technique : engine.direct) {
            if (!batch.empty() && technique->stage != batch.back().technique->stage) break;
            try {
                for (const Finding& step : steps_by(*technique, position, engine.withheld)) {
                    batch.push_back({technique, step});
                }
            } catch (const Contradiction&) {
                return {{technique, {}}};
            }
        }
        return batch;
    }

    Links what_if_links(const P& position, const CellSet& free_before) {
        for (const CellSet& within : {near_changes(free_before, position), position.free}) {
            if (const auto refuted = engine.first_refuted_within(position, within)) {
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
    bool breaks(P& position, std::span<const Link<P>> links) {
        try {
            for (const Link<P>& link : links) {
                if (const auto move = move_by(position, link)) {
                    position.decide(move->finding.wall, move->finding.open);
                }
            }
        } catch (const Contradiction&) {
            return true;
        }
        return false;
    }
};

}  // namespace nurikave::deduction::inline SIZED
