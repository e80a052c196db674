#include "models/common/text.h"
#include "views/dialogs/message_boxes.h"
#include "views/game/game_ground.h"
#include "views/game/sprites.h"
#include "views/layout/boxes.h"
#include "views/layout/wrap_layout.h"
#include "views/space/field_painter.h"
#include "views/space/space_pages.h"
#include "views/style/labels.h"
#include "views/style/theme.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QScrollArea>

namespace tower::space {
namespace {

/// A ship, weapon or pilot. Pressing it chooses it, or offers to unlock it.
class HangarCard final : public QAbstractButton {
public:
    struct Content {
        QString sprite;
        QString name;
        QString about;
        /// This says how to unlock the part, and is empty once it is owned.
        QString lock;
        bool chosen = false;
    };

    explicit HangarCard(Content content) : m_content(std::move(content)) {
        setText(m_content.name);
        setAccessibleDescription(m_content.about + u' ' + m_content.lock);
        setCheckable(true);
        setChecked(m_content.chosen);
        setFocusPolicy(Qt::StrongFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    int heightForWidth(int width) const override {
        const QString text = m_content.about + u'\n' + m_content.lock;
        return picture + 2 * padding + 8 +
               QFontMetrics(scaledFont(0.9))
                   .boundingRect(0, 0, width - 2 * padding, 0, Qt::TextWordWrap, text.trimmed())
                   .height();
    }

protected:
    void nextCheckState() override {}

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QColor border = theme.border;
        if (hasFocus()) {
            border = theme.text;
        } else if (isChecked() || underMouse()) {
            border = theme.accentText;
        }
        painter.setPen(QPen(border, isChecked() || hasFocus() ? 2 : 1));
        painter.setBrush(isChecked() ? theme.selection : theme.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
        const QRect frame(padding, padding, picture, picture);
        paintGround(painter, frame);
        painter.setOpacity(m_content.lock.isEmpty() ? 1 : 0.4);
        paintSprite(painter, m_content.sprite, frame.adjusted(4, 4, -4, -4));
        painter.setOpacity(1);
        painter.setFont(scaledFont(1.2, QFont::Bold));
        painter.setPen(isChecked() ? theme.accentText : theme.text);
        painter.drawText(QRect(frame.right() + 10, padding, width(), picture), Qt::AlignVCenter, m_content.name);
        painter.setFont(scaledFont(0.9));
        painter.setPen(theme.text);
        const QRect body = rect().adjusted(padding, frame.bottom() + 6, -padding, -padding);
        painter.drawText(body, Qt::TextWordWrap, m_content.about);
        painter.setPen(theme.of(Confidence::Assumed));
        painter.drawText(body, Qt::TextWordWrap | int(Qt::AlignBottom), m_content.lock);
    }

private:
    static constexpr int picture = 46;
    static constexpr int padding = 10;

    Content m_content;
};

QString weaponSprite(const WeaponRule& weapon) {
    switch (weapon.style) {
    case Style::Drones:
        return "space_drone";
    case Style::Homing:
        return "space_rocket";
    case Style::Returning:
        return "space_scythe";
    default:
        return "space_shot_" + weapon.row->labels["kind"];
    }
}

class HangarPage final : public QScrollArea {
public:
    explicit HangarPage(std::shared_ptr<CareerFile> file) : m_file(std::move(file)) {
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        // The connection is queued, since rebuilding deletes the card that was pressed.
        connect(m_file.get(), &CareerFile::changed, this, &HangarPage::rebuild, Qt::QueuedConnection);
        observe({&m_file->playing().rules}, this, &HangarPage::rebuild);
        rebuild();
    }

private:
    QString powerText(Power power) const {
        const PowerRule& rule = m_rules->powers[power];
        return SpaceText::tr("%1: %2 Cooldown %3 s.")
            .arg(rule.name(), rule.effect(), figure(rule.cooldown * stepSeconds));
    }

    static QString figure(double value) { return QLocale().toString(value, 'g', 4); }

    QString shipText(const ShipRule& ship) const {
        QStringList abilities;
        for (const auto& [level, ability] : ship.abilities) {
            abilities += m_rules->abilities[ability].name();
        }
        return SpaceText::tr("Health %1, shield %2, armor %3%, speed %4.")
                   .arg(figure(ship.health), figure(ship.shield), figure(ship.armor * 100), figure(ship.speed)) +
               u'\n' + powerText(ship.power) + u'\n' + SpaceText::tr("Learns %1.").arg(abilities.join(", "));
    }

    template <typename Entry, typename Describe>
    void addRow(QBoxLayout& column, const QString& title, const std::vector<Entry>& entries, int chosen,
                QString Career::* choice, Describe describe) {
        auto* cards = new WrapLayout(fontMetrics().height() * 11, 8);
        column.addWidget(makeLabel(title, Tone::Muted, 0.9, QFont::Medium));
        column.addLayout(cards);
        for (int index = 0; index < std::ssize(entries); ++index) {
            const Entry& entry = rowOf(entries, index);
            const bool owned = m_file->career().owns(entries, index);
            const auto [sprite, about] = describe(entry);
            const QString lock = owned ? QString()
                                       : SpaceText::tr("Locked: beat the boss with %1, or pay %2 tokens.")
                                             .arg(rowOf(entries, index - 1).name(),
                                                  m_file->playing().numberFormat().price(entry.price()));
            auto* card = new HangarCard({sprite, entry.name(), about, lock, index == chosen});
            card->setObjectName(entry.id());
            cards->addWidget(card);
            connect(card, &QAbstractButton::clicked, this,
                    [this, &entry, owned, choice] { choose(entry, owned, choice); });
        }
    }

    void choose(const NamedRow& part, bool owned, QString Career::* choice) {
        const auto apply = [&](Career& career, arcade::Wallet& wallet) {
            if (!owned) {
                buyUnlock(part, career, wallet);
            }
            career.*choice = part.id();
        };
        try {
            // A trial on copies reports a lack of tokens before the player is asked to confirm.
            Career career = m_file->career();
            arcade::Wallet wallet = m_file->playing().wallet();
            apply(career, wallet);
            if (owned || confirm(this, SpaceText::tr("Unlock", "to buy"),
                                 SpaceText::tr("Unlock %1 for %2 tokens?")
                                     .arg(part.name(), m_file->playing().numberFormat().price(part.price())),
                                 SpaceText::tr("Unlock", "to buy"))) {
                m_file->change(apply);
            }
        } catch (const InputError& error) {
            showError(this, SpaceText::tr("Still locked"), error.message());
        }
    }

    void rebuild() {
        const QString focused =
            focusWidget() && focusWidget()->hasFocus() ? focusWidget()->objectName() : QString();
        try {
            m_rules = m_file->rules();
        } catch (const InputError& error) {
            setWidget(makeParagraph(error.message(), Tone::Error));
            return;
        }
        const Loadout loadout = m_file->career().loadout(*m_rules);
        auto* body = new QWidget;
        QBoxLayout* column = makeColumn(body, 4);
        addRow(*column, SpaceText::tr("Ship"), m_rules->ships, loadout.ship, &Career::ship,
               [&](const ShipRule& ship) {
                   return std::pair(spriteFor(ship, m_rules->ships.front()), shipText(ship));
               });
        addRow(*column, SpaceText::tr("Weapon"), m_rules->shipOf(loadout).weapons, loadout.weapon, &Career::weapon,
               [&](const WeaponRule& weapon) {
                   return std::pair(weaponSprite(weapon),
                                    weapon.effect() + u' ' +
                                        SpaceText::tr("Weapon type: %1.").arg(weaponKindName(weapon.kind)));
               });
        addRow(*column, SpaceText::tr("Pilot"), m_rules->pilots, loadout.pilot, &Career::pilot,
               [&](const PilotRule& pilot) {
                   return std::pair(spriteFor(pilot, m_rules->pilots.front()),
                                    powerText(pilot.power) + u' ' +
                                        SpaceText::tr("+%1% damage with %2 weapons.")
                                            .arg(figure(pilot.bonus * 100), weaponKindName(pilot.favours)));
               });
        column->addStretch();
        setWidget(body);
        if (focused.isEmpty()) {
            return;
        }
        if (auto* card = body->findChild<QWidget*>(focused)) {
            card->setFocus();
        }
    }

    std::shared_ptr<CareerFile> m_file;
    SpaceRulesPtr m_rules;
};

} // namespace

QWidget* makeHangarPage(const std::shared_ptr<CareerFile>& file) {
    return new HangarPage(file);
}

} // namespace tower::space
