#include "views/formula/fit_page.h"

#include "models/common/text.h"
#include "models/fit/fit_report.h"
#include "models/fit/observation_table.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/message_boxes.h"
#include "views/report/sheet.h"
#include "views/rules/rule_dialogs.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QShortcut>

namespace tower {
namespace {

/// Asks which two columns of the table to fit. The result is empty if the user cancels.
std::optional<fit::ObservedTable> chooseColumns(QWidget* parent, const QString& text, DecimalMark mark,
                                                const QStringList& columns) {
    QDialog dialog(parent);
    dialog.setWindowTitle(FormulaText::tr("Which columns?"));
    auto* input = new QComboBox;
    auto* value = new QComboBox;
    input->addItems(columns);
    value->addItems(columns);
    value->setCurrentIndex(1);
    std::optional<fit::ObservedTable> chosen;
    layOutDialog(dialog,
                 {makeCaptioned(FormulaText::tr("Column of inputs"), input),
                  makeCaptioned(FormulaText::tr("Column of values"), value)},
                 FormulaText::tr("Fit these"), [&] {
                     chosen = fit::readObservedTable(text, mark, {input->currentText(), value->currentText()});
                 });
    dialog.exec();
    return chosen;
}

class FitPage final : public Sheet {
public:
    FitPage(const Planning& planning, ActiveRules& rules)
        : Sheet(
              planning,
              [](const ReportInputs& in, Progress& progress) {
                  return fit::fitReport(in.book, in.profile.formula, in.format, progress);
              },
              Timing::InBackground),
          m_planning(planning), m_rules(rules), m_status(makeParagraph({}, Tone::Muted, 0.9)) {
        setEditor([&planning](Profile& profile, const QString& row, const QString& key, const QString& text) {
            profile.formula.observed = fit::withObservationEdited(profile.formula.observed, row.toInt(), key, text,
                                                                  planning.numberFormat().decimalMark());
        });
        inputs().addText(
            {FormulaText::tr("Variable"), FormulaText::tr("The name that stands for the input, such as d or lvl.")},
            Access<QString>::to([](auto& profile) -> auto& { return profile.formula.variable; }), new QLineEdit, 6);
        auto* shape = new QLineEdit;
        shape->setPlaceholderText(FormulaText::tr("Any, or such as round(d*a+b)"));
        inputs().addText(
            {FormulaText::tr("Formula shape"), FormulaText::tr("Leave it empty to try the usual shapes, or type a "
                                                               "formula with letters for its unknown numbers.")},
            Access<QString>::to([](auto& profile) -> auto& { return profile.formula.shape; }), shape, 28);
        auto* paste = new QPushButton(FormulaText::tr("Paste"));
        paste->setToolTip(FormulaText::tr("Replace the observations with a table from a spreadsheet or a wiki"));
        auto* clear = new QPushButton(FormulaText::tr("Clear"));
        QPushButton* adopt = makePrimaryButton(FormulaText::tr("Make this the rule…"));
        for (QWidget* widget : std::initializer_list<QWidget*>{paste, clear, adopt, m_status}) {
            inputs().addWidget(widget);
        }
        connect(paste, &QPushButton::clicked, this, &FitPage::paste);
        connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, &FitPage::paste);
        connect(clear, &QPushButton::clicked, this, [this, clear] { setObservations(clear->text(), {}); });
        connect(adopt, &QPushButton::clicked, this, &FitPage::adopt);
        const auto updateButtons = [this, clear, adopt] {
            m_status->clear();
            clear->setEnabled(!m_planning.profile().formula.observed.isEmpty());
            adopt->setEnabled(clear->isEnabled());
        };
        observe({&planning.profiles}, this, updateButtons);
        updateButtons();
    }

private:
    void setObservations(const QString& action, const fit::ObservedTable& observed) {
        Profile changed = m_planning.profile();
        changed.formula = fit::withObservations(changed.formula, observed);
        m_planning.profiles.edit(action, changed);
        m_status->setText(observed.leftOutNote());
    }

    void paste() {
        try {
            const QString text = QGuiApplication::clipboard()->text();
            const DecimalMark mark = m_planning.numberFormat().decimalMark();
            const QStringList columns = fit::figureColumnsIn(text, mark);
            const auto observed =
                columns.size() > 2 ? chooseColumns(this, text, mark, columns) : fit::readObservedTable(text, mark);
            if (!observed) {
                return;
            }
            if (observed->rows.empty()) {
                throw InputError(Cause::Syntax, FormulaText::tr("There is no text to paste."));
            }
            if (observed->rows.size() > fit::mostObservations) {
                throw InputError(Cause::BeyondLimit, FormulaText::tr("There are %1 observations; the limit is %2.")
                                                         .arg(observed->rows.size())
                                                         .arg(fit::mostObservations));
            }
            setObservations(FormulaText::tr("Paste"), *observed);
        } catch (const InputError& error) {
            showError(this, FormulaText::tr("Not pasted"), error.message());
        }
    }

    void adopt() {
        try {
            const OwnRule fitted = fit::fittedRule(m_planning.book(), m_planning.profile().formula,
                                                   m_planning.numberFormat().decimalMark());
            if (const auto name = adoptFittedFormula(this, m_rules, fitted)) {
                m_status->setText(FormulaText::tr("It is now the rule for: %1").arg(*name));
            }
        } catch (const InputError& error) {
            showError(this, FormulaText::tr("The rules are unchanged"), error.message());
        }
    }

    const Planning& m_planning;
    ActiveRules& m_rules;
    QLabel* m_status;
};

} // namespace

QWidget* makeFitPage(const Planning& planning, ActiveRules& rules) {
    return new FitPage(planning, rules);
}

} // namespace tower
