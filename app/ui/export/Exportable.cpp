#include "app/ui/export/Exportable.h"

#include "app/ui/base/Words.h"
#include "libphysics/system/Relevance.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"
#include "libphysics/text/Units.h"
#include <functional>
#include <memory>

namespace chaophone::ui {
namespace {

QString captionOf(const Subject& subject, const QString& title) {
    const Experiment& experiment = subject.experiment;
    QStringList values;
    for (const ParameterSpec& spec : experiment.descriptor().parameters) {
        if (isPhysical(spec.role) && hasEffect(spec, experiment.parameters()) &&
            std::ranges::count(subject.varied, spec.key) == 0) {
            const Value& value = experiment.parameters().value(spec.key);
            const std::string text = withUnit(excerpt(fieldText(value, spec.unit).toStdString()),
                                              std::holds_alternative<std::string>(value) ? "" : shownUnit(spec.unit));
            values << QString::fromStdString(spec.key + " = " + text).replace(u' ', u'\u00a0');
        }
    }
    constexpr qsizetype longestTitle = 200;
    return (title.isEmpty() ? QString() : title.left(longestTitle) + '\n') + translated(experiment.descriptor().name) +
           ": " + (values + subject.details).join(", ");
}

} // namespace

Exportable::Exportable(QWidget& widget, const QString& key, Source source)
    : QObject(&widget), key_(key), source_(std::move(source)) {
    setObjectName(key + "-exportable");
}

QString Exportable::fileName() const {
    return QString(key_).replace('_', '-');
}

Drawing Exportable::drawing(QSize pixels, const std::optional<QString>& captionTitle) const {
    const ThemeScope onPaper(paperTheme());
    const QSize size = layoutSizeFor(pixels);
    const QString caption = captionTitle ? captionOf(source_.subject(), *captionTitle) : QString();
    Drawing drawing = source_.drawing(
        {size.width(), std::max(size.height() - captionHeight(caption, size.width()), size.height() / 3)});
    addCaption(drawing, caption);
    return drawing;
}

TableWriter recomputedTable(Workbench& workbench, double span,
                            std::function<void(const SavedRun&, Range, const TextSink&, const JobControl&)> write) {
    const Frame& frame = workbench.run.frame();
    const Range times{std::max(frame.time - span, 0.0), std::isinf(span) ? frame.end : frame.time};
    return [capture = workbench.run.capture(), times, write = std::move(write)](const TextSink& sink,
                                                                                const JobControl& job) {
        const std::shared_ptr<const SavedRun> run = capture.get(job.stop);
        if (!run) {
            throw InputError(TR("export", "The system is at rest, so there are no numbers yet. Press Strike first."));
        }
        write(*run, times, sink, job);
    };
}

} // namespace chaophone::ui
