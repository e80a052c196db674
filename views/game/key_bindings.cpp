#include "views/game/key_bindings.h"

#include "models/common/text.h"
#include "models/report/table.h"
#include "views/game/key_button.h"
#include "views/layout/boxes.h"
#include "views/style/labels.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListView>
#include <QPushButton>
#include <QTabBar>
#include <QTimer>

namespace tower {

KeyPair KeyBindings::keysOf(int action) const {
    const Action& known = rowOf(m_actions, action);
    if (m_rebound->contains(known.id)) {
        return m_rebound->value(known.id);
    }
    // An action that is newer than the saved bindings gets its default keys, except those that the user has bound
    // to something else.
    KeyPair keys = known.defaults;
    for (const Action& other : m_actions) {
        for (const int taken : m_rebound->value(other.id)) {
            std::ranges::replace_if(
                keys, [&](int key) { return m_keyboard.keyOf(key) == m_keyboard.keyOf(taken); }, 0);
        }
    }
    return keys;
}

std::optional<int> KeyBindings::actionOf(const PressedKey& key) const {
    // A Russian or Greek layout has no Latin letters. There, a binding saved as a Latin letter matches the key in
    // that letter's US position.
    constexpr int lastLatin = 0x24F;
    const int latin = key.plain > lastLatin ? key.position & ~positionBit : 0;
    for (const int wanted : {key.position, key.plain, latin}) {
        if (wanted == 0) {
            continue;
        }
        for (int action = 0; action < std::ssize(m_actions); ++action) {
            if (const KeyPair keys = keysOf(action); keys[0] == wanted || keys[1] == wanted) {
                return action;
            }
        }
    }
    return std::nullopt;
}

QString KeyBindings::keyName(int action, int slot) const {
    const KeyPair keys = keysOf(action);
    if (slot < 0) {
        slot = keys[0] != 0 ? 0 : 1;
    }
    const int key = rowOf(keys, slot);
    return key == 0 ? "—" : m_keyboard.nameOf(key);
}

void KeyBindings::bind(int action, int slot, int key) {
    ReboundKeys rebound = m_rebound.get();
    for (int each = 0; each < std::ssize(m_actions); ++each) {
        KeyPair keys = keysOf(each);
        std::ranges::replace_if(
            keys, [&](int other) { return m_keyboard.keyOf(other) == m_keyboard.keyOf(key); }, 0);
        if (each == action) {
            keys.at(static_cast<size_t>(slot)) = key;
        }
        rebound[rowOf(m_actions, each).id] = keys;
    }
    m_rebound.set(rebound);
}

void KeyBindings::reset() {
    ReboundKeys rebound = m_rebound.get();
    for (const Action& action : m_actions) {
        rebound.remove(action.id);
    }
    m_rebound.set(rebound);
}

void showKeyDialog(QWidget* parent, KeyBindings& bindings) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Keys", "of the keyboard"));
    auto* grid = new QGridLayout;
    QList<QPushButton*> buttons;
    QLabel* unbound = makeParagraph({}, Tone::Error);
    const auto relabel = [&] {
        QStringList without;
        for (int action = 0; action < std::ssize(bindings.actions()); ++action) {
            if (bindings.keysOf(action) == KeyPair{}) {
                without += rowOf(bindings.actions(), action).label;
            }
        }
        unbound->setText(without.isEmpty() ? QString() : Text::tr("These have no key: %1").arg(without.join("; ")));
        for (int index = 0; index < buttons.size(); ++index) {
            buttons[index]->setText(bindings.keyName(index / 2, index % 2).replace(u'&', "&&"));
        }
    };
    for (int action = 0; action < std::ssize(bindings.actions()); ++action) {
        const QString& label = rowOf(bindings.actions(), action).label;
        grid->addWidget(makeLabel(label), action, 0);
        for (const int slot : {0, 1}) {
            auto* button = new KeyButton(bindings.keyboard());
            buttons += button;
            QObject::connect(button, &KeyButton::chosen, &dialog, [&, action, slot](int key) {
                bindings.bind(action, slot, key);
                relabel();
            });
            button->setAccessibleName(Text::tr("%1, key %2").arg(label).arg(slot + 1));
            grid->addWidget(button, action, slot + 1);
        }
    }
    relabel();
    auto* box = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(box->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, &dialog, [&] {
        bindings.reset();
        relabel();
    });
    QBoxLayout* column = makeColumn(&dialog, 12, {16, 14, 16, 14});
    column->addWidget(makeParagraph(Text::tr("Choose a button, then press its new key. Delete clears it.")));
    column->addLayout(grid);
    column->addWidget(unbound);
    column->addWidget(box);
    dialog.exec();
}

void offerFocus(QWidget* board) {
    QWidget* focused = QApplication::focusWidget();
    const bool inAChooser = qobject_cast<QListView*>(focused) || qobject_cast<QTabBar*>(focused);
    const bool byArrows =
        QApplication::mouseButtons() == Qt::NoButton && QApplication::keyboardModifiers() == Qt::NoModifier;
    if (!inAChooser || !byArrows) {
        // The focus is set later, because the click that showed the game is about to move the focus itself.
        QTimer::singleShot(0, board, [board] { board->setFocus(); });
    }
}

} // namespace tower
