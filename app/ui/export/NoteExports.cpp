#include "app/ui/export/NoteExports.h"

#include "app/lab/export/NoteTables.h"
#include "app/ui/export/FigureDrawing.h"
#include <functional>

namespace chaophone::ui {
namespace {

Figure noteFigure(NoteChart chart, Listener& listener, const NoteFocus& focus, QSize pixels) {
    const HeardNote* heard = listener.notes.heard() ? &*listener.notes.heard() : nullptr;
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
        return scatterFigure(listener.scatters.scatter());
    }
}

TableWriter noteTable(NoteChart chart, Listener& listener, const NoteFocus& focus) {
    if (chart == NoteChart::Scatter) {
        return [scatter = listener.scatters.scatter()](const TextSink& write, const JobControl& /*job*/) {
            writeScatter(scatter, write);
        };
    }
    const std::optional<HeardNote>& heard = listener.notes.heard();
    const NoteWindow window = focus.window;
    if (heard && chart == NoteChart::Spectrum) {
        return [spectrum = MomentSpectrum(heard->note->sound, focus.seconds), window](const TextSink& write,
                                                                                      const JobControl& /*job*/) {
            writeSpectrum(spectrum.levels, spectrum.binHertz, window.hertz, write);
        };
    }
    if (heard && chart == NoteChart::Spectrogram) {
        // From a copy of the sound, as a tone's goes on growing.
        return [sound = heard->note->sound, window](const TextSink& write, const JobControl& job) {
            writeSpectrogram(Spectrogram(sound.samples, sound.sampleRate), window.seconds, window.hertz, write, job);
        };
    }
    const bool ofEnergy = chart == NoteChart::Energy;
    if (!heard || heard->isTone || (!ofEnergy && !heard->withExponent)) {
        throw InputError(TR("export", "This chart has no numbers yet."));
    }
    return [note = ofEnergy ? heard->note : heard->withExponent, ofEnergy, window](const TextSink& write,
                                                                                   const JobControl& /*job*/) {
        writeNotePoints(*note, ofEnergy ? "energy" : "lyapunov_sliding",
                        ofEnergy ? &NotePoint::energy : &NotePoint::exponent, window.seconds, write);
    };
}

} // namespace

Exportable::Source noteExportSource(NoteChart chart, const Workbench& workbench, Listener& listener,
                                    const std::function<NoteFocus()>& focus) {
    return {.subject =
                [&workbench, &listener] {
                    return Subject{listener.notes.heard() ? listener.notes.heard()->experiment
                                                          : workbench.store.experiment()};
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
