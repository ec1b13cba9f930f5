#include "app/lab/instrument/VoiceTroubles.h"

#include <vector>

namespace chaophone {

VoiceTroubles::Report VoiceTroubles::reportOf(const KeyVoice& voice, int key) {
    const std::vector<Message> warnings = voice.failure() ? std::vector<Message>() : voice.health().warnings();
    return {key, voice.failure(), warnings.empty() ? std::nullopt : std::optional(warnings.front()), voice.isSilent()};
}

void VoiceTroubles::add(const Report& report) {
    const auto count = [&](Tally& tally, const std::optional<Message>& message) {
        if (message && tally.count++ == 0) {
            tally.first = *message;
            tally.key = report.key;
        }
    };
    ++voices_;
    count(failed_, report.failure);
    count(doubted_, report.warning);
    count(silent_, report.isSilent ? std::optional<Message>(
                                         TR("instrument", "Its signal stands still. Try another signal or start."))
                                   : std::nullopt);
}

void VoiceTroubles::tell(const JobControl& job) const {
    if (failed_.count == voices_) {
        throw RunError(TR("instrument", "Every voice blew up. The first is %1: %2"),
                       {keyName(failed_.key), failed_.first});
    }
    const auto tellOf = [&](const Tally& tally, Text text) {
        if (tally.count > 0) {
            job.tell({Message(
                text, {std::to_string(tally.count), std::to_string(voices_), keyName(tally.key), tally.first})});
        }
    };
    tellOf(failed_, TR("instrument", "%1 of %2 voices blew up, and were faded out. The first is %3: %4"));
    tellOf(doubted_, TR("instrument", "%1 of %2 voices come with a warning. The first is %3: %4"));
    tellOf(silent_, TR("instrument", "%1 of %2 voices are silent. The first is %3: %4"));
}

} // namespace chaophone
