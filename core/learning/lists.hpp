// Many short lists that share a few blocks of memory. With a vector for each, allocating would
// take longer than solving an easy board.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace nurikave::learning {

template <class Item>
class Lists {
public:
    void resize(int count) { lists_.resize(count); }
    std::span<Item> operator[](int index) const {
        return {lists_[index].items, static_cast<std::size_t>(lists_[index].size)};
    }

    // The items of other lists stay where they are.
    void push(int index, Item item) {
        List& list = lists_[index];
        if (list.size == list.capacity) grow(list);
        list.items[list.size++] = item;
    }

    void truncate(int index, int size) { lists_[index].size = size; }
    std::size_t bytes() const { return bytes_ + lists_.capacity() * sizeof(List); }

private:
    static constexpr int kBlockItems = 2048;

    struct List {
        Item* items = nullptr;
        int size = 0;
        int capacity = 0;
    };

    void grow(List& list) {
        list.capacity = std::max(2, 2 * list.capacity);
        if (std::ssize(spare_) < list.capacity) {
            spare_ = blocks_.emplace_back(std::max(kBlockItems, list.capacity));
            bytes_ += spare_.size_bytes();
        }
        std::copy_n(list.items, list.size, spare_.data());
        list.items = spare_.data();
        spare_ = spare_.subspan(list.capacity);
    }

    std::vector<List> lists_;
    std::vector<std::vector<Item>> blocks_;
    std::span<Item> spare_;
    std::size_t bytes_ = 0;
};

}  // namespace nurikave::learning
