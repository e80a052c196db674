#pragma once

#include "models/profile/preferences.h"
#include "models/rulebook/rule_edits.h"
#include "views/state/active_rules.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace tower {

class ListGrid;

/// Shows one rule with its source, and lets the user change its value. A value that is refused changes nothing.
class RuleEditor : public QFrame {
    Q_OBJECT

public:
    RuleEditor(ActiveRules& rules, const Observable<Look>& look);

    /// An empty id shows nothing. Text that has not been applied is kept if the rule and its value are the same.
    void showRule(const QString& id);

signals:
    void chartRequested(const tower::Rule& rule);
    void observationsRequested(const tower::Rule& rule);

private:
    void showValue();
    /// A changed value can be applied, and asks for its source.
    void setChanged(bool isChanged);
    /// Puts the rulebook that `edited` returns in force, or shows the InputError that it throws.
    void applyEdit(const std::function<RulebookPtr()>& edited);

    ActiveRules& m_rules;
    const Observable<Look>& m_look;
    QString m_id;
    QString m_value;
    ListCells m_cells;
    QLabel* m_name;
    QLabel* m_about;
    QPlainTextEdit* m_text;
    ListGrid* m_grid;
    QLineEdit* m_source;
    QWidget* m_captionedSource;
    QLabel* m_hint;
    QLabel* m_error;
    QPushButton* m_apply;
    QPushButton* m_revert;
    QPushButton* m_details;
    QPushButton* m_chart;
    QPushButton* m_observations;
};

} // namespace tower
