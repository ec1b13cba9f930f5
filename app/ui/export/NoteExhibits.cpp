#include "app/ui/export/NoteExhibits.h"

#include "app/lab/export/NoteTables.h"
#include "app/ui/export/FigureDrawing.h"
#include <functional>

namespace chaophone::ui {
namespace {

Figure noteFigure(NoteChart chart, Listener& listener, const NoteFocus& focus, QSize pixels) {
    const HeardNote* heard = listener.heard() ? &*listener.heard() : nullptr;
    switch (chart) {
    case NoteChart::Spectrogram:
        return spectrogramFigure(heard, focus.window, pixels);
    case NoteChart::Exponent:
        return exponentFigure(heard, focus.window, pixels);
    case NoteChart::Energy:
        return energyFigure(heard, focus.window, pixels);
    case NoteChart::Spectrum:
        return spectrumFigure(heard, focus.window, focus.seconds);
    default:
        return scatterFigure(listener.scatter());
    }
}

TableWriter noteTable(NoteChart chart, Listener& listener, const NoteFocus& focus) {
    if (chart == NoteChart::Scatter) {
        return [scatter = listener.scatter()](const TextSink& write, const Watch& /*watch*/) {
            writeScatter(scatter, write);
        };
    }
    const std::optional<HeardNote>& heard = listener.heard();
    const NoteWindow window = focus.window;
    if (heard && chart == NoteChart::Spectrum) {
        return [spectrum = MomentSpectrum(heard->note->sound, focus.seconds), window](const TextSink& write,
                                                                                      const Watch& /*watch*/) {
            writeSpectrum(spectrum.levels, spectrum.binHertz, window.hertz, write);
        };
    }
    if (heard && chart == NoteChart::Spectrogram) {
        // From a copy of the sound, as a tone's goes on growing.
        return [sound = heard->note->sound, window](const TextSink& write, const Watch& watch) {
            writeSpectrogram(Spectrogram(sound.samples, sound.sampleRate), window.seconds, window.hertz, write, watch);
        };
    }
    const bool ofEnergy = chart == NoteChart::Energy;
    if (!heard || heard->isTone || (!ofEnergy && !heard->withExponent)) {
        throw InputError(TR("export", "This chart has no numbers yet."));
    }
    return [note = ofEnergy ? heard->note : heard->withExponent, ofEnergy, window](const TextSink& write,
                                                                                   const Watch& /*watch*/) {
        writeNotePoints(*note, ofEnergy ? "energy" : "lyapunov_sliding",
                        ofEnergy ? &NotePoint::energy : &NotePoint::exponent, window.seconds, write);
    };
}

} // namespace

Exhibit::Source noteExhibit(NoteChart chart, const Workbench& workbench, Listener& listener,
                            const std::function<NoteFocus()>& focus) {
    return {.subject =
                [&workbench, &listener] {
                    return Subject{listener.heard() ? listener.heard()->experiment : workbench.experiment()};
                },
            .drawing =
                [chart, &listener, focus](QSize size) {
                    return drawingOf(noteFigure(chart, listener, focus(), printedPixels(size)), size);
                },
            .table =
                [chart, &listener, focus](bool whole) {
                    constexpr Range everything{0, HUGE_VAL};
                    return noteTable(chart, listener,
                                     whole ? NoteFocus{{everything, everything}, focus().seconds} : focus());
                },
            .hasMoreThanShown = chart != NoteChart::Scatter};
}

} // namespace chaophone::ui
