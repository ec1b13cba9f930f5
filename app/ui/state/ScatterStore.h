#pragma once

#include "app/ui/state/NoteMaker.h"
#include "libanalysis/Scatter.h"

#include <map>

namespace chaophone::ui {

/// The points of λ vs E that each system's notes have left. GUI thread only.
class ScatterStore final : public QObject {
    Q_OBJECT

public:
    ScatterStore(const NoteMaker& notes, const ExperimentStore& store);

    /// The open system's.
    [[nodiscard]] const Scatter& scatter() { return scatters_[store_.systemIndex()]; }
    void clear();

signals:
    void cleared();

private:
    void add(const HeardNote& heard, bool isNewStrike);

    const ExperimentStore& store_;
    std::map<std::size_t, Scatter> scatters_;
};

} // namespace chaophone::ui
