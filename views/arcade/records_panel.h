#pragma once

#include "models/report/table.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace tower {
class TableView;
} // namespace tower

namespace tower::arcade {

/// A table of past runs or flights, with buttons to play or copy the seed of the chosen one. The table must have a
/// column "seed".
class RecordsPanel : public QFrame {
public:
    explicit RecordsPanel(const std::function<void(int row)>& playAgain);

    void present(const QString& headline, Table table, const NumberFormat& format);

private:
    QLabel* m_headline;
    TableView* m_table;
    QPushButton* m_play;
    QPushButton* m_copy;
};

} // namespace tower::arcade
