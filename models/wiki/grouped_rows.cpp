// Tables such as the cards', where a row names a group of the list's rows and lists its members.
#include "models/common/text.h"
#include "models/wiki/table_reading.h"

#include <algorithm>

namespace tower {
namespace {

/// The list's first three columns are an id, the member's name and its group. Any other is the same for a group.
class GroupRow {
public:
    GroupRow(const FigureJudge& judge, const Placement& placement, const Cells& row)
        : m_judge(judge), m_placement(placement), m_list(*placement.layout->list), m_row(row),
          m_group(cellAt(row, placement.key).text()) {
        for (const ListRow& member : m_list.rows) {
            if (nameKey(member.labels[groupColumn()]) == nameKey(m_group)) {
                m_members.push_back(&member);
            }
        }
    }

    void readInto(TableReading& reading) const {
        for (const auto& [place, column] : m_placement.columns) {
            const Excerpt& cell = cellAt(m_row, place);
            if (cell.isEmpty() || m_group.isEmpty()) {
                continue;
            }
            if (column->id == nameColumn()) {
                readMembers(cell, reading);
            } else if (!m_members.empty()) {
                reading.add(judgeShared(cell, column->id));
            }
            reading.recognised += m_members.empty() ? 0 : 1;
        }
    }

private:
    const QString& nameColumn() const { return m_list.columns.at(1).name; }
    const QString& groupColumn() const { return m_list.columns.at(2).name; }

    Finding findingFor(const Excerpt& cell, bool agrees, const QString& field, const QString& expected) const {
        Finding finding = m_judge.findingAt(cell, agrees ? Status::Agrees : Status::Differs);
        finding.status = cell.text().contains(u'?') ? Status::Uncertain : finding.status;
        finding.ruleId = m_list.id;
        finding.subject =
            QString("%1, %2: %3").arg(ruleText(m_list.name), m_members.front()->label(groupColumn()), field);
        finding.expected = expected;
        finding.provenance = m_members.front()->provenance;
        if (!agrees) {
            finding.correction = m_judge.correction(cell, expected);
        }
        return finding;
    }

    Finding judgeShared(const Excerpt& cell, const QString& field) const {
        const Layout& layout = *m_placement.layout;
        const QString ours = m_members.front()->labels[field];
        const QString theirs = layout.aliases.value(nameKey(cell.text()));
        Finding finding = findingFor(cell, theirs == ours, field, layout.spellings.value(ours, ours));
        if (!theirs.isEmpty() && theirs != ours) {
            Json rows = Json::array();
            for (const ListRow* member : m_members) {
                rows.append(rowPatch(m_list, *member).set(field, theirs));
            }
            finding.adoption = {m_list.id, rows};
        }
        return finding;
    }

    /// Empty if the row leaves a field of the new member open.
    std::optional<Json> newMember(const QString& name) const {
        Json patch =
            Json::object()
                .set(m_list.columns.front().name, nameKey(m_group) + u'.' + nameKey(name))
                .set(nameColumn(), name)
                .set(groupColumn(), m_members.empty() ? m_group : m_members.front()->labels[groupColumn()]);
        for (const ListColumn& shared : std::span(m_list.columns).subspan(3)) {
            QString value = m_members.empty() ? QString() : m_members.front()->labels[shared.name];
            for (const auto& [place, column] : m_placement.columns) {
                if (value.isEmpty() && column->id == shared.name) {
                    value = m_placement.layout->aliases.value(nameKey(cellAt(m_row, place).text()));
                }
            }
            if (value.isEmpty()) {
                return std::nullopt;
            }
            patch.set(shared.name, value);
        }
        return patch;
    }

    void readMembers(const Excerpt& cell, TableReading& reading) const {
        static const QRegularExpression item(R"((?:^|[,;&] ?(?:and )?| and )\K(?:(?! and )[^,;&])+)");
        std::vector<const ListRow*> missing = m_members;
        std::vector<Excerpt> added;
        for (const auto& match : item.globalMatch(cell.text())) {
            const QString name = nameKey(match.captured());
            const auto isIt = [&](const ListRow* member) { return nameKey(member->labels[nameColumn()]) == name; };
            if (std::erase_if(missing, isIt) == 0 && !name.isEmpty()) {
                added.push_back(cell.mid(match.capturedStart(), match.capturedLength()));
            }
        }
        if (missing.size() == 1 && added.size() == 1) {
            Finding renamed = findingFor(added.front(), false, nameColumn(), missing.front()->labels[nameColumn()]);
            renamed.adoption = {
                m_list.id,
                Json::array().append(rowPatch(m_list, *missing.front()).set(nameColumn(), renamed.found))};
            reading.add(std::move(renamed));
            return;
        }
        QStringList names;
        for (const ListRow* member : m_members) {
            names += member->labels[nameColumn()];
        }
        if (!names.isEmpty()) {
            reading.add(findingFor(cell, missing.empty(), nameColumn(), names.join(", ")));
        }
        for (const Excerpt& name : added) {
            Finding finding = m_judge.notCovered(name, Text::tr("The rules have no such row yet."));
            finding.subject = QString("%1, %2: %3").arg(ruleText(m_list.name), m_group.left(100), finding.found);
            if (const auto patch = newMember(finding.found)) {
                finding.adoption = {m_list.id, Json::array().append(*patch)};
            }
            reading.add(std::move(finding));
        }
    }

    const FigureJudge& m_judge;
    const Placement& m_placement;
    const Rule& m_list;
    const Cells& m_row;
    QString m_group;
    std::vector<const ListRow*> m_members;
};

} // namespace

TableReading readGroupedRows(const FigureJudge& judge, const Placement& placement, std::span<const Cells> rows) {
    TableReading reading;
    for (const Cells& row : rows) {
        const size_t before = reading.findings.size();
        GroupRow(judge, placement, row).readInto(reading);
        if (reading.findings.size() == before) {
            reading.add(uncoveredRow(judge, row, placement.key));
        }
    }
    return reading;
}

} // namespace tower
