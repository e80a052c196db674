#include "models/wiki/extract/table_mentions.h"

#include "models/common/names.h"
#include "models/common/progress.h"
#include "models/markup/page_figure.h"
#include "models/markup/token_lengths.h"
#include "models/wiki/extract/sentence_context.h"

#include <algorithm>
#include <map>

namespace tower::wiki {
namespace {

using FigureKind = markup::PageFigure::Kind;

/// Longer text is no name, and is not read as one.
constexpr qsizetype longestName = 100;
/// A column takes about a kilobyte, so those beyond this are left unchecked.
constexpr size_t mostColumns = 2000;

/// A column's heading or a row's name.
struct Label {
    Label() = default;
    Label(const markup::Excerpt& text, DecimalMark mark) {
        const Sentence sentence(text, mark);
        setting = headingSetting(sentence);
        setting.label.clear();
        setting.surroundings.clear();
        for (size_t index = 0; index < sentence.tokens().size(); ++index) {
            const Word word = sentence.wordAt(index);
            // "Level" in "Level 5" and the sign in "+3%" belong to their number, and say nothing of the cells.
            const bool namesInput =
                (word.is(Role::Distance) || word.is(Role::Level)) && sentence.tokenAt(index + 1).isFigure();
            if (!namesInput && !(word.is(Role::Percent) && sentence.tokenAt(index - 1).isFigure())) {
                words.push_back(word);
                terms |= word.isNumber ? Terms() : word.terms;
            }
        }
    }

    /// Adds the heading of a group of columns.
    void addOuter(const Label& outer) {
        setting = setting.within(outer.setting);
        words.insert(words.end(), outer.words.begin(), outer.words.end());
        terms |= outer.terms;
    }

    bool namesSubject() const { return (setting.subject[creatureFamily] | setting.subject[thingFamily]).any(); }
    /// "Cost" only measures, whereas "Armor" may also name a thing.
    bool onlyMeasures() const {
        return std::ranges::any_of(words, [](const Word& word) {
            return isMeasure(word.terms) && (word.terms & Vocabulary::builtIn().families[thingFamily]).none();
        });
    }

    Setting setting;
    std::vector<Word> words;
    Terms terms;
};

struct Column {
    QString heading;
    Label label;
    /// Set if its cells are the distance or level of their row.
    std::optional<Role> input;
    /// The heading is the name of an infobox's field.
    bool isField = false;
    int group = 0;
};

/// What the rows with the same names share.
struct RowKind {
    Label name;
    QStringList nameKeys;
    /// By column and by the form of the figure.
    std::map<std::pair<size_t, unsigned long>, std::shared_ptr<const Context>> contexts;
};

class PartReader {
public:
    PartReader(ExtractedTable& table, Setting around, const MentionSink& sink)
        : m_table(table), m_part(table.part), m_sink(sink), m_around(std::move(around)) {
        for (const markup::Excerpt& title : m_part.titles) {
            extractLabel(title);
            m_around = headingSetting(Sentence(title, sink.mark)).within(m_around);
        }
        m_table.context = std::make_shared<const Context>(m_around.context());
        readColumns();
    }

    void extractRows() {
        for (const Cells& headings : m_part.headings) {
            std::ranges::for_each(headings, [this](const markup::Excerpt& heading) { extractLabel(heading); });
        }
        for (size_t row = 0; row < m_part.rows.size(); ++row) {
            Progress::checkCurrent();
            extractRow(row);
        }
    }

private:
    /// Titles and headings may hold figures too. One that spans several columns is read once.
    void extractLabel(const markup::Excerpt& label) {
        if (label.textKind() != markup::TextKind::Unseen && markup::hasDigit(label.text()) &&
            label.span().start != m_lastLabel) {
            m_lastLabel = label.span().start;
            extractProse(label, m_around, m_sink);
        }
    }

