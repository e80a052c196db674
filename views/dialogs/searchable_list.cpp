#include "views/dialogs/searchable_list.h"

#include "views/style/skin.h"

#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStringListModel>

namespace tower {

SearchableList::SearchableList(const QStringList& texts) : m_proxy(new QSortFilterProxyModel(this)) {
    m_proxy->setSourceModel(new QStringListModel(texts, this));
    setModel(m_proxy);
    setEditTriggers(NoEditTriggers);
    setSkin(*this, Skin::Editor);
}

QLineEdit* SearchableList::makeSearchField(const QString& placeholder) const {
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    connect(field, &QLineEdit::textChanged, this, &SearchableList::search);
    return field;
}

int SearchableList::chosen() const {
    return m_proxy->mapToSource(currentIndex()).row();
}

void SearchableList::choose(int position) {
    setCurrentIndex(m_proxy->mapFromSource(m_proxy->sourceModel()->index(position, 0)));
}

void SearchableList::search(const QString& typed) {
    // Each word becomes a lookahead, so the words may come in any order: "a b" gives ^(?=.*a)(?=.*b).
    QString pattern = "^";
    for (const QString& word : typed.split(u' ', Qt::SkipEmptyParts)) {
        pattern += "(?=.*" + QRegularExpression::escape(word) + ')';
    }
    const int chosenBefore = chosen();
    m_proxy->setFilterRegularExpression(QRegularExpression(
        pattern, QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption));
    if (chosenBefore < 0 || chosen() != chosenBefore) {
        setCurrentIndex(m_proxy->index(0, 0));
    }
}

} // namespace tower
