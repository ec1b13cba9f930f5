// A JACK client that strikes middle C every second for a minute, and lets go only just before.
#include <RtMidi.h>

#include <chrono>
#include <thread>
#include <vector>

int main() {
    RtMidiOut output(RtMidi::UNIX_JACK, "Test keyboard");
    output.openVirtualPort("keys");
    const std::vector<unsigned char> release{0x80, 60, 0};
    const std::vector<unsigned char> strike{0x90, 60, 64};
    for (int second = 0; second < 60; ++second) {
        output.sendMessage(&release);
        output.sendMessage(&strike);
        std::this_thread::sleep_for(std::chrono::seconds(1));
    }
}
