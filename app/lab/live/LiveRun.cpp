#include "app/lab/live/LiveRun.h"

#include <algorithm>
#include <utility>

namespace chaophone {
namespace {

constexpr std::size_t mostQueuedRecordings = 4;

} // namespace

std::shared_ptr<const SavedRun> RunCapture::get(const std::stop_token& stop) const {
    const std::optional<SavedRun>& rough = coming_.get();
    if (!rough) {
        return nullptr;
    }
    // The live runner may have been elsewhere, filling in the charts.
    const auto exact = std::make_shared<SavedRun>(Runner(*rough, stop).saved());
    exact->end = rough->end;
    return exact;
}

LiveRun::LiveRun(std::function<void()> onUpdate)
    : onUpdate_(std::move(onUpdate)), thread_([this](const std::stop_token& quit) { work(quit); }) {}

LiveRun::~LiveRun() {
    currentRun_.request_stop();
}

void LiveRun::post(Command command, Scope scope) {
    const std::scoped_lock lock(mutex_);
    commands_.push_back({std::move(command), scope});
    wake_.notify_one();
}

std::stop_token LiveRun::replaceRun() {
    const std::scoped_lock lock(mutex_);
    std::exchange(currentRun_, {}).request_stop();
    pending_ = {};
    // Nobody will see what the waiting commands do to the old run, unless a capture follows them.
    const auto unseen = std::ranges::find(commands_.rbegin(), commands_.rend(), Scope::Capture, &Posted::scope).base();
    commands_.erase(
        std::remove_if(unseen, commands_.end(), [](const Posted& posted) { return posted.scope == Scope::Run; }),
        commands_.end());
    return currentRun_.get_token();
}

void LiveRun::resume(std::shared_ptr<const SavedRun> saved) {
    post([saved = std::move(saved), run = replaceRun()](Driver& driver) { driver.resume(*saved, run); });
}

RunCapture LiveRun::capture() {
    const auto promise = std::make_shared<std::promise<std::optional<SavedRun>>>();
    RunCapture capture(promise->get_future());
    post([promise](Driver& driver) { promise->set_value(driver.saved()); }, Scope::Capture);
    return capture;
}

void LiveRun::begin(const Experiment& experiment, bool struck, std::optional<double> ghostOffset) {
    post([=, run = replaceRun()](Driver& driver) {
        driver.begin(experiment, struck, run);
        driver.setGhost(ghostOffset);
    });
}

void LiveRun::rest(const Experiment& experiment, std::optional<double> ghostOffset) {
    begin(experiment, false, ghostOffset);
}

void LiveRun::strike(const Experiment& experiment, std::optional<double> ghostOffset) {
    begin(experiment, true, ghostOffset);
}

void LiveRun::restyle(const Experiment& experiment) {
    post([=](Driver& driver) { driver.restyle(experiment); });
}

void LiveRun::setGhost(std::optional<double> offset) {
    post([=](Driver& driver) { driver.setGhost(offset); });
}

void LiveRun::setEnergy(double energy) {
    post([=](Driver& driver) { driver.setEnergy(energy); });
}

void LiveRun::setParameters(const Experiment& experiment) {
    post([=](Driver& driver) { driver.setParameters(experiment); });
}

void LiveRun::setTurn(Point turn) {
    post([=](Driver& driver) { driver.setTurn(turn); }, Scope::Lasting);
}

void LiveRun::setLinearOverlay(bool shown) {
    post([=](Driver& driver) { driver.setLinearOverlay(shown); }, Scope::Lasting);
}

void LiveRun::seek(double time, double chartsFrom) {
    post([=](Driver& driver) { driver.seek(time, chartsFrom); });
}

void LiveRun::setPaused(bool paused) {
    post([=](Driver& driver) { driver.setPaused(paused); });
}

void LiveRun::setSpeed(double speed) {
    post([=](Driver& driver) { driver.setSpeed(speed); }, Scope::Lasting);
}

LiveUpdate LiveRun::collect() {
    const std::scoped_lock lock(mutex_);
    announced_ = false;
    wake_.notify_one();
    return std::exchange(pending_, {});
}

void LiveRun::publish(LiveUpdate update, const std::stop_token& run) {
    {
        const std::scoped_lock lock(mutex_);
        if (run.stop_requested()) {
            return;
        }
        if (update.frame) {
            pending_.frame = std::move(update.frame);
        }
        if (update.failure) {
            pending_.failure = std::move(update.failure);
        }
        std::ranges::move(update.recordings, std::back_inserter(pending_.recordings));
        if (std::exchange(announced_, true)) {
            return;
        }
    }
    onUpdate_();
}

void LiveRun::work(const std::stop_token& quit) {
    Driver driver;
    while (!quit.stop_requested()) {
        std::vector<Posted> commands;
        {
            std::unique_lock lock(mutex_);
            const auto commanded = [&] { return !commands_.empty(); };
            wake_.wait(lock, quit, [&] {
                return commanded() || (driver.isBusy() && pending_.recordings.size() < mostQueuedRecordings);
            });
            wake_.wait_until(lock, quit, driver.nextTick(), commanded);
            commands.swap(commands_);
        }

        LiveUpdate update;
        const auto guarded = [&](const Command& command) {
            try {
                command(driver);
            } catch (const Error& error) {
                update.failure = error.message();
                driver.halt();
            } catch (const Cancelled&) {
                // A newer run is on its way.
                update.failure.reset();
                driver.halt();
            } catch (const std::exception& error) {
                update.failure = std::string(error.what());
                driver.halt();
            }
        };
        std::ranges::for_each(commands, guarded, &Posted::command);
        if (driver.isBusy() && Driver::Clock::now() >= driver.nextTick()) {
            guarded(&Driver::advance);
        }
        guarded([&](Driver& /*same*/) { update.frame = driver.frame(); });
        update.recordings = driver.takeRecordings();
        publish(std::move(update), driver.run());
    }
}

} // namespace chaophone
