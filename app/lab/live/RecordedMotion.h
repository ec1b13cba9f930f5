#pragma once

#include "app/lab/session/MatchedData.h"

namespace chaophone {

/// A recording as it bears on one system, with its times counted from the strike. Immutable, so any thread may call it.
class RecordedMotion {
public:
    /// Columns whose channels the experiment lacks are left out. Quick.
    RecordedMotion(std::shared_ptr<const MatchedData> data, const Experiment& experiment);

    struct Column {
        Channel channel{};
        const Trace* trace = nullptr;
    };

    [[nodiscard]] const MatchedData& data() const { return *data_; }
    [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
    [[nodiscard]] const Trace* traceOf(Channel channel) const;

    /// Adds the measured pose at `time` as a ghost, if every coordinate was measured then. Quick.
    void addGhost(Scene& scene, const Experiment& experiment, double time, Point turn) const;

private:
    std::shared_ptr<const MatchedData> data_;
    std::vector<Column> columns_;
    std::vector<Channel> coordinates_;
};

} // namespace chaophone
