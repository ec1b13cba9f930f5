#pragma once

#include "app/ui/charts/LiveChart.h"
#include "app/ui/export/Exportable.h"

#include <functional>

namespace chaophone::ui {

/// Of a chart of the Real time panel, as it is `shown`, over `span` seconds unless it is zoomed.
Exportable::Source liveExportSource(RunController& run, const ChartSource& source, const ChartSpec& spec,
                                    const LiveChart& shown, const std::function<double()>& span);

} // namespace chaophone::ui
