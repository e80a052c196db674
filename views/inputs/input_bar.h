#pragma once

#include "views/state/planning.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace tower {

class FlowLayout;
class NumberField;

/// How a field reads and writes its part of the profile.
template <typename Value>
struct Access {
    std::function<Value(const Profile&)> get;
    std::function<void(Profile&, const Value&)> set;

    /// From a function that returns a reference to the part.
    template <typename Reach>
    static Access to(Reach reach) {
        return {[reach](const Profile& profile) { return static_cast<Value>(reach(profile)); },
                [reach](Profile& profile, const Value& value) {
                    auto& part = reach(profile);
                    part = static_cast<std::remove_reference_t<decltype(part)>>(value);
                }};
    }
};

struct FieldLabel {
    FieldLabel(QString name, QString help) : caption(std::move(name)), toolTip(std::move(help)) {}

    QString caption;
    /// For a figure of the game, where to find it there.
    QString toolTip;
};

/// A row of fields bound to the profile. A bad entry is marked with its reason and changes nothing. Reasons and
/// echoes float over the page, so that nothing moves while someone types.
class InputBar : public QWidget {
public:
    struct Bounds {
        qint64 least = 0;
        qint64 most = 0;
    };
    /// Throws InputError for fields that are each fine but do not fit together.
    using Check = std::function<void(const Profile&)>;

    explicit InputBar(const Planning& planning);

    void setCheck(Check check) { m_check = std::move(check); }
    /// Each returns the field with its caption, for hiding them together.
    QWidget* addCount(const FieldLabel& label, const Access<qint64>& access, const std::function<Bounds()>& bounds,
                      int characters = 3);
    /// With a button that rolls another.
    void addSeed(const Access<qint64>& access);
    QWidget* addAmount(const FieldLabel& label, const Access<Number>& access);
    QWidget* addChoice(const FieldLabel& label, const QStringList& choices, const Access<int>& access);
    /// For more choices than fit side by side.
    QWidget* addMenu(const FieldLabel& label, const QStringList& choices, const Access<int>& access);
    /// Any text is accepted; the report says what is wrong with it.
    void addText(const FieldLabel& label, const Access<QString>& access, QLineEdit* edit, int characters);
    void addWidget(QWidget* widget);
    bool hasError() const;
    bool hasFields() const { return !m_readings.empty(); }
    /// Each field that reads otherwise in that profile, such as "Armor 30".
    QStringList differencesIn(const Profile& other) const;
    void showOnlyIf(QWidget* field, const std::function<bool(const Profile&)>& applies);
    /// Later fields go on a row of their own.
    void startRow();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        QString name;
        QString toolTip;
        NumberField* field = nullptr;
        std::function<Number(const Profile&)> value;
        std::function<QString(const Number&)> print;
        std::function<Number(const QString&)> read;
        std::function<void(Profile&, const Number&)> assign;
        std::function<Number(const Number&, int steps)> step;
        Number shown = {};
        /// The value before the typing in progress began.
        Number settled = {};
        QElapsedTimer sinceEdit = {};
        QString error = {};
        Gesture gesture = Gesture::Single;
    };

    QWidget* captioned(const FieldLabel& label, QWidget* control);
    template <typename Control>
    QWidget* addChooser(const FieldLabel& label, const QStringList& choices, const Access<int>& access,
                        Control* control, void (Control::*chosen)(int));
    QWidget* addEntry(Entry added, int characters);
    void commit(Entry& entry);
    void offer(Entry& entry, Gesture gesture);
    void requireConsistent(const Profile& changed) const;
    void display(Entry& entry);
    void follow(bool reprint);
    void showErrors();
    void showEcho(const Entry& entry, const QString& understood);
    void markExample(const Entry& entry) const;

    const Planning& m_planning;
    FlowLayout* m_flow;
    QLabel* m_message;
    QLabel* m_echo;

    /// For each field, its caption and how its value reads.
    std::vector<std::pair<QString, std::function<QString(const Profile&)>>> m_readings;
    Check m_check;
    std::vector<std::unique_ptr<Entry>> m_entries;
    const Entry* m_committing = nullptr;
};

} // namespace tower