    Column readColumn(size_t index) const {
        Column column;
        if (m_part.headings.empty()) {
            return column;
        }
        const markup::Excerpt& heading = cellAt(m_part.headings.back(), index);
        column.heading = heading.text().left(longestSentence).toString().simplified();
        column.label = Label(heading, m_sink.mark);
        column.isField = heading.textKind() == markup::TextKind::Unseen;
        if (const markup::Excerpt& outer = cellAt(m_part.headings.front(), index);
            outer.span().start != heading.span().start) {
            column.label.addOuter(Label(outer, m_sink.mark));
        }
        const Terms& terms = column.label.terms;
        column.input = inputKindOfHeading(terms, index == 0);
        // "Min. distance" is a figure of its own beside a name, or in an infobox.
        if (column.input == Role::Distance && (has(terms, Role::Min) || has(terms, Role::Appear)) &&
            (index > 0 || m_part.rows.size() == 1)) {
            column.input.reset();
        }
        return column;
    }

    void readColumns() {
        size_t width = 0;
        for (const Cells& row : m_part.rows) {
            width = std::clamp(row.size(), width, mostColumns);
        }
        Terms inputsSeen;
        for (size_t index = 0; index < width; ++index) {
            Progress::checkCurrent();
            Column& column = m_columns.emplace_back(readColumn(index));
            column.group = m_sink.extraction.groupCount++;
            if (column.input && has(inputsSeen, *column.input)) {
                column.input.reset();
            }
            inputsSeen |= column.input ? termOf(*column.input) : Terms();
            m_around.mentioned |= column.label.terms;
            m_table.isSupportingColumn.push_back(column.input || column.isField);
            // The heading of the names or inputs bears on every cell, as "Wave" or "Distance from the tower" does.
            if (!column.isField && (column.input || index == 0)) {
                addSurroundings(m_around.surroundings, column.label.words);
            }
        }
        if (!m_columns.empty() && m_columns.front().label.setting.exclusion) {
            m_around.exclusion = m_columns.front().label.setting.exclusion;
        }
    }

    static void addSurroundings(std::vector<Word>& surroundings, const std::vector<Word>& words) {
        std::ranges::copy_if(words, std::back_inserter(surroundings), [](const Word& word) {
            return word.isUnknown() || (word.terms & Vocabulary::builtIn().conditions).any();
        });
    }

    /// Names stand before a row's first figure, or under a heading such as "Reward".
    bool mayHoldName(size_t column, bool isBeforeFigures) const {
        const Terms& terms = m_columns[column].label.terms;
        // After several figures for a distance, a column such as "Unlocks" does not say whose they are.
        const bool isRemarkOnDistance =
            m_columns.front().input == Role::Distance && !isBeforeFigures && column > 2 && !has(terms, Role::Type);
        if (has(terms, Role::Note) || isRemarkOnDistance) {
            return false;
        }
        const bool holdsFigures = isMeasure(terms) || has(terms, Role::Value);
        const bool isBesideLoneDistance = m_columns.size() == 2 && m_columns.front().input == Role::Distance;
        return has(terms, Role::Kind) || has(terms, Role::Type) || (isBesideLoneDistance && !holdsFigures) ||
               (isBeforeFigures && (column == 0 || !holdsFigures));
    }

    /// A name starts with a word, or names something of ours after a figure, as "+3% Neutral damage" does.
    static bool isName(const markup::PageFigure& figure) {
        const QStringView text = figure.core.text();
        const std::vector<PageToken> tokens = tokensOf(text);
        const bool isFormula =
            text.contains(u'(') && markup::hasDigit(text) && (text.contains(u'*') || text.contains(u','));
        if (tokens.empty() || isFormula || text.contains(markup::unknownText)) {
            return false;
        }
        // "Sword up to 7" is a statement of its own.
        if (std::ranges::any_of(tokens, &PageToken::isFigure) && has(termsIn(text), Role::Limit)) {
            return false;
        }
        const Terms ours = Vocabulary::builtIn().families[thingFamily] | termOf(Role::Ladder);
        return (tokens.front().kind == PageToken::Kind::Word && !text.contains(u'/')) ||
               (termsIn(text) & ours).any();
    }

