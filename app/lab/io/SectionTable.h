#pragma once

#include "app/lab/io/Table.h"
#include "libanalysis/Section.h"

namespace chaophone {

/// Streams the request's columns at each crossing as CSV. Its interval is ignored.
void writeSection(const Origin& origin, const TableRequest& request, const Plane& plane, const TextSink& write,
                  const JobControl& job = {});

} // namespace chaophone
