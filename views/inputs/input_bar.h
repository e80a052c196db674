#pragma once

#include "views/state/planning.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace tower {

class FlowLayout;
class NumberField;

/// How a field reads and writes its part of the profile.
template <typename Value>
struct Access {
    std::function<Value(const Profile&)> get;
    std::function<void(Profile&, const Value&)> set;

    /// Makes both functions from one that returns a reference to the part, such as
    /// `[](auto& profile) -> auto& { return profile.formula.variable; }`.
    template <typename PartOf>
    static Access to(PartOf partOf) {
        return {[partOf](const Profile& profile) { return static_cast<Value>(partOf(profile)); },
                [partOf](Profile& profile, const Value& value) {
                    auto& part = partOf(profile);
                    part = static_cast<std::remove_reference_t<decltype(part)>>(value);
                }};
    }
};

struct FieldLabel {
    FieldLabel(QString name, QString help) : caption(std::move(name)), toolTip(std::move(help)) {}

    QString caption;
    /// For a figure of the game, the tooltip says where the game shows it.
    QString toolTip;
    /// The field holds what the player has to spend, which an exported chart leaves out unless asked.
    bool isPersonal = false;
};

/// These sum up the inputs of a page in one line, such as "Sword 39 · Your tokens 2,500".
struct InputSummary {
    QString whole;
    /// This leaves out the fields that are marked as personal.
    QString impersonal;
};

/// A row of fields bound to the profile. Each keystroke that gives a valid value edits the profile at once. An
/// invalid entry is marked with its reason, and the profile goes back to the value from before the typing began.
///
/// Take a field that holds 20 and allows up to 100. Typing 300 over it sets the profile to 3, then to 30, and then,
/// since 300 is refused, back to 20.
///
/// An "echo" shows how an entry was read, such as "Sphere size = 100000000000" for 100B. Echoes and reasons float
/// over the page, so that nothing moves while someone types.
class InputBar : public QWidget {
    Q_OBJECT

public:
    struct Bounds {
        qint64 least = 0;
        qint64 most = 0;
    };
    /// A check throws InputError if the fields are each valid but contradict each other.
    using Check = std::function<void(const Profile&)>;

    explicit InputBar(const Planning& planning);

    void setCheck(Check check) { m_check = std::move(check); }
    /// The functions that add a field return a widget that holds it and its caption, for showOnlyIf.
    QWidget* addCount(const FieldLabel& label, const Access<qint64>& access, const std::function<Bounds()>& bounds,
                      int characters = 3);
    /// Adds a field for a seed, with a button that rolls a new one.
    void addSeed(const Access<qint64>& access);
    QWidget* addAmount(const FieldLabel& label, const Access<Number>& access);
    QWidget* addChoice(const FieldLabel& label, const QStringList& choices, const Access<int>& access);
    /// Adds a drop-down list, for more choices than addChoice can fit side by side.
    QWidget* addMenu(const FieldLabel& label, const QStringList& choices, const Access<int>& access);
    /// Adds a button whose menu has a tick for each of the things that the player may own.
    QWidget* addTicks(const FieldLabel& label, const QList<std::pair<QString, Access<bool>>>& things);
    /// Any text is accepted; the report says what is wrong with it.
    void addText(const FieldLabel& label, const Access<QString>& access, QLineEdit* edit, int characters);
    void addWidget(QWidget* widget);
    /// Selects the text of the number field with this caption, if there is one.
    void focusField(const QString& caption);
    void focusFirstField();
    bool hasError() const;
    bool hasFields() const { return !m_fieldTexts.empty(); }
    /// Returns whether any field shows an example's figure.
    bool showsExample() const;
    /// It leaves out fields that do not apply or hold 0, and those under "More" that are as in a blank profile.
    InputSummary summary() const;
    /// The summary gives the last `count` fields as one, such as "Levels 60/25/10".
    void joinInSummary(const QString& caption, int count);
    /// Lists the fields that have another value in that profile, with that value, such as "Armor 30".
    QStringList differencesIn(const Profile& other) const;
    void showOnlyIf(QWidget* field, const std::function<bool(const Profile&)>& applies);
    /// Later fields go on a row of their own.
    void startRow();
    /// Later fields are rarely needed, and are hidden until the button "More" is pressed.
    void startMore();

signals:
    /// A field is about to get the focus, so the bar must be in view.
    void focusWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// An entry is a number field with its conversions and the state of the typing in it.
    struct Entry {
        QString name;
        NumberField* field = nullptr;
        std::function<Number(const Profile&)> value;
        std::function<QString(const Number&)> print;
        std::function<Number(const QString&)> read;
        std::function<void(Profile&, const Number&)> assign;
        std::function<Number(const Number&, int steps)> step;
        /// The value that this field last read from the profile or wrote to it.
        Number shown = {};
        /// The value before the typing in progress began.
        Number beforeTyping = {};
        QElapsedTimer sinceEdit = {};
        QString error = {};
        Gesture gesture = Gesture::Single;
    };

    using TextOf = std::function<QString(const Profile&)>;
    /// This is what a summary needs to know of a field.
    struct FieldText {
        FieldLabel label;
        TextOf textOf;
        const QWidget* box = nullptr;
        /// This is the caption that it shares with its neighbours in the summary, if any.
        QString joinedAs = {};
    };

    QWidget* captioned(const FieldLabel& label, QWidget* control, TextOf textOf);
    template <typename Control>
    QWidget* addChooser(const FieldLabel& label, const QStringList& choices, const Access<int>& access,
                        Control* control, void (Control::*chosen)(int));
    QWidget* addEntry(const FieldLabel& label, Entry added, int characters);
    /// Applies the entry's text, then tries again any other entry that was refused.
    void commit(Entry& entry);
    /// Writes the entry's text to the profile, or records why it is refused.
    void tryToApply(Entry& entry, Gesture gesture);
    void requireConsistent(const Profile& changed) const;
    void resetField(Entry& entry);
    /// Updates the fields whose value has changed in the profile, or all of them if `reprint` is set.
    void syncWithProfile(bool reprint);
    void showErrors();
    void showEcho(const Entry& entry, const QString& understood);
    bool isExample(const Entry& entry) const;

    const Planning& m_planning;
    /// New fields go into this row of this widget.
    FlowLayout* m_flow;
    QWidget* m_holder = this;
    QToolButton* m_more = nullptr;
    QLabel* m_message;
    QLabel* m_echo;

    std::vector<FieldText> m_fieldTexts;
    Check m_check;
    std::vector<std::unique_ptr<Entry>> m_entries;
    /// This entry is being applied, so its text must not be replaced under the cursor.
    const Entry* m_committing = nullptr;
};

} // namespace tower
