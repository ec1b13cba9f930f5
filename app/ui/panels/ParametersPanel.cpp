#include "app/ui/panels/ParametersPanel.h"

#include "app/ui/base/Controls.h"
#include "app/ui/base/Words.h"
#include "app/ui/panels/ParameterForm.h"

#include <QFormLayout>
#include <QScrollArea>

#include "app/ui/base/ChoiceBox.h"
#include <QPushButton>
#include <algorithm>

namespace chaophone::ui {

namespace {

constexpr std::size_t mostComparedPresets = 64;

bool movesAsPreset(const Experiment& experiment, const Preset& preset) {
    try {
        const auto changed = differences(Experiment(experiment.system()).with(preset.settings), experiment);
        return std::ranges::count(changed, Role::Sound, &ParameterSpec::role) == std::ssize(changed);
    } catch (const InputError&) {
        // A typed preset can be impossible, which choosing it will say.
        return false;
    }
}

} // namespace

ParametersPanel::ParametersPanel(Workbench& workbench, QWidget* parent)
    : QWidget(parent), workbench_(workbench), scroll_(scrollArea()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll_);
    connect(&deriving_, &LatestJob::failed, this, [this] { showDerived({}); });
    connect(&workbench.store, &ExperimentStore::systemChanged, this, &ParametersPanel::rebuild);
    connect(&workbench.store, &ExperimentStore::parametersChanged, this, &ParametersPanel::followParameters);
    rebuild();
    followParameters();
}

void ParametersPanel::rebuild() {
    deriving_.cancel();
    form_ = new ParameterForm(workbench_);
    addPresets();
    if (!workbench_.store.experiment().descriptor().sourceText.empty()) {
        QPushButton* edit =
            pushButton(tr("Edit equations"), tr("Shows the text that this system is made from, to read or to change."));
        edit->setObjectName("edit-equations");
        connect(edit, &QPushButton::clicked, this, &ParametersPanel::editorWanted);
        form_->rows().addRow(edit);
    }
    addSections();
    form_->addHeading(tr("Derived"));
    firstDerivedRow_ = form_->rows().rowCount();
    scroll_->setWidget(form_);
    scroll_->setMinimumWidth(form_->minimumSizeHint().width() + 10);
}

void ParametersPanel::addPresets() {
    presets_ = new ChoiceBox("preset", tr("Preset"), tr("Ready-made settings. Choosing one replaces the present ones."),
                             [this](const std::string& key) {
                                 workbench_.store.applyPreset(*std::ranges::find(
                                     workbench_.store.experiment().descriptor().presets, key, &Preset::key));
                             });
    presets_->setPlaceholderText(tr("Your own settings"));
    form_->rows().addRow(presets_);
    form_->rows().setRowVisible(presets_, !workbench_.store.experiment().descriptor().presets.empty());
}

void ParametersPanel::addSections() {
    const auto sectionOf = [](const ParameterSpec* spec) {
        if (!spec->section.empty()) {
            return translated(spec->section);
        }
        if (spec->role == Role::Method || spec->role == Role::Ghost) {
            return translated(TR("window", "Computation"));
        }
        return spec->role == Role::Start ? tr("Strike") : tr("System");
    };
    // What acts on the running motion comes first.
    const bool isTyped = !workbench_.store.experiment().descriptor().sourceText.empty();
    std::vector<const ParameterSpec*> left =
        form_->parametersWith({isTyped ? Role::Model : Role::Start, isTyped ? Role::Start : Role::Model, Role::Drawing,
                               Role::Method, Role::Ghost});
    while (!left.empty()) {
        const QString section = sectionOf(left.front());
        form_->addHeading(section);
        const auto others =
            std::ranges::stable_partition(left, [&](const ParameterSpec* spec) { return sectionOf(spec) == section; });
        std::for_each(left.begin(), others.begin(), [this](const ParameterSpec* spec) { form_->addParameter(*spec); });
        left.erase(left.begin(), others.begin());
    }
}

void ParametersPanel::followParameters() {
    const Experiment& experiment = workbench_.store.experiment();
    std::vector<Option> options;
    std::string matching;
    for (const Preset& preset : experiment.descriptor().presets) {
        options.push_back({preset.key, translated(preset.label), translated(preset.help)});
        if (matching.empty() && options.size() <= mostComparedPresets && movesAsPreset(experiment, preset)) {
            matching = preset.key;
        }
    }
    presets_->showOptions(options, matching);

    deriving_.start(
        [experiment](const JobControl& /*job*/) { return experiment.system().derive(experiment.parameters()); },
        [this](const std::vector<DerivedValue>& values) { showDerived(values); });
}

void ParametersPanel::showDerived(const std::vector<DerivedValue>& values) {
    QFormLayout& rows = form_->rows();
    while (rows.rowCount() > firstDerivedRow_) {
        rows.removeRow(firstDerivedRow_);
    }
    for (const DerivedValue& derived : values) {
        QLabel* value = plainLabel(translated(derived.value));
        value->setWordWrap(true);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        QLabel* label = plainLabel(translated(derived.label), "muted");
        label->setAlignment(Qt::AlignTop);
        rows.addRow(label, value);
    }
}

} // namespace chaophone::ui
