#pragma once

#include "models/report/report.h"

#include <QHash>
#include <QPushButton>

namespace tower {

/// An answer in large type. Pressing it asks why.
class AnswerCard : public QAbstractButton {
public:
    /// The leading card is the pane's headline, and is filled with the accent.
    explicit AnswerCard(bool leading);

    void setAnswer(const Answer& answer);
    const Answer& answer() const { return m_answer; }
    /// Shown while the answer has an action.
    QPushButton* actionButton() const { return m_action; }

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// How its three texts are set at one width.
    struct Setting {
        QFont headlineFont;
        int question = 0;
        int headline = 0;
        int detail = 0;
    };

    const Setting& settingAt(int width) const;
    int actionHeight() const;
    void placeAction();

    Answer m_answer;
    bool m_leading;
    QPushButton* m_action;
    /// By width. Layouts ask many times, and wrapping text is slow.
    mutable QHash<int, Setting> m_settings;
};

} // namespace tower
