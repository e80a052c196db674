#pragma once

#include "models/report/report.h"
#include "models/rulebook/rulebook.h"
#include "views/report/export_menu.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;

namespace tower {

class AnswerCard;
class Chart;
class SectionPanel;
class TableView;
class WhyPanel;
class WrapLayout;

/// Shows a Report: a row of answer cards, and under it a SectionPanel beside "Why?", which explains the selected
/// card or cell. In a narrow window "Why?" opens on demand, and in a very narrow one it replaces the sections.
class ReportView : public QWidget {
    Q_OBJECT

public:
    ReportView();

    void setReport(Report report, const NumberFormat& format);
    /// Names the rules behind the report, for exports that call them.
    void setRules(RulebookPtr book) { m_book = std::move(book); }
    /// Exports name the inputs as this function gives them.
    void describeInputsWith(std::function<InputSummary()> summarise) { m_summariseInputs = std::move(summarise); }
    /// An outdated report no longer belongs to the inputs, and is faded and disabled.
    void setOutdated(bool outdated);
    /// Shows the problem in place of the table's notes, so that the rows do not move under the mouse.
    void showEditProblem(const QString& problem);
    TableView& tableView() const;

    /// Returns the chosen table and the state of "Table only" as text to save, such as "only rates".
    QString choices() const;
    void restoreChoices(const QString& choices);

signals:
    /// A button on the card of the answer with this id was pressed.
    void actionTriggered(const QString& answerId, const tower::AnswerAction& action);
    void choicesChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showAnswers(const std::vector<Answer>& answers);
    void shrinkCards();
    void addCard(const Answer& answer);
    void fillExportMenu(QMenu& menu);
    void showAside(const Plot& plot);
    void divideWidth();
    /// Null selects no card, and "Why?" then explains the selected cell.
    void selectCard(const AnswerCard* card);
    void explainSelection();

    NumberFormat m_format;
    RulebookPtr m_book;
    std::function<InputSummary()> m_summariseInputs;
    /// The cards shrink to their texts once the typing pauses.
    QTimer m_typingPause;
    WrapLayout* m_cardRow;
    std::vector<AnswerCard*> m_cards;
    SectionPanel* m_sections;
    /// The side holds "Why?", and above it the report's small chart if it has one.
    QWidget* m_side;
    QBoxLayout* m_sideColumn;
    Chart* m_aside = nullptr;
    WhyPanel* m_why;
    QWidget* m_fade;
};

} // namespace tower