    RowKind readRowKind(const Cells& cells, const std::vector<size_t>& nameColumns, size_t firstFigure) const {
        RowKind kind;
        for (const size_t column : nameColumns) {
            const markup::Excerpt written = cells[column].mid(0, longestName);
            const QString text = written.text().toString();
            // As in "Cards (Boss 5)", the name may be the part inside the brackets or the part before them.
            kind.nameKeys << nameKey(text) << nameKey(text.section(u'(', 1)) << nameKey(text.section(u'(', 0, 0));
            Label name(written, m_sink.mark);
            name.setting.exclusion.reset();
            if (column > firstFigure && !has(m_columns[column].label.terms, Role::Type)) {
                name.setting.subject[creatureFamily].reset();
            }
            // A field such as "currency = tokens" does not say what the other fields measure.
            if (m_columns[column].isField && !name.namesSubject()) {
                name.words.clear();
                name.terms.reset();
            }
            // Of several names, such as a ship's and its ability's, the last is the label.
            if (name.namesSubject() || kind.name.words.empty() || isMeasure(name.terms)) {
                addSurroundings(name.setting.surroundings, kind.name.words);
                name.setting = name.setting.within(kind.name.setting);
                kind.name = std::move(name);
            } else {
                addSurroundings(kind.name.setting.surroundings, name.words);
            }
        }
        kind.nameKeys.removeAll(QString(""));
        return kind;
    }

    /// Rows follow each other with the same names, or with none, so remembering the last kind is enough.
    RowKind& kindOfRow(const Cells& cells, const std::vector<size_t>& nameColumns, size_t firstFigure,
                       const Terms& given) {
        QString key = QString::number(given.to_ulong());
        for (const size_t column : nameColumns) {
            // A number in a name is accounted for at its own place, so such rows share nothing.
            const markup::Excerpt& name = cells[column];
            key += u'\n' + (markup::hasDigit(name.text()) ? QString::number(name.span().start)
                                                          : name.text().left(longestName).toString());
        }
        if (key != m_kindKey) {
            m_kindKey = key;
            m_kind = readRowKind(cells, nameColumns, firstFigure);
        }
        return m_kind;
    }

    /// The texts that may be the name of a rule for this cell.
    QStringList ruleNames(const RowKind& kind, const Column& column) const {
        const bool isValueColumn = column.label.words.size() == 1 && has(column.label.terms, Role::Value);
        if (!kind.nameKeys.isEmpty()) {
            return isValueColumn || column.heading.isEmpty() ? QStringList{kind.nameKeys.first()} : QStringList();
        }
        QStringList names{nameKey(column.heading)};
        if (m_columns.size() == 2 && &column == &m_columns.back()) {
            names += m_around.title;
        }
        return names;
    }

    Context contextOf(const RowKind& kind, const Column& column, const Inputs& inputs, const Terms& form) const {
        Context context = kind.name.setting.within(column.label.setting).within(m_around).context();
        context.label = column.label.words;
        context.label.insert(context.label.end(), kind.name.words.begin(), kind.name.words.end());
        context.givenInputs = inputs.given();
        context.mentioned |= form;
        context.unit = context.marker = column.label.terms | kind.name.terms | form;
        context.form = form | termOf(Role::Labelled);
        const bool nameMeasures = isMeasure(kind.name.terms) && kind.name.setting.subject[thingFamily].none() &&
                                  !has(kind.name.terms, Role::Ladder);
        if (!column.input && !column.label.onlyMeasures() && !nameMeasures) {
            context.form |= termOf(Role::Bare);
            // Under "Prices", a column "Key" holds the Key's price.
            if (column.label.namesSubject()) {
                context.inheritedLabel = m_around.label;
            }
        }
        context.rowNames = kind.nameKeys;
        context.ruleNames = ruleNames(kind, column);
        context.heading = column.heading;
        context.place = QStringList{m_around.title, nameKey(m_columns.front().heading), nameKey(column.heading),
                                    kind.nameKeys.value(0)}
                            .join(u' ');
        return context;
    }

    /// A name such as "+3% damage" goes before a column of inputs, and that before a heading.
    std::shared_ptr<const Inputs> inputsOfCell(const std::shared_ptr<const Inputs>& row, const Column& column,
                                               bool isInput) const {
        if (!isInput && column.label.setting.inputs.given().none() && m_around.inputs.given().none()) {
            return row;
        }
        Inputs inputs = *row;
        inputs.fillFrom(column.label.setting.inputs);
        inputs.fillFrom(m_around.inputs);
        if (isInput) {
            inputs[*column.input].reset();
        }
        return std::make_shared<const Inputs>(std::move(inputs));
    }

