#pragma once

#include <QListView>

class QLineEdit;
class QSortFilterProxyModel;

namespace tower {

/// A list of texts to choose one from, which a search field narrows.
class SearchableList : public QListView {
    Q_OBJECT

public:
    explicit SearchableList(const QStringList& texts);

    /// Returns a field that narrows the list to the texts with every word typed, and keeps one of them chosen.
    QLineEdit* makeSearchField(const QString& placeholder) const;
    /// Both count in the texts that were given, whatever the search hides. -1 stands for no choice.
    int chosen() const;
    void choose(int position);

private:
    void search(const QString& typed);

    QSortFilterProxyModel* m_proxy;
};

} // namespace tower
