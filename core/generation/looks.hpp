// What a puzzle should look like. Each draws its own, so that a set varies as published ones do.
#pragma once

#include "generation/layout.hpp"

namespace nurikave::generation::inline SIZED {

using Numbers = std::vector<int>;

struct Looks {
    double care = 1;  // what the looks weigh against the order
    double clues = 0;
    double open = 0;
    Numbers numbers;                // a sample of those that are wanted, rising
    double on_edge = 0;             // the share of the clues that stand there
    std::array<double, 3> close{};  // the same for each count of `close_clues`
    bool has_huge_island = false;   // which may be any size, and fills what the others leave
    bool wants_snakes = false;      // islands in single file with a clue at the head
    int large_enough = kAny;        // for now, where the order asks for a larger island
    Numbers theme;                  // the only numbers, if the setter keeps strictly to some
    std::optional<Puzzle> setters;  // instead of all that: clues to stay near
};

inline int rounded(double value) { return static_cast<int>(std::lround(value)); }

inline int nearest(const Numbers& rising, int number) {
    const auto above = std::ranges::lower_bound(rising, number);
    if (above == rising.begin()) return rising.empty() ? number : *above;
    return above == rising.end() || number - above[-1] <= *above - number ? above[-1] : *above;
}

class LooksDrawer {
public:
    LooksDrawer(Context& context, Tier tier) : c_(context), is_easy_(tier == Tier::easy) {
        const bool has_themes = c_.is_free() && !c_.is_large();
        looks.care = (c_.is_free() ? kCareIfFree : 1) * (c_.fixed ? kCareIfFixed : 1) / c_.attempt;
        c_.is_cave() ? draw_cave() : draw_nurikabe(has_themes);
        looks.on_edge *= c_.board.edge.size() / area_;
        for (int& number : numbers_) number = nearest(order_.numbers, number);
        std::ranges::sort(numbers_);
        for (const Clue& clue : order_.pattern.clues)
            numbers_.back() = std::max(numbers_.back(), clue.number);
        if (const auto [low, high] = order_.largest; numbers_.back() < low) {
            numbers_.back() =
                nearest(order_.numbers, std::min(high, low + random_.below(low / 2 + 1)));
        }
        if (c_.is_cave() || !has_themes || c_.attempt > kFussyAttempts) return;
        // One or two numbers alone are slow to keep to, most of all if they are large.
        Numbers used = numbers_;
        used.erase(std::ranges::unique(used).begin(), used.end());
        if (used.size() <= 2 && used[0] <= kLargestLoneNumber && tier == Tier::medium) {
            looks.theme = used;
        } else if (used[0] > 1) {
            for (int number = 2; number <= used.back() + 1; ++number) looks.theme.push_back(number);
        }
    }

