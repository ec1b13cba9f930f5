#pragma once

#include "app/lab/instrument/VoicePool.h"
#include "libaudio/BlockOutput.h"

#include <bitset>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <variant>

namespace chaophone {

/// Plays an instrument from MIDI messages as they come. One thread of its own starts the voices, and another mixes them
/// just ahead of the loudspeaker, so that a slow start cannot break the sound. Any thread may call it, and no call
/// waits for a computation.
class LiveInstrument {
public:
    /// It is called on the mixing thread, and gives null if there is no device.
    using Opener = std::function<std::unique_ptr<BlockOutput>()>;

    struct Progress {
        std::size_t voices = 0;
        int dropped = 0;
        int dropouts = 0;
        bool lacksDevice = false; ///< It then keeps time by the clock, and tries again every second.
        std::bitset<128> keys{};  ///< Those that are down, or held by the pedal.
        // Since the last call.
        std::optional<KeyStroke> newest{};
        std::vector<Message> troubles{};
        std::vector<float> mixed{}; ///< Before the gain, while it is ready or recording.
    };

    explicit LiveInstrument(Opener open, double budget = VoicePool::usualBudget);
    ~LiveInstrument();
    LiveInstrument(const LiveInstrument&) = delete;
    LiveInstrument& operator=(const LiveInstrument&) = delete;

    /// For the keys to come. With null they are silent.
    void setInstrument(std::shared_ptr<const Instrument> instrument);
    /// Takes another device.
    void setOpener(Opener open);
    void send(MidiMessage message);
    /// Ends every voice, and lets go of every key, pedal and wheel.
    void silence();
    /// While it is ready, the device stays open, so that the first key is as quick as any.
    void setReady(bool ready);
    void setGain(double gain);

    void setRecording(bool recording);

    Progress collect();

private:
    using Order = std::variant<VoicePool::Member, Keyboard::Change>;

    struct Mixing;

    void start(const std::stop_token& stop);
    VoicePool::Member started(const Keyboard::Change& strike, std::shared_ptr<const Instrument> instrument,
                              const std::stop_token& stop);
    void mix(const std::stop_token& stop);
    void playWhileNeeded(const std::stop_token& stop);
    /// Unless another thread has the lock: that one may be waiting for a core, and the sound cannot.
    void tryToExchange(Mixing& mixing);
    void noteTrouble(int key, const Message& cause);

    std::mutex mutex_;
    std::condition_variable_any forStarter_;
    std::condition_variable_any forMixer_;
    Opener open_;
    bool hasNewOpener_ = false;
    std::shared_ptr<const Instrument> instrument_;
    Keyboard keyboard_;
    std::map<std::size_t, Keyboard::Change> held_; ///< The strikes, by their voices.
    std::deque<Keyboard::Change> waiting_;

    std::vector<Order> orders_;
    std::vector<VoicePool::Member> ended_; ///< To be destroyed by the starter.
    Progress progress_;
    int lateVoices_ = 0;
    bool isReady_ = false;
    bool isRecording_ = false;
    float gain_ = 1;
    VoicePool pool_; ///< The mixer's alone.
    std::jthread starter_;
    std::jthread mixer_;
};

} // namespace chaophone
