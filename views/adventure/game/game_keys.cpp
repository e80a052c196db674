#include "views/adventure/game/game_keys.h"

#include "models/common/text.h"
#include "views/style/labels.h"
#include "views/style/theme.h"

namespace tower::adventure {

std::vector<KeyBindings::Action> gameActions() {
    return {{"adventure.up", AdventureText::tr("Up"), {byPosition(Qt::Key_W), Qt::Key_Up}},
            {"adventure.left", AdventureText::tr("Left"), {byPosition(Qt::Key_A), Qt::Key_Left}},
            {"adventure.down", AdventureText::tr("Down"), {byPosition(Qt::Key_S), Qt::Key_Down}},
            {"adventure.right", AdventureText::tr("Right"), {byPosition(Qt::Key_D), Qt::Key_Right}},
            {"adventure.wait", AdventureText::tr("Wait a turn"), {Qt::Key_Space}},
            {"adventure.bomb", AdventureText::tr("Place a bomb"), {byPosition(Qt::Key_Q)}},
            {"adventure.await", AdventureText::tr("Wait for an enemy, then strike"), {byPosition(Qt::Key_F)}},
            {"adventure.walk",
             AdventureText::tr("Walk to the next chest or door, and bomb a rock in the way"),
             {byPosition(Qt::Key_E)}},
            {"adventure.undo", AdventureText::tr("Undo, in practice"), {byPosition(Qt::Key_U), Qt::Key_Backspace}},
            {"adventure.redo", AdventureText::tr("Redo, in practice"), {byPosition(Qt::Key_R)}},
            {"adventure.hint", AdventureText::tr("A hint, in practice"), {byPosition(Qt::Key_H)}}};
}

QLabel* makeKeyHints(const Playing& playing, const KeyBindings& keys, bool isPractice) {
    QLabel* label = makeParagraph({}, Tone::Muted, 0.9);
    label->setTextFormat(Qt::RichText);
    const auto show = [label, &keys, isPractice] {
        const auto key = [&](GameAction action) {
            return "<b style='color:" + Theme::current().accentText.name() + "'>" +
                   keys.keyName(static_cast<int>(action)).toHtmlEscaped() + "</b>";
        };
        using enum GameAction;
        QStringList lines{
            AdventureText::tr("%1 or a click: move, strike, open")
                .arg(QStringList{key(Up), key(Left), key(Down), key(Right)}.join(u' ')),
            AdventureText::tr("%1 wait for an enemy, then strike").arg(key(AwaitEnemy)),
            AdventureText::tr("%1 walk to the next chest or door").arg(key(WalkOn)),
            AdventureText::tr("%1 wait a turn · %2 or a right click: bomb").arg(key(Wait), key(Bomb))};
        if (isPractice) {
            lines += AdventureText::tr("%1 undo · %2 redo · %3 hint").arg(key(Undo), key(Redo), key(Hint));
        }
        label->setText(lines.join("<br>"));
    };
    show();
    observe({&playing.look, &playing.keys, &playing.keyboard}, label, show);
    return label;
}

} // namespace tower::adventure
