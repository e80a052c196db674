#include "views/inputs/input_bar.h"

#include "models/common/text.h"
#include "models/formula/amount_sum.h"
#include "models/profile/starting_points.h"
#include "views/inputs/number_field.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/layout/page_scroller.h"
#include "views/state/playing.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QComboBox>
#include <QMenu>
#include <QScopedValueRollback>

#include <algorithm>
#include <cmath>
#include <span>

namespace tower {
namespace {

constexpr qreal captionScale = 0.9;

/// One step changes the leading digit, so that 8, 9, 10, 20 follow each other.
Number steppedAmount(Number amount, int steps) {
    for (int taken = 0; taken < std::abs(steps); ++taken) {
        const Decimal decimal = amount.toDecimal(1);
        const bool dropsADigit = steps < 0 && amount <= Number::fromDigits("1", decimal.exponent);
        const Number unit = Number::fromDigits("1", std::max<qint64>(0, decimal.exponent - (dropsADigit ? 1 : 0)));
        amount = std::max(Number(0), steps > 0 ? amount + unit : amount - unit);
    }
    return amount;
}

} // namespace

InputBar::InputBar(const Planning& planning)
    : m_planning(planning), m_flow(new FlowLayout(10, 6)), m_message(makeParagraph({}, Tone::Error)),
      m_echo(makeLabel({}, Tone::Accent, captionScale)) {
    QBoxLayout* column = makeColumn(this, 6);
    column->addLayout(m_flow);
    for (QLabel* floating : {m_message, m_echo}) {
        floating->setParent(this);
        setSkin(*floating, floating == m_echo ? Skin::Echo : Skin::Fault);
        floating->setAttribute(Qt::WA_TransparentForMouseEvents);
        floating->hide();
    }
    observe({&planning.profiles}, this, [this] { syncWithProfile(false); });
    observe({&planning.look}, this, [this] { syncWithProfile(true); });
}

void InputBar::addWidget(QWidget* widget) {
    m_flow->addWidget(widget);
}

void InputBar::showOnlyIf(QWidget* field, const std::function<bool(const Profile&)>& applies) {
    const auto update = [=, this] { field->setVisible(applies(m_planning.profile())); };
    field->setParent(m_holder);
    update();
    observe({&m_planning.profiles}, field, update);
}

void InputBar::focusField(const QString& caption) {
    for (const auto& entry : m_entries) {
        if (entry->name == caption) {
            emit focusWanted();
            if (m_more && m_holder->isAncestorOf(entry->field)) {
                m_more->setChecked(true);
            }
            entry->field->setFocus();
            entry->field->selectAll();
            PageScroller::reveal(*entry->field);
        }
    }
}

void InputBar::focusFirstField() {
    const auto first = std::ranges::find_if(m_entries, [](const auto& entry) { return entry->field->isVisible(); });
    if (first != m_entries.end()) {
        focusField((*first)->name);
    }
}

bool InputBar::hasError() const {
    return !m_message->isHidden();
}

void InputBar::startRow() {
    auto* column = static_cast<QBoxLayout*>(layout());
    m_flow = new FlowLayout(10, 6);
    column->addLayout(m_flow);
}

void InputBar::startMore() {
    m_more = makeToolButton("chevron", Text::tr("More"));
    m_more->setCheckable(true);
    m_more->setToolTip(Text::tr("Fields that you will seldom need"));
    addWidget(m_more);
    m_holder = new QWidget(this);
    m_flow = new FlowLayout(10, 6);
    makeColumn(m_holder, 0)->addLayout(m_flow);
    layout()->addWidget(m_holder);
    m_holder->hide();
    connect(m_more, &QToolButton::toggled, m_holder, &QWidget::setVisible);
}

QStringList InputBar::differencesIn(const Profile& other) const {
    QStringList differences;
    for (const FieldText& field : m_fieldTexts) {
        if (field.textOf(other) != field.textOf(m_planning.profile())) {
            differences += field.label.caption + u' ' + field.textOf(other);
        }
    }
    return differences;
}

bool InputBar::showsExample() const {
    return std::ranges::any_of(m_entries, [this](const auto& entry) { return isExample(*entry); });
}

void InputBar::joinInSummary(const QString& caption, int count) {
    for (FieldText& field : std::span(m_fieldTexts).last(static_cast<size_t>(count))) {
        field.joinedAs = caption;
    }
}

InputSummary InputBar::summary() const {
    const Profile blank = withExample({}, Example::None);
    QStringList whole;
    QStringList personal;
    for (const FieldText& field : m_fieldTexts) {
        const QString text = field.textOf(m_planning.profile());
        const bool isUnderMore = field.box->parentWidget() != this;
        const bool saysNothing =
            text == field.textOf(blank) && (isUnderMore || text == u"0" || text == Text::tr("None"));
        const bool doesNotApply = field.box->isHidden() && field.box->testAttribute(Qt::WA_WState_ExplicitShowHide);
        if (field.joinedAs.isEmpty()) {
            if (!saysNothing && !doesNotApply) {
                whole += field.label.caption + (text.isEmpty() || text[0].isDigit() ? " " : ": ") + text;
                personal += field.label.isPersonal ? whole.last() : QString();
            }
        } else if (!whole.isEmpty() && whole.last().startsWith(field.joinedAs)) {
            whole.last() += u'/' + text;
        } else {
            whole += field.joinedAs + u' ' + text;
        }
    }
    QStringList impersonal = whole;
    impersonal.removeIf([&](const QString& part) { return personal.contains(part); });
    return {whole.join(" · "), impersonal.join(" · ")};
}

QWidget* InputBar::captioned(const FieldLabel& label, QWidget* control, TextOf textOf) {
    auto* box = new QWidget(m_holder);
    box->setToolTip("<span>" + label.toolTip.toHtmlEscaped() + "</span>");
    QBoxLayout* column = makeColumn(box, 3);
    column->addWidget(makeLabel(label.caption, Tone::Muted, captionScale));
    column->addWidget(control);
    addWidget(box);
    m_fieldTexts.push_back({label, std::move(textOf), box});
    return box;
}

QWidget* InputBar::addCount(const FieldLabel& label, const Access<qint64>& access,
                            const std::function<Bounds()>& bounds, int characters) {
    Entry entry;
    entry.value = access.get;
    entry.print = plainText;
    entry.read = [=, this](const QString& text) {
        const auto [least, most] = bounds();
        return readCount(text, least, most, m_planning.numberFormat().decimalMark());
    };
    entry.assign = [access](Profile& profile, const Number& value) {
        access.set(profile, value.toInteger().value());
    };
    entry.step = [=](const Number& value, int steps) {
        const auto [least, most] = bounds();
        return std::max<Number>(least, std::min<Number>(most, value + steps));
    };
    return addEntry(label, std::move(entry), characters);
}

void InputBar::addSeed(const Access<qint64>& access) {
    constexpr int characters = 6;
    QWidget* box = addCount(
        {Text::tr("Seed"),
         Text::tr("The same seed always gives the same result. Our seeds are not those of the real game.")},
        access, [] { return Bounds{0, largestSeed}; }, characters);
    QToolButton* roll = makeToolButton("dice", Text::tr("Roll a new seed"));
    roll->setToolButtonStyle(Qt::ToolButtonIconOnly);
    roll->setToolTip(roll->text());
    QBoxLayout* row = makeRow(nullptr, 2);
    row->addWidget(m_entries.back()->field);
    row->addWidget(roll);
    static_cast<QBoxLayout*>(box->layout())->addLayout(row);
    connect(roll, &QToolButton::clicked, this, [this, access] {
        Profile changed = m_planning.profile();
        access.set(changed, Seeds().fresh());
        m_planning.profiles.edit(Text::tr("Seed"), changed);
    });
}

QWidget* InputBar::addAmount(const FieldLabel& label, const Access<Number>& access) {
    constexpr int characters = 9;
    Entry entry;
    entry.value = access.get;
    entry.print = [this](const Number& value) { return m_planning.numberFormat().editable(value); };
    entry.read = [this](const QString& text) {
        return readAmountOrSum(text, m_planning.numberFormat().decimalMark());
    };
    entry.assign = access.set;
    entry.step = steppedAmount;
    return addEntry(label, std::move(entry), characters);
}

template <typename Control>
QWidget* InputBar::addChooser(const FieldLabel& label, const QStringList& choices, const Access<int>& access,
                              Control* control, void (Control::*chosen)(int)) {
    const QString caption = label.caption;
    const auto show = [=, this] { control->setCurrentIndex(access.get(m_planning.profile())); };
    show();
    observe({&m_planning.profiles}, control, show);
    connect(control, chosen, this, [=, this](int index) {
        if (Profile changed = m_planning.profile(); access.get(changed) != index) {
            access.set(changed, index);
            m_planning.profiles.edit(caption, changed);
        }
    });
    return captioned(label, control, [=](const Profile& profile) { return choices.value(access.get(profile)); });
}

QWidget* InputBar::addChoice(const FieldLabel& label, const QStringList& choices, const Access<int>& access) {
    return addChooser(label, choices, access, makeSegments(label.caption, choices), &QTabBar::currentChanged);
}

QWidget* InputBar::addMenu(const FieldLabel& label, const QStringList& choices, const Access<int>& access) {
    auto* menu = new QComboBox;
    menu->setAccessibleName(label.caption);
    menu->setMaxVisibleItems(20);
    menu->addItems(choices);
    return addChooser(label, choices, access, menu, &QComboBox::currentIndexChanged);
}

QWidget* InputBar::addTicks(const FieldLabel& label, const QList<std::pair<QString, Access<bool>>>& things) {
    const auto ticked = [things](const Profile& profile) {
        QStringList names;
        for (const auto& [name, access] : things) {
            if (access.get(profile)) {
                names += name;
            }
        }
        return names.isEmpty() ? Text::tr("None") : names.join(", ");
    };
    QToolButton* button = makeMenuButton("adventure", {});
    button->setAccessibleName(label.caption);
    for (const auto& [name, access] : things) {
        QAction* action = button->menu()->addAction(name, this, [this, name = name, access = access](bool isOn) {
            Profile changed = m_planning.profile();
            access.set(changed, isOn);
            m_planning.profiles.edit(name, changed);
        });
        action->setCheckable(true);
    }
    const auto show = [=, this] {
        button->setText(ticked(m_planning.profile()));
        button->setAccessibleDescription(button->text());
        for (qsizetype index = 0; index < things.size(); ++index) {
            button->menu()->actions()[index]->setChecked(things[index].second.get(m_planning.profile()));
        }
    };
    show();
    observe({&m_planning.profiles}, button, show);
    return captioned(label, button, ticked);
}

void InputBar::addText(const FieldLabel& label, const Access<QString>& access, QLineEdit* edit, int characters) {
    const QString caption = label.caption;
    edit->setAccessibleName(caption);
    edit->setFixedWidth(edit->fontMetrics().horizontalAdvance(QString(characters, u'0')));
    const auto show = [=, this] {
        if (const QString text = access.get(m_planning.profile()); text != edit->text()) {
            edit->setText(text);
        }
    };
    show();
    observe({&m_planning.profiles}, edit, show);
    const auto gesture = std::make_shared<Gesture>(m_planning.profiles.newGesture());
    connect(edit, &QLineEdit::textEdited, this, [=, this](const QString& text) {
        Profile changed = m_planning.profile();
        access.set(changed, text);
        m_planning.profiles.edit(caption, changed, *gesture);
    });
    connect(edit, &QLineEdit::editingFinished, this, [=, this] { *gesture = m_planning.profiles.newGesture(); });
    captioned(label, edit, access.get);
}

QWidget* InputBar::addEntry(const FieldLabel& label, Entry added, int characters) {
    Entry& entry = *m_entries.emplace_back(std::make_unique<Entry>(std::move(added)));
    entry.name = label.caption;
    entry.gesture = m_planning.profiles.newGesture();
    entry.field = new NumberField(characters);
    entry.field->setAccessibleName(entry.name);
    resetField(entry);
    entry.field->setExample(isExample(entry));
    connect(entry.field, &QLineEdit::textEdited, this, [this, &entry] {
        // After a long pause the value counts as intended, even though the field still has the focus.
        constexpr int longPauseMilliseconds = 1500;
        if (entry.sinceEdit.isValid() && entry.sinceEdit.hasExpired(longPauseMilliseconds)) {
            entry.beforeTyping = entry.shown;
        }
        entry.sinceEdit.start();
        commit(entry);
    });
    connect(entry.field, &QLineEdit::editingFinished, this, [this, &entry] {
        entry.beforeTyping = entry.shown;
        m_echo->hide();
        entry.gesture = m_planning.profiles.newGesture();
    });
    connect(entry.field, &NumberField::stepped, this, [this, &entry](int steps) {
        try {
            entry.field->setText(entry.print(entry.step(entry.shown, steps)));
            commit(entry);
            entry.beforeTyping = entry.shown;
            m_echo->hide();
        } catch (const InputError& error) {
            entry.error = error.message();
            showErrors();
        }
    });
    connect(entry.field, &NumberField::reverted, this, [this, &entry] {
        resetField(entry);
        showErrors();
    });
    return captioned(label, entry.field,
                     [&entry](const Profile& profile) { return entry.print(entry.value(profile)); });
}

void InputBar::requireConsistent(const Profile& changed) const {
    if (!m_check) {
        return;
    }
    try {
        m_check(m_planning.profile());
    } catch (const InputError&) {
        // Other rules made the profile invalid. Correcting it may take several edits, so none may be refused.
        return;
    }
    m_check(changed);
}

void InputBar::tryToApply(Entry& entry, Gesture gesture) {
    QString echo;
    try {
        Profile changed = m_planning.profile();
        const QString text = entry.field->text();
        entry.assign(changed, entry.read(text));
        requireConsistent(changed);
        entry.error.clear();
        entry.shown = entry.value(changed);
        const QString understood =
            stepText(entry.shown)
                .replace(u'.', m_planning.numberFormat().decimalMark() == DecimalMark::Comma ? u',' : u'.');
        echo = understood == text.trimmed() ? QString() : understood;
        m_planning.profiles.edit(entry.name, changed, gesture);
    } catch (const InputError& error) {
        entry.error = error.message();
        // On the way to a refused 300, the 3 and the 30 were accepted. They were not intended, so they are undone.
        if (entry.shown != entry.beforeTyping) {
            Profile restored = m_planning.profile();
            entry.shown = entry.beforeTyping;
            entry.assign(restored, entry.shown);
            m_planning.profiles.edit(entry.name, restored, gesture);
        }
    }
    if (&entry == m_committing) {
        showEcho(entry, echo);
    }
}

void InputBar::commit(Entry& entry) {
    const QScopedValueRollback<const Entry*> committing(m_committing, &entry);
    tryToApply(entry, entry.gesture);
    // This edit may be what another refused entry was waiting for, such as a higher cap.
    for (const auto& other : m_entries) {
        if (entry.error.isEmpty() && !other->error.isEmpty()) {
            tryToApply(*other, entry.gesture);
            other->beforeTyping = other->shown;
            if (other->error.isEmpty()) {
                entry.beforeTyping = entry.shown;
            }
        }
    }
    showErrors();
}

void InputBar::resetField(Entry& entry) {
    entry.shown = entry.beforeTyping = entry.value(m_planning.profile());
    entry.error.clear();
    entry.field->setText(entry.print(entry.shown));
    m_echo->hide();
}

void InputBar::syncWithProfile(bool reprint) {
    for (const auto& entry : m_entries) {
        const bool stale =
            entry->shown != entry->value(m_planning.profile()) || (!m_committing && !entry->error.isEmpty());
        if (entry.get() != m_committing && (reprint || stale)) {
            resetField(*entry);
        }
        entry->field->setExample(isExample(*entry));
    }
    showErrors();
}

void InputBar::showErrors() {
    QStringList messages;
    for (const auto& entry : m_entries) {
        entry->field->setInvalid(!entry->error.isEmpty());
        entry->field->setAccessibleDescription(entry->error);
        if (!entry->error.isEmpty()) {
            messages += entry->error.startsWith(entry->name) ? entry->error : entry->name + ": " + entry->error;
        }
    }
    m_message->setText(messages.join(u'\n'));
    if (!messages.isEmpty() && parentWidget()) {
        // The message hangs below the bar, so it becomes a child of the first ancestor that reaches further down.
        QWidget* page = parentWidget();
        while (page->parentWidget() && page->height() < height() + m_message->heightForWidth(width())) {
            page = page->parentWidget();
        }
        m_message->setParent(page);
        const int wide = std::min(width(), m_message->fontMetrics().size(0, m_message->text()).width() + 24);
        m_message->setGeometry(
            {mapTo(page, QPoint(0, height() + 2)), QSize(wide, m_message->heightForWidth(wide))});
        m_message->raise();
    }
    m_message->setVisible(!messages.isEmpty());
}

void InputBar::resizeEvent(QResizeEvent* /*event*/) {
    m_echo->hide();
    showErrors();
}

/// The echo covers the field's caption, and the captions beside it if it is longer.
void InputBar::showEcho(const Entry& entry, const QString& understood) {
    m_echo->setText(entry.name + " = " + understood);
    m_echo->adjustSize();
    const QPoint corner = entry.field->parentWidget()->mapTo(this, QPoint());
    m_echo->move(std::max(0, std::min(corner.x(), width() - m_echo->width())), corner.y());
    m_echo->raise();
    m_echo->setVisible(!understood.isEmpty());
}

bool InputBar::isExample(const Entry& entry) const {
    const Profile& profile = m_planning.profile();
    return profile.example != Example::None &&
           entry.value(profile) == entry.value(withExample(profile, profile.example)) &&
           entry.value(profile) != entry.value(withExample(profile, Example::None));
}

} // namespace tower
