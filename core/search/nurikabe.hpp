// Nurikabe: what a partly shaded board rules out.
#pragma once

#include <vector>

#include "search/islands.hpp"
#include "search/search.hpp"

namespace nurikave::search::inline SIZED {

class NurikabeState : public Shading {
public:
    NurikabeState(Context& context, const std::vector<Clue>& clues);

    // Adds these squares, and others that all solutions with them share. False if there are no
    // such solutions. A full board stands only if it is a solution.
    bool assume(const Shading& more);

    // An undecided square beside the island with the least freedom.
    Square branch_square() const;

    std::vector<IslandBounds> island_bounds() const;
    std::size_t bytes() const { return sizeof(*this) + islands_.size() * sizeof(Island); }

private:
    bool fit_islands();
    bool fit(Island& island);
    void add_claim(Island& island, const Squares& claim);
    void share_out();
    bool keep_wall_whole();
    bool study_islands();
    bool has_news() const;

    Context* context_;
    std::vector<Island> islands_;  // the unfinished ones
    Squares finished_;             // the squares of the others
    Squares claimed_;
    Squares dead_ends_;  // of the wall
    int least_wall_;
    int most_wall_;

    // As they were when the islands were last fitted.
    Shading fitted_;
    Squares fitted_claims_;
    bool rooms_changed_ = true;
    // And when the wall was last found whole.
    Shading whole_;
};

}  // namespace nurikave::search::inline SIZED
