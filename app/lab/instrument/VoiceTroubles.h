#pragma once

#include "app/lab/instrument/KeyVoice.h"
#include "libphysics/run/JobControl.h"

namespace chaophone {

/// Gathers what has gone wrong with many voices into a few notices.
class VoiceTroubles {
public:
    /// Of a voice that has ended, or with none, of one that could not start.
    struct Report {
        int key = 0;
        std::optional<Message> failure{};
        std::optional<Message> warning{};
        bool isSilent = false;
    };

    static Report reportOf(const KeyVoice& voice, int key);

    void add(const Report& report);
    /// Throws a RunError if every voice has failed.
    void tell(const JobControl& job) const;

private:
    struct Tally {
        std::size_t count = 0;
        Message first{};
        int key = 0;
    };

    std::size_t voices_ = 0;
    Tally failed_;
    Tally doubted_;
    Tally silent_;
};

} // namespace chaophone
