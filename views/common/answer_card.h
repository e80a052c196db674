#pragma once

#include "models/report/report.h"

#include <QAbstractButton>
#include <QHash>

namespace tower {

/// An answer in large type. Pressing it asks why.
class AnswerCard : public QAbstractButton {
public:
    /// The leading card is the pane's headline, and is filled with the accent.
    explicit AnswerCard(bool leading);

    void setAnswer(const Answer& answer);
    const Answer& answer() const { return m_answer; }

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int detailHeight(int width) const;

    Answer m_answer;
    bool m_leading;
    int m_fittedHeight = 0;
    /// By width. Layouts ask many times, and wrapping text is slow.
    mutable QHash<int, int> m_detailHeights;
};

} // namespace tower
