#pragma once

#include "views/state/active_rules.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace tower {

/// One rule with its source, and its value to change. A value that is refused changes nothing.
class RuleEditor : public QFrame {
public:
    explicit RuleEditor(ActiveRules& rules);

    /// An empty id shows nothing. Text that has not been applied stays while the rule and its value do.
    void showRule(const QString& id);

private:
    void change(const std::function<RulebookPtr()>& edited);

    ActiveRules& m_rules;
    QString m_id;
    QString m_value;
    QLabel* m_name;
    QLabel* m_about;
    QPlainTextEdit* m_text;
    QLabel* m_hint;
    QLabel* m_error;
    QPushButton* m_apply;
    QPushButton* m_revert;
};

} // namespace tower
