// A link is a pair of wall cells side by side. The wall needs one across each gap between rows or
// columns that it spans, so with few links it cannot stretch far.
//
// It has one link fewer than cells, and one more for each of its loops. A loop holds a group of
// islands that meet each other and not the outside. As meetings form a forest, each of them makes
// one such group fewer. So links and meetings together are the wall's size and the islands, less 1.
#include "learning/short_wall.hpp"

#include <algorithm>
#include <vector>

#include "learning/patches.hpp"
#include "learning/tuning.hpp"

namespace nurikave::learning {
namespace {

using Lines = std::vector<Literals>;  // the wall's variables, by rows or by columns

// How many lines there are from the first one to the last that has wall.
Unary add_extent(Model& model, const Lines& lines) {
    const int count = static_cast<int>(lines.size());
    const Unary extent{model.engine.add_variables(count), count};
    for (int line = 0; line < count; ++line) {
        const Literal reaches = extent.at_least(line + 1);
        model.solver.branch_on(reaches);
        model.engine.require({~reaches, extent.at_least(line)});
        for (const Literal wall : lines[line]) model.engine.require({~wall, reaches});
    }
    return extent;
}

Unary add_links(Model& model, const Literals& line, const Literals& next_line) {
    std::vector<Unary> links;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const Literal link = model.engine.add_variables(1);
        model.solver.branch_on(~link);
        model.engine.require({~line[at], ~next_line[at], link});
        model.engine.require({~link, line[at]});
        model.engine.require({~link, next_line[at]});
        links.push_back({link, 1});
    }
    return add_up(model, links, kMostLinksCounted);
}

void add_links_across_gaps(Model& model, const Lines& lines, std::vector<Unary>& terms) {
    const Unary from_first = add_extent(model, lines);
    const Unary from_last = add_extent(model, Lines(lines.rbegin(), lines.rend()));
    const int count = static_cast<int>(lines.size());
    for (int gap = 0; gap + 1 < count; ++gap) {
        const Unary links = terms.emplace_back(add_links(model, lines[gap], lines[gap + 1]));
        model.engine.require(
            {~from_first.at_least(gap + 2), ~from_last.at_least(count - gap), links.at_least(1)});
    }
}

}  // namespace

void limit_links(Model& model, int wall_size, const Literals& meetings) {
    const Grid& grid = model.grid;
    Lines rows(grid.rows), cols(grid.cols);
    for (int row = 0; row < grid.rows; ++row) {
        for (int col = 0; col < grid.cols; ++col) {
            rows[row].push_back(model.wall[grid.at(row, col)]);
            cols[col].push_back(model.wall[grid.at(row, col)]);
        }
    }
    std::vector<Unary> terms;
    add_links_across_gaps(model, rows, terms);
    add_links_across_gaps(model, cols, terms);
    for (const Literal meet : meetings) terms.push_back({meet, 1});
    const int most = wall_size + static_cast<int>(model.problem.puzzle.clues.size()) - 1;
    model.engine.require({add_up(model, terms, most + 1).at_most(most)});
}

}  // namespace nurikave::learning
