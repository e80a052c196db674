#pragma once

#include "models/profile/preferences.h"
#include "models/rulebook/rule_edits.h"
#include "views/state/active_rules.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace tower {

class ListGrid;

/// One rule with its source, and its value to change. A value that is refused changes nothing.
class RuleEditor : public QFrame {
public:
    RuleEditor(ActiveRules& rules, const Observable<Look>& look);

    /// An empty id shows nothing. Text that has not been applied stays while the rule and its value do.
    void showRule(const QString& id);
    std::function<void(const Rule&)> onChart;

private:
    void showValue();
    void change(const std::function<RulebookPtr()>& edited);

    ActiveRules& m_rules;
    const Observable<Look>& m_look;
    QString m_id;
    QString m_value;
    ListCells m_cells;
    QLabel* m_name;
    QLabel* m_about;
    QPlainTextEdit* m_text;
    ListGrid* m_grid;
    QLabel* m_hint;
    QLabel* m_error;
    QPushButton* m_apply;
    QPushButton* m_revert;
    QPushButton* m_details;
    QPushButton* m_chart;
};

} // namespace tower
