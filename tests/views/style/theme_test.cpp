#include "tests/support/window.h"
#include "views/game/game_ground.h"
#include "views/style/theme.h"

#include <cmath>

class ThemeTest : public QObject {
    Q_OBJECT

    /// As WCAG 2 defines it.
    static double contrast(const QColor& first, const QColor& second) {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
                   0.0722 * linear(color.blueF()) + 0.05;
        };
        return std::max(luminance(first), luminance(second)) / std::min(luminance(first), luminance(second));
    }

private slots:
    void textHasContrastInBothThemes() {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (const QColor& ground :
                 {theme.window, theme.surface, theme.subtle, theme.selection, theme.warningFill}) {
                for (const QColor& ink : {theme.text, theme.muted, theme.accentText, theme.danger,
                                          theme.confidences[0], theme.confidences[1], theme.confidences[2]}) {
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
                }
            }
            QVERIFY(contrast(Qt::white, theme.accent) >= 4.5);
            QVERIFY(contrast(theme.sidebarText, theme.sidebar) >= 4.5);
        }
        for (const QColor& ink : {board::ink, board::dim, board::good, board::caution, board::danger}) {
            QVERIFY(contrast(ink, board::ground) >= 4.5);
        }
    }
};

TOWER_SUITE(ThemeTest)
#include "theme_test.moc"
