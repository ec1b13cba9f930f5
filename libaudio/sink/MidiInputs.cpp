#include "libaudio/sink/MidiInputs.h"

#include "libaudio/files/MidiDuplicates.h"
#include "libaudio/files/MidiPort.h"
#include "libaudio/sink/JackPresence.h"
#include "libphysics/platform/Process.h"

#include <QCoreApplication>
#include <RtMidi.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <map>
#include <memory>

namespace chaophone {

namespace {

void ignoreTrouble(RtMidiError::Type /*type*/, const std::string& /*text*/, void* /*owner*/) {}

/// By which JACK's connections to us can be told from those to any other program.
std::string newPortName() {
    static std::atomic<unsigned> count = 0;
    return "in-" + std::to_string(QCoreApplication::applicationPid()) + '-' + std::to_string(++count);
}

/// ALSA, Windows' own or Core MIDI.
RtMidi::Api nativeApi() {
    std::vector<RtMidi::Api> apis;
    RtMidi::getCompiledApi(apis);
    std::erase(apis, RtMidi::UNIX_JACK);
    return apis.empty() ? RtMidi::RTMIDI_DUMMY : apis.front();
}

/// One open source.
class MidiSource {
public:
    MidiSource(RtMidi::Api api, const std::string& name, const MidiInputs::Receiver& receive)
        : receive_(receive), ownPort_(newPortName()), input_(std::make_unique<RtMidiIn>(api, "Chaophone")) {
        input_->setErrorCallback(ignoreTrouble);
        input_->setCallback(take, this);
        input_->ignoreTypes(/*midiSysex=*/false);
        for (unsigned port = 0; port < input_->getPortCount() && !input_->isPortOpen(); ++port) {
            if (input_->getPortName(port) == name) {
                input_->openPort(port, ownPort_);
            }
        }
    }

    ~MidiSource() {
        input_.reset();
        std::ranges::for_each(port_.reset(), receive_);
    }

    MidiSource(const MidiSource&) = delete;
    MidiSource& operator=(const MidiSource&) = delete;

    [[nodiscard]] bool isOpen() const { return input_->isPortOpen(); }
    [[nodiscard]] const std::string& ownPort() const { return ownPort_; }

private:
    static void take(double /*sinceLast*/, std::vector<unsigned char>* bytes, void* source) {
        auto& self = *static_cast<MidiSource*>(source);
        if (bytes->size() >= 2 && bytes->front() >= MidiMessage::NoteOff && bytes->front() < 0xF0) {
            const auto data = [&](std::size_t i) {
                return static_cast<std::uint8_t>(i < bytes->size() ? (*bytes)[i] & 0x7FU : 0);
            };
            const MidiMessage message{bytes->front(), data(1), data(2)};
            self.port_.take(message);
            self.receive_(message);
        } else if (bytes->size() >= 2 && bytes->front() == 0xF0) {
            std::ranges::for_each(self.port_.takeExclusive(std::string(bytes->begin() + 1, bytes->end())),
                                  self.receive_);
        }
    }

    const MidiInputs::Receiver& receive_;
    std::string ownPort_;
    MidiPort port_; ///< RtMidi's thread has it until the input is closed.
    std::unique_ptr<RtMidiIn> input_;
};

/// The sources of one of RtMidi's back ends.
class MidiBackend {
public:
    using Check = std::function<bool(const std::string& name, const MidiSource& source)>;

    MidiBackend(RtMidi::Api api, MidiInputs::Receiver receive, Check isConnected)
        : api_(api), receive_(std::move(receive)), isConnected_(std::move(isConnected)) {}

    void review(bool isThere, const std::set<std::string>& switchedOff, std::vector<MidiInputs::Source>& all) {
        try {
            const std::vector<std::string> names = isThere ? offered() : std::vector<std::string>();
            std::erase_if(sources_, [&](const auto& source) {
                return std::ranges::count(names, source.first) == 0 || switchedOff.contains(source.first) ||
                       !isConnected_(source.first, source.second);
            });
            for (const std::string& name : names) {
                all.push_back({name, !switchedOff.contains(name) && listenTo(name)});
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
    /// One that fails is closed by the next review, and opened again.
    bool listenTo(const std::string& name) {
        try {
            return isConnected_(name, sources_.try_emplace(name, api_, name, receive_).first->second);
        } catch (const RtMidiError&) {
            return false;
        }
    }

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
    MidiInputs::Receiver receive_;
    Check isConnected_;
    std::unique_ptr<RtMidiIn> lister_;
    std::map<std::string, MidiSource> sources_;
};

} // namespace

MidiInputs::MidiInputs(Receiver receive, Listener onSourcesChanged, std::set<std::string> switchedOff)
    : switchedOff_(std::move(switchedOff)),
      thread_([this, receive = std::move(receive), tell = std::move(onSourcesChanged)](const std::stop_token& stop) {
          watch(receive, tell, stop);
      }) {}

void MidiInputs::setSwitchedOff(std::set<std::string> names) {
    const std::scoped_lock lock(mutex_);
    switchedOff_ = std::move(names);
    changed_.notify_one();
}

void MidiInputs::watch(const Receiver& receive, const Listener& tell, const std::stop_token& stop) {
    std::mutex receiving;
    MidiDuplicates duplicates;
    const auto receiverFor = [&](std::size_t route) {
        return [&, route](MidiMessage message) {
            const std::scoped_lock lock(receiving);
            const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
            if (duplicates.passes(route, message, now.count())) {
                receive(message);
            }
        };
    };
    JackPresence server;
    MidiBackend native(nativeApi(), receiverFor(0),
                       [](const std::string& /*name*/, const MidiSource& source) { return source.isOpen(); });
    MidiBackend jack(RtMidi::UNIX_JACK, receiverFor(1), [&server](const std::string& name, const MidiSource& source) {
        return server.connects(name, source.ownPort());
    });
    std::vector<Source> known;
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
        const std::set<std::string> switchedOff = switchedOff_;
        lock.unlock();
        std::vector<Source> sources;
        native.review(hasMidiPorts(), switchedOff, sources);
        jack.review(server.isThere(), switchedOff, sources);
        if (sources != known) {
            tell(known = sources);
        }
        lock.lock();
        changed_.wait_for(lock, stop, std::chrono::milliseconds(400), [&] { return switchedOff_ != switchedOff; });
    }
    lock.unlock();
}

} // namespace chaophone
