// The translation contexts. They are classes of their own, so that free functions translate as classes do:
// NeutralText::tr("..."). Each pane has one, which lets a translator see where a text appears. Text is for what the
// panes share, and CommandText for the help and the errors of the commands.
#pragma once

#include <QCoreApplication>

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

struct AdventureText {
    Q_DECLARE_TR_FUNCTIONS(AdventureText)
};

struct ArcadeText {
    Q_DECLARE_TR_FUNCTIONS(ArcadeText)
};

struct CavernText {
    Q_DECLARE_TR_FUNCTIONS(CavernText)
};

struct CheatsText {
    Q_DECLARE_TR_FUNCTIONS(CheatsText)
};

struct CommandText {
    Q_DECLARE_TR_FUNCTIONS(CommandText)
};

struct EnemiesText {
    Q_DECLARE_TR_FUNCTIONS(EnemiesText)
};

struct FormulaText {
    Q_DECLARE_TR_FUNCTIONS(FormulaText)
};

struct JumbleText {
    Q_DECLARE_TR_FUNCTIONS(JumbleText)
};

struct ManorText {
    Q_DECLARE_TR_FUNCTIONS(ManorText)
};

struct NeutralText {
    Q_DECLARE_TR_FUNCTIONS(NeutralText)
};

struct RulesText {
    Q_DECLARE_TR_FUNCTIONS(RulesText)
};

struct SpaceText {
    Q_DECLARE_TR_FUNCTIONS(SpaceText)
};

struct WheelText {
    Q_DECLARE_TR_FUNCTIONS(WheelText)
};

struct WikiPaneText {
    Q_DECLARE_TR_FUNCTIONS(WikiPaneText)
};