    Looks looks;

private:
    void draw_nurikabe(bool has_themes) {
        const Style& style = c_.is_large() ? kLargeNurikabe : kSmallNurikabe;
        const double density = random_.within(style.density);
        double share = random_.within(style.share) - kShareLostToClues * density;
        double mean = share / (density + kDenserIfSmall * smallness());
        if (is_easy_) share += kShareLostIfEasy;
        if (const auto ordered = ordered_share()) {
            share = *ordered;
            mean *= share / kUsualShare * std::min(1.0, share / kUsualShare);
        }
        if (const Numbers& allowed = order_.numbers; !allowed.empty()) {
            mean =
                std::min(mean, allowed.back() - kMeanBelowLargest * (allowed.back() - allowed[0]));
            mean = std::max<double>(mean, allowed[0]);
        }
        looks.clues = allowed_count(share * area_ / mean);
        if (!ordered_share() && !c_.is_free()) {  // small islands need more wall, large ones less
            mean = share * area_ / looks.clues;
            share = mean < kUsualMean ? std::min(share, kMostShare * mean / (mean + 1))
                                      : std::max(share, kTightShare * mean / (mean + kTightMean));
            looks.clues = allowed_count(share * area_ / mean);
        }
        mean = share * area_ / looks.clues;
        looks.has_huge_island =
            !is_easy_ && !c_.fixed && order_.symmetry == Symmetry::none &&
            ordered_share() > random_.within(kHugeIslandFrom) &&
            (order_.numbers.empty() ||
             order_.numbers.back() > (share - kUsualShare) / (1 - kUsualShare) * area_);
        if (looks.has_huge_island) {
            mean = random_.within(kMeanBesideHuge);
            looks.clues = allowed_count(1 + kOpenBesideHuge * (1 - share) * area_ / mean);
        }
        if (has_themes && !is_easy_ && random_.chance(kCrowdedSetters)) {
            share = random_.within(kCrowded.share);
            looks.clues = random_.within(kCrowded.density) * area_;
            for (int i = 0; i < count(); ++i) {
                numbers_.push_back(i % kCrowdedLargeEvery == 0
                                       ? rounded(random_.within(kCrowdedLarge))
                                       : draw(kCrowdedSmall));
            }
        } else {
            draw_islands(style, mean);
        }
        looks.open = share * area_;
        looks.wants_snakes =
            c_.is_large() || (is_easy_ && share > kSnakesFrom) || mean > kSnakesFromMean;
        draw_places(style);
        if (random_.chance(c_.is_large() ? kPairingSetters / 2 : kPairingSetters)) {
            looks.on_edge /= 2;
            looks.close[1] = 1;
        }
        if (!c_.is_large()) looks.close[2] -= kInLineLostToDiagonal * std::max(0.0, looks.close[1]);
    }

    // Some setters keep to a few numbers, some let large islands stand out, and many use no 1.
    void draw_islands(const Style& style, double mean) {
        const double theme = random_.fraction() * (c_.is_large() ? kRarerThemes : 1);
        if (theme < kOneNumberSetters) numbers_.assign(count(), rounded(mean - kRoundedDown));
        if (!numbers_.empty()) return;
        double cells = mean * count();
        const double large_mean = random_.within(kLargeIslandMean) * std::sqrt(area_);
        double large =
            (area_ - kUsualArea) / kCellsALargeIsland * random_.within({0, 2}) + random_.fraction();
        if (!c_.is_large()) large = theme > 1 - kOneLargeSetters ? 1 : 0;
        for (int i = static_cast<int>(large); i > 0; --i) {
            const int size = c_.is_large() ? random_.number(kLeastLargeIsland, large_mean, 1)
                                           : rounded(mean * random_.within(kOneLargeOverMean));
            const int others = count() - static_cast<int>(numbers_.size()) - 1;
            if (others < 2 || cells - size < kLeastMeanBesideLarge * others) continue;
            numbers_.push_back(size);
            cells -= size;
        }
        int rest = count() - static_cast<int>(numbers_.size());
        const double needed = (kAllTwosMean - cells / rest) / (kAllTwosMean - 1);
        const double ones = std::max({0.0, random_.within(style.ones) * c_.polish.ones, needed});
        const int one_count = std::min(rest, rounded(rest * ones));
        const int evenness = random_.pick(kEvenness) * (c_.is_large() ? kEvenerIfLarge : 1);
        numbers_.insert(numbers_.end(), one_count, 1);
        rest -= one_count;
        cells -= one_count;
        Numbers best, drawn(rest);
        const auto error = [&](const Numbers& some) {
            return std::abs(std::reduce(some.begin(), some.end()) - cells);
        };
        for (int i = 0; i < kSamplesCompared; ++i) {
            for (int& number : drawn) number = random_.number(2, cells / rest, evenness);
            if (i == 0 || error(drawn) < error(best)) best = drawn;
        }
        numbers_.insert(numbers_.end(), best.begin(), best.end());
        if (theme >= kFewNumbersSetters) return;
        Numbers few{random_.pick(numbers_), random_.pick(numbers_), random_.pick(numbers_)};
        std::ranges::sort(few);
        for (int& number : numbers_) number = nearest(few, number);
    }

