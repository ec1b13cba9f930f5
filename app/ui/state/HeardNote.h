#pragma once

#include "app/lab/sound/Note.h"
#include "libanalysis/Spectrogram.h"

namespace chaophone::ui {

/// The present note. Its parts arrive one after another, and the sound is first.
struct HeardNote {
    Experiment experiment;
    std::shared_ptr<const Note> note{};
    std::shared_ptr<const Spectrogram> spectrogram{};
    std::shared_ptr<const Note> withExponent{}; ///< The same motion again, without its sound.
    bool isTone = false;                        ///< A live tone has a sound and a spectrogram only.
};

} // namespace chaophone::ui
