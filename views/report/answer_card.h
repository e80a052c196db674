#pragma once

#include "models/report/report.h"

#include <QHash>
#include <QPushButton>

namespace tower {

/// Shows an Answer in large type. The card is a button, and pressing it shows the reasons in "Why?".
class AnswerCard : public QAbstractButton {
    Q_OBJECT

public:
    /// The leading card is the pane's headline, and is filled with the accent.
    explicit AnswerCard(bool leading);

    void setAnswer(const Answer& answer);
    const Answer& answer() const { return m_answer; }

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    /// One of the answer's buttons was pressed.
    void actionClicked(size_t index);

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
    /// Returns where the buttons go, in rows from the origin, at one width of the card.
    QList<QRect> buttonPlaces(int width) const;
    int actionHeight(int width) const;
    void showActions();
    void placeActions();

    Answer m_answer;
    bool m_leading;
    /// Those beyond the answer's actions are hidden.
    QList<QPushButton*> m_buttons;
    /// This is a cache by width, because layouts ask many times and wrapping text is slow.
    mutable QHash<int, TextLayout> m_textLayouts;
};

} // namespace tower
