// The clauses of three literals or more, one after another in one array.
#pragma once

#include <span>
#include <vector>

#include "learning/literal.hpp"

namespace nurikave::learning {

class Clauses {
public:
    using Id = int;

    // Values of a clause's glue, which is otherwise the number of levels that it was learned from.
    static constexpr int kPermanent = 0;
    static constexpr int kDisposable = -1;  // it goes at the next collection

    Id add(std::span<const Literal> literals, int glue) {
        const Id id = end();
        words_.insert(words_.end(), {{static_cast<int>(literals.size())}, {glue}, {0}});
        words_.insert(words_.end(), literals.begin(), literals.end());
        return id;
    }

    std::span<Literal> operator[](Id id) {
        return {words_.data() + id + kHeader, static_cast<std::size_t>(words_[id].code)};
    }
    int& glue(Id id) { return words_[id + 1].code; }
    int& last_use(Id id) { return words_[id + 2].code; }

    Id next(Id id) const { return id + kHeader + words_[id].code; }
    Id end() const { return static_cast<Id>(words_.size()); }
    std::size_t bytes() const { return words_.capacity() * sizeof(Literal); }

private:
    static constexpr int kHeader = 3;  // the size, the glue and the last use

    Literals words_;
};

}  // namespace nurikave::learning
