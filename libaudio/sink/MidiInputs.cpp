#include "libaudio/sink/MidiInputs.h"

#include <jack/jack.h>

#include <RtMidi.h>
#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <map>
#include <memory>

namespace chaophone {

namespace {

void ignoreTrouble(RtMidiError::Type /*type*/, const std::string& /*text*/, void* /*owner*/) {}

/// One open source.
class MidiSource {
public:
    MidiSource(RtMidi::Api api, const std::string& name, const MidiInputs::Receiver& receive)
        : receive_(receive), input_(std::make_unique<RtMidiIn>(api, "Chaophone")) {
        input_->setErrorCallback(ignoreTrouble);
        input_->setCallback(take, this);
        for (unsigned port = 0; port < input_->getPortCount() && !input_->isPortOpen(); ++port) {
            if (input_->getPortName(port) == name) {
                input_->openPort(port, "in");
            }
        }
    }

    ~MidiSource() {
        input_.reset();
        for (int channel = 0; channel < MidiMessage::channels; ++channel) {
            if ((usedChannels_ >> channel & 1U) != 0) {
                receive_(MidiMessage::of(MidiMessage::Controller, MidiMessage::ResetControllers, 0, channel));
                receive_(MidiMessage::of(MidiMessage::Controller, MidiMessage::AllNotesOff, 0, channel));
            }
        }
    }

    MidiSource(const MidiSource&) = delete;
    MidiSource& operator=(const MidiSource&) = delete;

private:
    static void take(double /*sinceLast*/, std::vector<unsigned char>* bytes, void* source) {
        auto& self = *static_cast<MidiSource*>(source);
        if (bytes->size() >= 2 && bytes->front() >= MidiMessage::NoteOff && bytes->front() < 0xF0) {
            const auto data = [&](std::size_t i) {
                return static_cast<std::uint8_t>(i < bytes->size() ? (*bytes)[i] & 0x7FU : 0);
            };
            const MidiMessage message{bytes->front(), data(1), data(2)};
            self.usedChannels_ |= 1U << message.channel();
            self.receive_(message);
        }
    }

    const MidiInputs::Receiver& receive_;
    std::atomic<unsigned> usedChannels_ = 0;
    std::unique_ptr<RtMidiIn> input_;
};

/// RtMidi never learns that a JACK server has gone, and complains on standard error while there is none.
class JackPresence {
public:
    JackPresence() {
        jack_set_error_function([](const char* /*text*/) {});
        jack_set_info_function([](const char* /*text*/) {});
    }

    bool isThere() {
        if (hasGone_.exchange(false)) {
            client_.reset();
        } else if (!client_) {
            client_.reset(jack_client_open("Chaophone watch", JackNoStartServer, nullptr));
            if (client_) {
                jack_on_shutdown(
                    client_.get(), [](void* flag) { *static_cast<std::atomic<bool>*>(flag) = true; }, &hasGone_);
                jack_activate(client_.get());
            }
        }
        return client_ != nullptr;
    }

private:
    std::atomic<bool> hasGone_ = false;
    std::unique_ptr<jack_client_t, int (*)(jack_client_t*)> client_{nullptr, jack_client_close};
};

/// The sources of one of RtMidi's back ends.
class MidiBackend {
public:
    MidiBackend(RtMidi::Api api, const MidiInputs::Receiver& receive) : api_(api), receive_(receive) {}

    void review(bool isThere, std::vector<std::string>& allNames) {
        try {
            const std::vector<std::string> names = isThere ? offered() : std::vector<std::string>();
            std::erase_if(sources_, [&](const auto& source) { return std::ranges::count(names, source.first) == 0; });
            for (const std::string& name : names) {
                sources_.try_emplace(name, api_, name, receive_);
                allNames.push_back(name);
            }
        } catch (const RtMidiError&) {
            isThere = false;
        }
        if (!isThere) {
            sources_.clear();
            lister_.reset();
        }
    }

private:
    std::vector<std::string> offered() {
        if (!lister_) {
            lister_ = std::make_unique<RtMidiIn>(api_, "Chaophone list");
            lister_->setErrorCallback(ignoreTrouble);
        }
        std::vector<std::string> names(lister_->getPortCount());
        for (unsigned port = 0; port < names.size(); ++port) {
            names[port] = lister_->getPortName(port);
        }
        return names;
    }

    RtMidi::Api api_;
    const MidiInputs::Receiver& receive_;
    std::unique_ptr<RtMidiIn> lister_;
    std::map<std::string, MidiSource> sources_;
};

} // namespace

MidiInputs::MidiInputs(Receiver receive, std::function<void(std::vector<std::string>)> onNamesChanged)
    : thread_([receive = std::move(receive), tell = std::move(onNamesChanged)](const std::stop_token& stop) {
          JackPresence server;
          MidiBackend alsa(RtMidi::LINUX_ALSA, receive);
          MidiBackend jack(RtMidi::UNIX_JACK, receive);
          std::vector<std::string> known;
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any pause;
          while (!stop.stop_requested()) {
              std::vector<std::string> names;
              std::error_code unused;
              alsa.review(std::filesystem::exists("/dev/snd/seq", unused), names);
              jack.review(server.isThere(), names);
              if (names != known) {
                  tell(known = names);
              }
              pause.wait_for(lock, stop, std::chrono::milliseconds(400), [] { return false; });
          }
      }) {}

} // namespace chaophone