    // Setters use many clues of all sizes; or few and small ones, at times with two very large.
    void draw_cave() {
        const double school = order_.level > 0 ? 0 : random_.fraction();
        const bool is_dense = school < kDenseSetters, has_large = school > 1 - kLargeClueSetters;
        const bool is_sparse = !is_dense && !has_large;
        const Style& other = has_large ? kLargeClueCave : kSparseCave;
        const Style& style = is_dense ? kDenseCave : other;
        const double density = random_.within(style.density) + (is_easy_ ? kDenserIfEasy : 0);
        looks.clues = allowed_count(std::round((density + smallness()) * area_));
        looks.open = ordered_share().value_or(random_.within(style.share)) * area_;
        const int widest = c_.board.rows + c_.board.cols - 1;
        Distribution sizes = has_large ? kBesideLargeClues : kSparseClues;
        if (is_dense) sizes = kDenseClues;
        const double mean = sizes.mean.low = sizes.mean.high = random_.within(sizes.mean);
        const int most = is_sparse ? rounded(mean + random_.within(kSparseLargest)) : widest;
        for (int i = 0; i < count(); ++i) {
            const int number = draw(sizes);
            numbers_.push_back(std::min(most, number == 2 ? 2 + random_.below(2) : number));
        }
        if (has_large) {
            numbers_.front() = widest - (random_.chance(kShortOfWidest) ? 1 : 0);
            numbers_.back() = widest - random_.below(kSecondLargeRange * widest + 1);
        } else if (const double theme = random_.fraction(); is_sparse && theme < kAllTwosSetters) {
            numbers_.assign(count(), 2);
        } else if (is_sparse && theme < kOneMiddlingSetters) {
            numbers_.front() = draw(kMiddlingClue);
        }
        for (int& number : numbers_) number = std::clamp(number, 1, widest);
        draw_places(style);
        if (!is_dense) looks.close[2] += looks.close[1] / 2;
    }

    void draw_places(const Style& style) {
        looks.on_edge = random_.within(style.on_edge);
        for (std::size_t i = 0; i < style.close.size(); ++i)
            looks.close[i] = random_.within(style.close[i]);
    }

    int draw(const Distribution& sizes) {
        return random_.number(sizes.least, random_.within(sizes.mean), sizes.evenness);
    }

    double allowed_count(double wanted) const {
        const double given = c_.pinned.size();
        const double low = std::max<double>(given, order_.clues.low);
        return std::max(low,
                        std::min({wanted, given + order_.most_added, 1.0 * order_.clues.high}));
    }

    std::optional<double> ordered_share() const {
        const auto [low, high] = order_.open_cells;
        return high == kAny ? std::nullopt : std::optional((low + high) / 2.0 / area_);
    }

    int count() const { return std::max(1, rounded(looks.clues)); }
    double smallness() const { return std::max(0.0, 1 / area_ - 1 / kUsualArea); }

    Context& c_;
    const Order& order_ = c_.order;
    Random& random_ = c_.random;
    Numbers& numbers_ = looks.numbers;
    double area_ = c_.board.area();
    bool is_easy_;
};

// The same with small islands. A large board gets solvable far sooner so, and grows them later.
inline Looks with_small_islands(Looks looks, const Order& order) {
    const int most = nearest(order.numbers, kLargestAtFirst);
    const int largest = std::min(looks.numbers.back(), nearest(order.numbers, kOneLargeAtFirst));
    for (int& number : looks.numbers) number = std::min(number, most);
    looks.numbers.back() = looks.large_enough = largest;
    const double sum = std::reduce(looks.numbers.begin(), looks.numbers.end());
    looks.open *= kOpenAtFirst;
    looks.clues = looks.open * static_cast<double>(looks.numbers.size()) / sum;
    looks.care *= kCareAtFirst;
    return looks;
}

}  // namespace nurikave::generation::inline SIZED
