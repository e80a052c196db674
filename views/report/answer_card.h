#pragma once

#include "models/report/report.h"

#include <QHash>
#include <QPushButton>

namespace tower {

/// Shows an Answer in large type. The card is a button, and pressing it shows the reasons in "Why?".
class AnswerCard : public QAbstractButton {
public:
    /// The leading card is the pane's headline, and is filled with the accent.
    explicit AnswerCard(bool leading);

    void setAnswer(const Answer& answer);
    const Answer& answer() const { return m_answer; }
    /// The button is visible only while the answer has an action.
    QPushButton* actionButton() const { return m_action; }

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The headline's font and the heights of the three texts, at one width of the card.
    struct TextLayout {
        QFont headlineFont;
        int question = 0;
        int headline = 0;
        int detail = 0;
    };

    const TextLayout& textLayoutAt(int width) const;
    int actionHeight() const;
    void placeAction();

    Answer m_answer;
    bool m_leading;
    QPushButton* m_action;
    /// This is a cache by width, because layouts ask many times and wrapping text is slow.
    mutable QHash<int, TextLayout> m_textLayouts;
};

} // namespace tower
