// The machine words under a set of cells, in two forms with one interface.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <type_traits>

#include "boundary/widths.hpp"

namespace nurikave::deduction::inline SIZED {

using Word = std::uint64_t;
constexpr int kWords = WORDS;

// For a small board: every operation takes all words, with no branch.
class AllWords {
public:
    AllWords() : words_{} {}

    // `word_at` must give 0 outside the range.
    AllWords(int /*begin*/, int /*end*/, const auto& word_at) {  // NOLINT(*-member-init)
        for (int i = 0; i < kWords; ++i) words_[i] = word_at(i);
    }

    static constexpr int begin() { return 0; }
    static constexpr int end() { return kWords; }
    Word operator[](int i) const { return i >= 0 && i < kWords ? words_[i] : 0; }
    Word used(int i) const { return words_[i]; }
    Word& used(int i) { return words_[i]; }
    static void widen(int /*begin*/, int /*end*/) {}
    static void trim() {}

private:
    std::array<Word, kWords> words_;
};

// For a large board, where most sets lie in a few rows: only the words from the first that is used
// to the last are ever written or read.
class UsedWords {
    // NOLINTBEGIN(*-member-init, *-use-equals-default)
public:
    UsedWords() {}

    UsedWords(int begin, int end, const auto& word_at)
        : begin_(std::max(begin, 0)), end_(std::min(end, kWords)) {
        for (int i = begin_; i < end_; ++i) words_[i] = word_at(i);
        trim();
    }

    UsedWords(const UsedWords& other) { *this = other; }
    // NOLINTEND(*-member-init, *-use-equals-default)

    UsedWords& operator=(const UsedWords& other) {  // NOLINT(*-self-assignment)
        begin_ = other.begin_;
        end_ = other.end_;
        for (int i = other.begin_, end = other.end_; i < end; ++i) words_[i] = other.words_[i];
        return *this;
    }

    ~UsedWords() = default;

    // An empty range lies so that it adds nothing to the span of two.
    int begin() const { return begin_; }
    int end() const { return end_; }
    Word operator[](int i) const { return i >= begin_ && i < end_ ? words_[i] : 0; }

    // For a word that is known to be in the range.
    Word used(int i) const { return words_[i]; }
    Word& used(int i) { return words_[i]; }

    // Makes the range hold another. Afterwards, its first and last word must be made non-zero.
    void widen(int begin, int end) {
        if (begin >= end) return;
        if (begin_ >= end_) begin_ = end_ = begin;
        while (begin_ > begin) words_[--begin_] = 0;
        while (end_ < end) words_[end_++] = 0;
    }

    void trim() {
        while (begin_ < end_ && words_[begin_] == 0) ++begin_;
        while (begin_ < end_ && words_[end_ - 1] == 0) --end_;
        if (begin_ >= end_) {
            begin_ = kWords;
            end_ = 0;
        }
    }

private:
    int begin_ = kWords;
    int end_ = 0;
    std::array<Word, kWords> words_;
};

constexpr bool kIsLargeBoard = kWords > 12;
using Storage = std::conditional_t<kIsLargeBoard, UsedWords, AllWords>;

}  // namespace nurikave::deduction::inline SIZED
