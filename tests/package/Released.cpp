// Written against the released headers, as is Oscillator.h. Neither may change: they stand for users' programs.

#include "libanalysis/BlockAverage.h"
#include "libanalysis/Crossing.h"
#include "libanalysis/Lyapunov.h"
#include "libanalysis/Participation.h"
#include "libanalysis/Scatter.h"
#include "libanalysis/Spectrogram.h"
#include "libanalysis/Spectrum.h"
#include "libanalysis/Tangents.h"
#include "libaudio/HalvingResampler.h"
#include "libaudio/HighPass.h"
#include "libaudio/Limiter.h"
#include "libaudio/Resampler.h"
#include "libaudio/RingBuffer.h"
#include "libaudio/SampleSource.h"
#include "libaudio/Shaping.h"
#include "libaudio/Sound.h"
#include "libaudio/Wav.h"
#include "libphysics/Catalogue.h"
#include "libphysics/integrators/AdaptiveStepper.h"
#include "libphysics/integrators/Angles.h"
#include "libphysics/integrators/Convoy-inl.h"
#include "libphysics/integrators/Dop853-inl.h"
#include "libphysics/integrators/FirstOrder.h"
#include "libphysics/integrators/FixedStepper.h"
#include "libphysics/integrators/Rescaling.h"
#include "libphysics/integrators/Rk4.h"
#include "libphysics/integrators/StepClock.h"
#include "libphysics/smooth/LinearMotion.h"
#include "libphysics/smooth/SmoothDescriptor.h"
#include "libphysics/smooth/SmoothModel.h"
#include "libphysics/smooth/SmoothSimulation.h"
#include "libphysics/smooth/Stepper.h"
#include "libphysics/system/Archive.h"
#include "libphysics/system/Channels.h"
#include "libphysics/system/Descriptor.h"
#include "libphysics/system/Experiment.h"
#include "libphysics/system/Ledger.h"
#include "libphysics/system/LinearBasis.h"
#include "libphysics/system/ParameterSpec.h"
#include "libphysics/system/Parameters.h"
#include "libphysics/system/Scene.h"
#include "libphysics/system/Simulation.h"
#include "libphysics/system/SoundParameters.h"
#include "libphysics/system/System.h"
#include "libphysics/text/Message.h"
#include "libphysics/text/NoteNames.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/NumberReader.h"
#include "libphysics/text/Spelling.h"
#include "libphysics/text/Units.h"

#include "Oscillator.h"

#include <iostream>

int main() {
    using namespace chaophone;
    for (const System* system : test::oscillator::widerCatalogue()) {
        const Experiment experiment = Experiment(*system).with({{"note_length", "1"}});
        const std::unique_ptr<Simulation> simulation = system->create(experiment.parameters());
        simulation->apply(Strike{});

        std::vector<float> samples;
        const std::array wanted{signalChannel(experiment), channelsOf(experiment, channels::energy).front()};
        std::array<double, 2> row{};
        for (int i = 0; i < 64; ++i) {
            simulation->record(std::array{0.01 * i}, wanted, row);
            samples.push_back(static_cast<float>(row[0]));
        }
        HighPass(8000).filter(samples);
        const bool isAudible = shapeNote(samples, 8000, 0);
        std::vector<float> levels(32);
        SpectrumAnalyser(64, 64).analyse(samples, levels);
        const Verdict verdict = verdictOf({1, 0.1}, 1000, std::array{1.0, 2.0});

        std::cout << system->descriptor().key << ' ' << formatQuantity(row[1], "J") << ' ' << isAudible << ' '
                  << encodeWav(samples, 8000, WavFormat::Pcm16).size() << ' ' << (verdict == Verdict::Chaotic) << ' '
                  << simulation->notices().size() << '\n';
    }
}
