#include "views/style/theme.h"

#include "views/style/flat_style.h"
#include "views/style/tone.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolTip>

namespace tower {
namespace {

QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.outline);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.subtle);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(roleOf(Tone::Muted), theme.muted);
    palette.setColor(roleOf(Tone::Error), theme.danger);
    palette.setColor(roleOf(Tone::Accent), theme.accentText);
    palette.setColor(roleOf(Tone::Sidebar), theme.sidebarText);
    palette.setColor(roleOf(Tone::Brand), Qt::white);
    return palette;
}

class ThemedIconEngine final : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        const Theme& theme = Theme::current();
        paintIcon(*painter, m_name, area,
                  mode == QIcon::Disabled ? theme.outline
                  : state == QIcon::On    ? theme.accentText
                                          : theme.muted);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QString m_name;
};

} // namespace

const Theme& Theme::light() {
    static const Theme theme{.window = 0xF4F2F6,
                             .surface = 0xFFFFFF,
                             .subtle = 0xF7F5F9,
                             .border = 0xE1DDE7,
                             .outline = 0xADA6B8,
                             .text = 0x211B2B,
                             .muted = 0x655D73,
                             .accent = 0xCD0064,
                             .accentText = 0xBE005D,
                             .selection = 0xFCE6F0,
                             .danger = 0xB3261E,
                             .warningFill = 0xFFF3D1,
                             .sidebar = 0x221A2E,
                             .sidebarText = 0xC4BCD2,
                             .confidences = {0x14703C, 0x1D5DBF, 0x8F5400},
                             .series = {0xCD0064, 0x1F6FD6, 0xC26A00, 0x0B8A6B, 0x7446D1, 0x5B6472}};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.window = 0x18141F,
                             .surface = 0x221D2C,
                             .subtle = 0x292335,
                             .border = 0x393247,
                             .outline = 0x625A73,
                             .text = 0xEEEAF4,
                             .muted = 0xAAA2BA,
                             .accent = 0xCD0064,
                             .accentText = 0xFF7AB6,
                             .selection = 0x45203A,
                             .danger = 0xFF8F85,
                             .warningFill = 0x41351A,
                             .sidebar = 0x100D16,
                             .sidebarText = 0xB6AEC6,
                             .confidences = {0x62D394, 0x82B7FF, 0xF2B94F},
                             .series = {0xFF4F9F, 0x5FA8FF, 0xF5A93C, 0x3ED0A6, 0xB191FF, 0xA9B3C2}};
    return theme;
}

const Theme& Theme::current() {
    return QGuiApplication::palette().window().color() == dark().window ? dark() : light();
}

void applyTheme(ThemeChoice choice) {
    // Qt 6.4 cannot be asked for the colour scheme, but the palette that it starts with follows the desktop.
    static const bool systemIsDark = [] {
        const QPalette system = QGuiApplication::palette();
        // The style is set before the font, because a new style makes Windows restore its own fonts.
        QApplication::setStyle(new FlatStyle);
        QFont font = QApplication::font();
        // In each of these fonts all digits have the same width, so columns of figures line up.
#ifdef Q_OS_WIN
        // The fonts after the first are for Wine, which would otherwise take the first font of the alphabet.
        font.setFamilies({"Segoe UI", "Tahoma", "Roboto", "DejaVu Sans"});
#else
        font.setFamilies({"Roboto", font.family()});
#endif
        font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
        // Kerning hardly shows at this size, and computing it took a tenth of the start-up time.
        font.setStyleStrategy(QFont::PreferNoShaping);
        QApplication::setFont(font);
        return system.window().color().lightness() < system.windowText().color().lightness();
    }();
    const bool dark = choice == ThemeChoice::System ? systemIsDark : choice == ThemeChoice::Dark;
    const Theme& theme = dark ? Theme::dark() : Theme::light();
    if (QApplication::palette().window().color() != theme.window) {
        QApplication::setPalette(paletteOf(theme));
        QToolTip::setPalette(QApplication::palette());
    }
}

QFont codeFont() {
    QFont fixed = scaledFont(0.92);
    fixed.setFamilies({"DejaVu Sans Mono", "Consolas", "Menlo", "monospace"});
    return fixed;
}

QFont scaledFont(qreal scale, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

void paintIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& color) {
    QSvgRenderer(resource(":/icons/" + name + ".svg").replace("currentColor", color.name().toLatin1()))
        .render(&painter, area);
}

QIcon themedIcon(const QString& name) {
    return QIcon(new ThemedIconEngine(name));
}

} // namespace tower
