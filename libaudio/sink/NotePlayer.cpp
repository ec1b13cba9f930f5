#include "libaudio/sink/NotePlayer.h"

#include "libaudio/sink/PulseConnection.h"
#include "libaudio/sink/Voice.h"

#include <QTimer>

#include <list>
#include <utility>

namespace chaophone {
namespace {

std::vector<NotePlayer::Device> outputDevices() {
    std::vector<NotePlayer::Device> devices;
    const auto add = [](pa_context* /*context*/, const pa_sink_info* sink, int /*isLast*/, void* list) {
        if (sink != nullptr) {
            static_cast<decltype(devices)*>(list)->push_back({sink->name, QString::fromUtf8(sink->description)});
        }
    };
    if (PulseConnection server; server.open()) {
        const PulsePointer<pa_operation> request(pa_context_get_sink_info_list(server.context(), add, &devices));
        server.waitUntil([&] { return !request || pa_operation_get_state(request.get()) != PA_OPERATION_RUNNING; });
    }
    return devices;
}

} // namespace

/// The half that lives on the audio thread.
class NotePlayer::Engine final : public QObject {
public:
    explicit Engine(NotePlayer& player) : player_(player), timer_(new QTimer(this)) {
        timer_->setInterval(16);
        timer_->setTimerType(Qt::PreciseTimer);
        connect(timer_, &QTimer::timeout, this, &Engine::poll);
    }

    void play(const std::shared_ptr<SampleSource>& sound, double fromSeconds, const QByteArray& device,
              int generation) {
        stop();
        generation_ = generation;
        length_ = sound->seconds();
        reported_ = Voice::Output::Sounding;
        current_ = &voices_.emplace_back(sound, fromSeconds, gain_, device);
        timer_->start();
    }

    void stop() {
        if (current_ != nullptr) {
            current_->release();
        }
        current_ = nullptr;
    }

    void setGain(double gain) {
        gain_ = gain;
        if (current_ != nullptr) {
            current_->setGain(gain);
        }
    }

private:
    void poll() {
        for (Voice& voice : voices_) {
            voice.poll();
        }
        if (current_ != nullptr) {
            report(*current_);
        }
        voices_.remove_if([&](const Voice& voice) { return &voice != current_ && voice.isOver(); });
        if (voices_.empty()) {
            timer_->stop();
        }
    }

    void report(const Voice& voice) {
        const bool newTrouble = std::exchange(reported_, voice.output()) != voice.output();
        const Trouble trouble = voice.output() == Voice::Output::Lost ? Trouble::DeviceLost : Trouble::NoDevice;
        const bool ended = voice.position() >= length_;
        const double position = std::min(voice.position(), length_);
        if (ended) {
            current_ = nullptr;
        }
        QMetaObject::invokeMethod(&player_, [=, &player = player_, generation = generation_] {
            // The player may have moved on while this was on its way.
            if (player.generation_ != generation) {
                return;
            }
            player.playing_ = !ended;
            if (newTrouble) {
                emit player.troubled(trouble);
            }
            emit player.moved(position);
            if (ended) {
                emit player.finished();
            }
        });
    }

    NotePlayer& player_;
    QTimer* timer_;
    std::list<Voice> voices_; ///< The current one, and any that are fading out.
    Voice* current_ = nullptr;
    Voice::Output reported_ = Voice::Output::Sounding;
    int generation_ = 0;
    double length_ = 0;
    double gain_ = 1;
};

NotePlayer::NotePlayer() : engine_(new Engine(*this)) {
    thread_.setObjectName("audio");
    engine_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, engine_, &QObject::deleteLater);
    thread_.start();
}

NotePlayer::~NotePlayer() {
    thread_.quit();
    thread_.wait();
}

void NotePlayer::play(std::shared_ptr<SampleSource> sound, double fromSeconds) {
    playing_ = true;
    QMetaObject::invokeMethod(engine_,
                              [engine = engine_, sound = std::move(sound), fromSeconds, device = device_,
                               generation = ++generation_] { engine->play(sound, fromSeconds, device, generation); });
}

void NotePlayer::stop() {
    playing_ = false;
    ++generation_;
    QMetaObject::invokeMethod(engine_, [engine = engine_] { engine->stop(); });
}

void NotePlayer::setGain(double gain) {
    QMetaObject::invokeMethod(engine_, [engine = engine_, gain] { engine->setGain(gain); });
}

void NotePlayer::listDevices(std::function<void(const std::vector<Device>&)> done) {
    QMetaObject::invokeMethod(engine_, [this, done = std::move(done)] {
        QMetaObject::invokeMethod(this, [done, devices = outputDevices()] { done(devices); });
    });
}

} // namespace chaophone
