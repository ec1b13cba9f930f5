#include "app/ui/base/Theme.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QIcon>
#include <QStyle>
#include <QWidget>

#include <QPainter>
#include <QSvgRenderer>
#include <cmath>
#include <mutex>
#include <utility>

/// The resources are in a static library, and the macro must stand outside any namespace.
static void loadResources() {
    Q_INIT_RESOURCE(resources);
    Q_INIT_RESOURCE(manual);
    Q_INIT_RESOURCE(bundle);
    for (const QFileInfo& font : QDir(":/bundle").entryInfoList({"*.otf", "*.ttf"})) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

namespace chaophone::ui {
namespace {

thread_local const Theme* scopedTheme = nullptr;

constexpr int usualFontPixels = 12;

Theme& windowTheme() {
    static Theme colours;
    return colours;
}

Palette blended(const std::vector<QRgb>& stops) {
    Palette palette{};
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const double place = static_cast<double>(i * (stops.size() - 1)) / 255;
        const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
        const auto mix = [&](int (*part)(QRgb)) {
            return qRound(std::lerp(part(stops[stop]), part(stops[stop + 1]), place - static_cast<double>(stop)));
        };
        palette[i] = qRgb(mix(qRed), mix(qGreen), mix(qBlue));
    }
    return palette;
}

QString styleSheetFor(const Theme& colours) {
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    // A name comes before any that it begins with.
    const std::vector<std::pair<QString, QColor>> names{
        {"@window", colours.window}, {"@panel", colours.panel},     {"@control", colours.control},
        {"@line", colours.line},     {"@text", colours.text},       {"@muted", colours.muted},
        {"@faint", colours.faint},   {"@warning", colours.warning}, {"@accentWash", colours.accentWash},
        {"@accent", colours.accent}, {"@error", colours.error},     {"@alarm", colours.alarm},
        {"@ghost", colours.ghost}};
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name());
    }
    // Qt 6.8 draws these at five eighths of the size that it is given.
    sheet.replace("@dockIcon", QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) ? "20px" : "12px");
    sheet.replace("@families", '"' + QApplication::font().families().join("\", \"") + '"');
    sheet.replace("@usual", QString::number(scaled(usualFontPixels)) + "px");
    return sheet.replace("@large", QString::number(scaled(14)) + "px");
}

/// Not through QIcon, whose SVG plug-ins are a package of their own on some systems and missing on others.
QPixmap drawnIcon(const QString& name, int pixels) {
    QPixmap picture(pixels, pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(":/icons/" + name + ".svg").render(&painter);
    return picture;
}

} // namespace

const Theme& theme() {
    return scopedTheme != nullptr ? *scopedTheme : windowTheme();
}

const Theme& paperTheme() {
    static const Theme colours{
        .window = 0xe6e9ee,
        .panel = 0xffffff,
        .control = 0xeef1f5,
        .line = 0xb4bcc8,
        .grid = 0xe7eaef,
        .text = 0x171b22,
        .muted = 0x4b5565,
        .faint = 0x8993a3,
        .accent = 0x087a8f,
        .accentWash = 0xd7eff3,
        .ghost = 0xe06c00,
        .warning = 0x8f6200,
        .error = 0xc22a2a,
        .series = {0x0072b2, 0xc29b00, 0x009e73, 0xc2569b, 0x30363f, 0x8a5a33, 0x6b7f1a, 0xb03030},
        .isLight = true};
    return colours;
}

ThemeScope::ThemeScope(const Theme& colours) : outer_(std::exchange(scopedTheme, &colours)) {}

ThemeScope::~ThemeScope() {
    scopedTheme = outer_;
}

void applyTheme(QApplication& application, Appearance appearance) {
    static std::once_flag loaded;
    std::call_once(loaded, loadResources);
    windowTheme() = appearance.light ? paperTheme() : Theme();
    windowTheme().scale = appearance.presentation ? 1.5 : 1;
    application.setStyleSheet({});
    const Theme& colours = theme();
    QApplication::setStyle("Fusion");

    QPalette palette(colours.control, colours.panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.control);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.panel);
    palette.setColor(QPalette::Link, colours.accent);
    QApplication::setPalette(palette);

    QFont font = QApplication::font();
    static const QString fallback = font.family();
    font.setFamilies({"Inter", fallback, "DejaVu Sans"});
    font.setPixelSize(scaled(usualFontPixels));
    QApplication::setFont(font);
    QApplication::setWindowIcon(drawnIcon("chaophone", 256));
    application.setStyleSheet(styleSheetFor(colours));
}

QIcon themedIcon(const QString& name, const QColor& colour, const QColor& checked, const QString& checkedName) {
    QIcon icon;
    const auto add = [&](const QColor& ink, QIcon::Mode mode, QIcon::State state) {
        // Large enough for a presentation at a scale factor of 3.
        QPixmap picture = drawnIcon(state == QIcon::On && !checkedName.isEmpty() ? checkedName : name, 64);
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), ink);
        painter.end();
        icon.addPixmap(picture, mode, state);
    };
    add(colour, QIcon::Normal, QIcon::Off);
    add(checked, QIcon::Normal, QIcon::On);
    add(theme().faint, QIcon::Disabled, QIcon::Off);
    return icon;
}

void setTone(QWidget& widget, const char* tone) {
    if (widget.property("tone") != QVariant(tone)) {
        widget.setProperty("tone", tone);
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

QFont smallFont() {
    QFont font = QApplication::font();
    font.setPixelSize(scaled(usualFontPixels - 1));
    return font;
}

QColor seriesColour(std::size_t index, std::size_t count) {
    const std::array<QRgb, 8>& fixed = theme().series;
    if (count <= fixed.size()) {
        return modeColour(index);
    }
    return colourAt(paletteOf(ColourMap::Series), static_cast<double>(index) / static_cast<double>(count - 1));
}

QColor modeColour(std::size_t index) {
    return index < theme().series.size() ? QColor(theme().series.at(index)) : theme().faint;
}

QColor runColour(std::size_t run, std::size_t curve) {
    constexpr std::array shades{100, 160, 72, 220};
    return QColor(theme().series.at(run)).darker(shades.at(curve % shades.size()));
}

const Palette& paletteOf(ColourMap map) {
    // The first two follow van der Walt and Smith's inferno and viridis.
    static const std::array palettes{
        blended({0x000004, 0x1f0c48, 0x550f6d, 0x88226a, 0xba3655, 0xe35933, 0xf98e09, 0xf8c932, 0xfcffa4}),
        blended({0x4b62b0, 0x2c7fa0, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725}),
        blended({0xb5e0ff, 0x3a86d6, 0x14171d, 0xd6503a, 0xffd2ad}),
        blended({0x4f7dff, 0x4cc3ee, 0xb9dfc4, 0xf5c06a, 0xf4504c})};
    static const std::array onWhite{palettes[0], blended({0x440154, 0x414487, 0x2a788e, 0x22a884, 0x7ad151, 0xd0c01c}),
                                    blended({0x0b3d7a, 0x4a97d6, 0xffffff, 0xe0684a, 0x7d1216}),
                                    blended({0x2a46c8, 0x1593c4, 0x4fa37a, 0xd9931f, 0xcf2a2a})};
    return (theme().isLight ? onWhite : palettes).at(static_cast<std::size_t>(map));
}

} // namespace chaophone::ui