    void extractWords(const markup::Excerpt& cell, const RowKind& kind, const Inputs& inputs, CellPlace place) {
        const Column& column = m_columns[static_cast<size_t>(place.column)];
        Setting heading = column.label.setting;
        addSurroundings(heading.surroundings, column.label.words);
        if (isMeasure(column.label.terms) || column.input) {
            heading.label = column.label.words;
            heading.labelIsField = column.isField;
        }
        Setting row = kind.name.setting;
        row.inputs = inputs;
        addSurroundings(row.surroundings, kind.name.words);
        extractProse(cell, row.within(heading).within(m_around),
                     {m_sink.extraction, m_sink.facts, m_sink.mark, column.group, place});
    }

    /// Whether the cell is running text with figures in it, as opposed to one figure or formula.
    static bool isProse(const markup::PageFigure& figure, std::span<const PageToken> tokens) {
        const QStringView text = figure.core.text();
        const auto isWord = [&](const PageToken& token) {
            return token.kind == PageToken::Kind::Word && text[token.span.start].isLetter();
        };
        return markup::hasDigit(text) && std::ranges::any_of(tokens, isWord) &&
               text.count(u'(') == text.count(u')');
    }

    void extractCell(const markup::PageFigure& figure, RowKind& kind,
                     const std::shared_ptr<const Inputs>& rowInputs, CellPlace place, bool isInput) {
        const auto index = static_cast<size_t>(place.column);
        const markup::Excerpt& cell = m_part.rows[static_cast<size_t>(place.row)][index];
        const Column& column = m_columns[index];
        Terms form = cell.text().contains(u'%') ? termOf(Role::Percent) : Terms();
        if (figure.kind == FigureKind::Expression && !isInput) {
            const std::vector<PageToken> tokens = tokensOf(figure.core.text());
            if (isProse(figure, tokens)) {
                extractWords(cell, kind, *rowInputs, place);
                return;
            }
            if (std::ranges::any_of(tokens, [](const PageToken& token) { return token.is(Role::Formula); })) {
                form |= termOf(Role::Formula);
            }
        }
        const std::shared_ptr<const Inputs> inputs = inputsOfCell(rowInputs, column, isInput);
        std::shared_ptr<const Context>& context = kind.contexts[{index, form.to_ulong()}];
        if (!context) {
            context = std::make_shared<const Context>(contextOf(kind, column, *inputs, form));
        }
        m_sink.extraction.add({.written = cell,
                               .mark = m_sink.mark,
                               .context = context,
                               .inputs = inputs,
                               .mayBeInput = isInput,
                               .isWhole = true,
                               .group = column.group,
                               .cell = place});
    }

    void extractRow(size_t row) {
        const Cells& cells = m_part.rows[row];
        const size_t width = std::min(cells.size(), mostColumns);
        std::vector<markup::PageFigure> figures;
        std::vector<size_t> nameColumns;
        size_t firstFigure = cells.size();
        Inputs inputs;
        for (size_t column = 0; column < width; ++column) {
            const markup::PageFigure& figure = figures.emplace_back(
                markup::readPageFigure(cells[column], markup::Wording::builtIn(), m_sink.mark));
            const std::optional<Role>& input = m_columns[column].input;
            if (figure.kind == FigureKind::Blank) {
                continue;
            }
            if (input) {
                inputs[*input] = readInputCell(cells[column], m_sink.mark);
            }
            if (figure.kind == FigureKind::Expression && !(input && inputs[*input]) &&
                mayHoldName(column, column < firstFigure) && isName(figure)) {
                nameColumns.push_back(column);
                m_table.isSupportingColumn[column] = true;
            } else if (!has(m_columns[column].label.terms, Role::Note)) {
                firstFigure = std::min(firstFigure, column);
            }
        }
        m_table.rowNames.push_back(nameColumns.empty() ? *std::ranges::find_if_not(cells, &markup::Excerpt::isEmpty)
                                                       : cells[nameColumns.front()]);
        RowKind& kind = kindOfRow(cells, nameColumns, firstFigure, inputs.given());
        Inputs all = kind.name.setting.inputs;
        all.fillFrom(inputs);
        if (figures.front().kind == FigureKind::Number) {
            all.firstColumn = Input{figures.front().shown.value, figures.front().shown.value, figures.front().core};
        }
        const auto shared = std::make_shared<const Inputs>(std::move(all));
        const int table = static_cast<int>(m_sink.extraction.tables.size()) - 1;
        for (size_t column = 0; column < width; ++column) {
            const CellPlace place{table, static_cast<int>(row), static_cast<int>(column)};
            const std::optional<Role>& input = m_columns[column].input;
            if (std::ranges::count(nameColumns, column) > 0) {
                if (markup::hasDigit(cells[column].text())) {
                    extractWords(cells[column], kind, *shared, place);
                }
            } else if (figures[column].kind != FigureKind::Blank) {
                extractCell(figures[column], kind, shared, place, input && inputs[*input]);
            }
        }
    }

