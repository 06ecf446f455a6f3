// Results that are asked for again and again, as each what-if leaves most of the board alone.
#pragma once

#include <cstdint>
#include <deque>
#include <tuple>
#include <vector>

#include "deduction/cell_set.hpp"

namespace nurikave::deduction::inline SIZED {

// Remembers a function of `Key...`. A result gives way to a newer one with the same hash.
template <class Value, class... Key>
class Memo {
public:
    // The result holds until the next call.
    const Value& get(const auto& work_out, const Key&... key) {
        std::uint64_t hash = 0;
        ((hash = (hash ^ hash_of(key)) * 0xD6E8FEB86659FD93), ...);
        if (slots_.empty()) slots_.resize(kSlots);
        Entry*& slot = slots_[(hash >> 40) % kSlots];
        if (slot != nullptr && slot->key == std::tie(key...)) return slot->value;
        const Value value = work_out();
        if (slot == nullptr) slot = &entries_.emplace_back();
        slot->key = std::tie(key...);
        return slot->value = value;
    }

private:
    struct Entry {
        std::tuple<Key...> key;
        Value value;
    };

    static constexpr std::size_t kSlots = kWords == kWidths.back() ? 512 : 2048;

    static std::uint64_t hash_of(const CellSet& cells) { return cells.hash(); }
    static std::uint64_t hash_of(int number) { return static_cast<std::uint64_t>(number); }

    std::vector<Entry*> slots_;
    std::deque<Entry> entries_;
};

}  // namespace nurikave::deduction::inline SIZED
