#pragma once

#include "app/lab/instrument/Score.h"
#include "libanalysis/Tiles.h"
#include "libaudio/Sound.h"

namespace chaophone {

/// From the score's time 0, brought as a whole to notePeak. Any number of threads gives the same bits. Voices that
/// blow up are faded out, with a notice; if all do, it throws a RunError.
Sound renderPiece(const Score& score, const Instrument& instrument, Workforce workforce = {},
                  const JobControl& job = {});

} // namespace chaophone