    ExtractedTable& m_table;
    const TablePart& m_part;
    const MentionSink& m_sink;
    Setting m_around;
    std::vector<Column> m_columns;
    qsizetype m_lastLabel = -1;
    QString m_kindKey;
    RowKind m_kind;
};

Setting captionSetting(const markup::Excerpt& caption, const Setting& around, DecimalMark mark) {
    if (caption.isEmpty()) {
        return around;
    }
    // An infobox's caption is the template's name, and on a second line the name of its subject, which is nearer.
    const qsizetype split = caption.textKind() == markup::TextKind::Unseen ? caption.text().indexOf(u'\n') : -1;
    Setting setting = headingSetting(Sentence(caption.mid(0, split), mark)).within(around);
    if (split >= 0) {
        setting = headingSetting(Sentence(caption.mid(split), mark)).within(setting);
    }
    setting.title = nameKey(caption.text().left(longestSentence));
    return setting;
}

QString summaryOf(const Cells& row) {
    constexpr qsizetype longestSummary = 200;
    QString summary;
    for (size_t column = 0; column < row.size() && summary.size() < longestSummary; ++column) {
        summary += (column > 0 ? " | " : "") + row[column].text().left(longestSummary).toString().simplified();
    }
    return summary.left(longestSummary);
}

} // namespace

void extractTable(const markup::PageTable& table, const Setting& around, const MentionSink& sink) {
    Extraction& extraction = sink.extraction;
    const markup::Document& document = *extraction.document;
    if (!table.isClosed) {
        extraction.unclosedTables.push_back(table.opening);
    }
    TableShape& shape = extraction.shapes.emplace_back(document, table);
    if (shape.isEmpty()) {
        return;
    }
    const markup::Excerpt caption(document, table.caption);
    const bool isInfobox = caption.textKind() == markup::TextKind::Unseen;
    const qsizetype start = table.rows.front().cells.front().start;
    const qsizetype length = std::max(qsizetype(0), markup::endOf(table.rows.back().cells.back()) - start);
    const QStringView text = QStringView(document.visible.text()).mid(start, length);
    if (isInfobox && !markup::hasDigit(text)) {
        return;
    }
    const MentionSink ownSink{extraction, sink.facts, markup::detectDecimalMark(text).value_or(sink.mark),
                              sink.group};
    if (!isInfobox && markup::hasDigit(caption.text())) {
        extractProse(caption, around, ownSink);
    }
    const Setting setting = captionSetting(caption, around, ownSink.mark);
    const QString summary = summaryOf(isInfobox ? Cells{caption} : shape.firstRow());
    if (shape.mayLieSideways() && (isInfobox || shape.hasInputDownTheSide())) {
        shape = shape.turned();
    }
    const std::vector<TablePart> parts = shape.parts();
    for (const TablePart& part : parts) {
        if (&part == &parts.front()) {
            extraction.tables.push_back({part, {}, ownSink.mark, table.opening, summary});
        } else if (!part.rows.empty()) {
            const Span source = std::ranges::find_if_not(part.rows.front(), &markup::Excerpt::isEmpty)->source();
            const Cells& heading = part.headings.empty() ? part.rows.front() : part.headings.back();
            extraction.tables.push_back({part, {}, ownSink.mark, source, summaryOf(heading)});
        } else {
            continue;
        }
        PartReader(extraction.tables.back(), setting, ownSink).extractRows();
    }
}

} // namespace tower::wiki
