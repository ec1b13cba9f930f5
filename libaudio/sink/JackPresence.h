#pragma once

#include <string>

#ifdef CHAOPHONE_JACK
#include <jack/jack.h>

#include <atomic>
#include <memory>
#endif

namespace chaophone {

#ifdef CHAOPHONE_JACK

/// RtMidi never learns that a JACK server has gone, and complains on standard error while there is none. One
/// thread at a time.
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

    /// A source that has restarted has its old name, but none of its connections. RtMidi knows nothing of that.
    [[nodiscard]] bool connects(const std::string& source, const std::string& ownPort) const {
        const jack_port_t* port = client_ ? jack_port_by_name(client_.get(), source.c_str()) : nullptr;
        const char** names = port != nullptr ? jack_port_get_all_connections(client_.get(), port) : nullptr;
        bool isFound = false;
        for (const char** name = names; name != nullptr && *name != nullptr; ++name) {
            isFound = isFound || std::string_view(*name).ends_with(':' + ownPort);
        }
        jack_free(static_cast<void*>(names));
        return isFound;
    }

private:
    std::atomic<bool> hasGone_ = false;
    std::unique_ptr<jack_client_t, int (*)(jack_client_t*)> client_{nullptr, jack_client_close};
};

#else

struct JackPresence {
    static bool isThere() { return false; }
    static bool connects(const std::string& /*source*/, const std::string& /*ownPort*/) { return false; }
};

#endif

} // namespace chaophone
