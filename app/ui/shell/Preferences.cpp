#include "app/ui/shell/Preferences.h"
#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

/// They are in a static library, and the macro must stand outside any namespace.
static void loadTranslations() {
    Q_INIT_RESOURCE(translations);
    Q_INIT_RESOURCE(bundle);
}

namespace chaophone::ui {

Preferences Preferences::stored() {
    const QSettings settings;
    return {{settings.value("view/light").toBool(), settings.value("view/presentation").toBool()},
            settings.value("view/language").toString()};
}

void Preferences::store() const {
    QSettings settings;
    settings.setValue("view/light", appearance.light);
    settings.setValue("view/presentation", appearance.presentation);
    settings.setValue("view/language", language);
}

QStringList languages() {
    loadTranslations();
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name)) {
        codes << file.baseName().section('_', 1);
    }
    return codes;
}

void useLanguage(const QString& language) {
    QString code = "en";
    for (const QString& wanted : language.isEmpty() ? QLocale::system().uiLanguages() : QStringList{language}) {
        if (languages().contains(wanted.section('-', 0, 0))) {
            code = wanted.section('-', 0, 0);
            break;
        }
    }
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>("language", Qt::FindDirectChildrenOnly));
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code,
                                ":/bundle/qtbase_" + code, ":/translations/chaophone_" + code}) {
        auto* translator = new QTranslator(application);
        translator->setObjectName("language");
        if (translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace chaophone::ui
