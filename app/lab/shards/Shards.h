#pragma once

#include <cstddef>
#include <string_view>

namespace chaophone {

/// One of `count` parts of a sweep. `number` counts from 1.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;
};

/// "3/8". Throws an InputError.
Shard readShard(std::string_view text);

/// Which runs of a sweep go to which shard. Each shard has one of every so many runs in a row. If it always had the
/// same one, it could be left with a few columns of the grid, and their cost. So where the columns would repeat, the
/// shards move on, by a golden section of those that they have not had.
class ShardPlan {
public:
    /// Version 0.1 never moved on, as if a row had one run.
    ShardPlan(std::size_t shards, std::size_t runs, std::size_t runsInRow = 1);

    [[nodiscard]] std::size_t runsIn(std::size_t shardNumber) const;
    [[nodiscard]] std::size_t run(std::size_t shardNumber, std::size_t index) const;
    [[nodiscard]] std::size_t shardNumberOf(std::size_t run) const;
    [[nodiscard]] bool moves() const { return stride_ > 0 && period_ * shards_ < runs_; }

private:
    [[nodiscard]] std::size_t shiftAt(std::size_t index) const { return index / period_ * stride_ % shards_; }

    std::size_t shards_;
    std::size_t runs_;
    std::size_t period_ = 1; ///< In a shard's own runs.
    std::size_t stride_ = 0;
};

} // namespace chaophone
