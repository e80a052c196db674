#include "views/neutral/neutral_fields.h"

#include "models/common/text.h"
#include "models/neutral/neutral_edits.h"
#include "models/neutral/plan/following.h"
#include "views/dialogs/message_boxes.h"
#include "views/style/buttons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace tower::neutral {
namespace {

/// The access to a figure of the player's game. An edit also notes the time at which the figures are true.
template <typename Value, typename PartOf>
Access<Value> timedAccess(PartOf partOf) {
    Access<Value> access = Access<Value>::to(partOf);
    access.set = [set = access.set](Profile& profile, const Value& value) {
        const NeutralInputs before = profile.neutral;
        set(profile, value);
        if (profile.neutral != before) {
            markTyped(profile.neutral, QDateTime::currentSecsSinceEpoch());
        }
    };
    return access;
}

/// Applies a change if the rules allow its result, and shows the error otherwise.
void editState(QWidget* parent, const Planning& planning, const QString& name,
               const std::function<void(NeutralInputs&)>& change) {
    try {
        Profile profile = planning.profile();
        change(profile.neutral);
        if (profile != planning.profile()) {
            markTyped(profile.neutral, QDateTime::currentSecsSinceEpoch());
        }
        compiled<NeutralRules>(planning.book())
            ->requireValid(profile.neutral.state.levels, profile.neutral.state.points);
        planning.profiles.edit(name, profile);
    } catch (const InputError& error) {
        showError(parent, NeutralText::tr("Nothing was changed"), error.message());
    }
}

NeutralInputs asOfNow(const Planning& planning, const NeutralInputs& inputs) {
    return caughtUp(*compiled<NeutralRules>(planning.book()), inputs, QDateTime::currentSecsSinceEpoch());
}

/// Pasting six numbers into any level's field fills them all.
class LevelPaster final : public QObject {
public:
    LevelPaster(QWidget* parent, const Planning& planning) : QObject(parent), m_planning(planning) {}

    /// Returns false if the clipboard does not hold six items. Six invalid levels show an error, and return true.
    bool paste() {
        bool isSix = true;
        editState(static_cast<QWidget*>(parent()), m_planning, NeutralText::tr("Paste six levels"),
                  [&](NeutralInputs& inputs) {
                      const auto levels = readSixLevels(QGuiApplication::clipboard()->text(),
                                                        m_planning.numberFormat().decimalMark());
                      isSix = levels.has_value();
                      inputs.state.levels = levels.value_or(inputs.state.levels);
                  });
        return isSix;
    }

protected:
    bool eventFilter(QObject* /*field*/, QEvent* event) override {
        return event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) &&
               paste();
    }

private:
    const Planning& m_planning;
};

QToolButton* makeEventsButton(const Planning& planning, LevelPaster* paster) {
    QToolButton* button = makeMenuButton("prestige", NeutralText::tr("I prestiged or respecced"));
    button->setToolTip(NeutralText::tr("After a prestige or a respec, or to paste all six levels"));
    QMenu* menu = button->menu();
    const auto addPrestiges = [&](QMenu& into, bool keepsLevels) {
        for (const bool takesMaxLevel : {false, true}) {
            into.addAction(
                takesMaxLevel ? NeutralText::tr("I prestiged, and took Max level (+5%)")
                              : NeutralText::tr("I prestiged, and took Production (×2)"),
                button, [=, &planning] {
                    editState(button, planning, NeutralText::tr("Prestige"), [=, &planning](NeutralInputs& inputs) {
                        inputs = afterPrestige(asOfNow(planning, inputs), takesMaxLevel, keepsLevels);
                    });
                });
        }
    };
    addPrestiges(*menu, false);
    addPrestiges(*menu->addMenu(NeutralText::tr("With Universal Theorem, keeping my levels")), true);
    menu->addAction(NeutralText::tr("I respecced…"), button, [button, &planning] {
        const Points points = planning.profile().neutral.state.points;
        int maxLevel = 0;
        if (askText(
                button, NeutralText::tr("Respec"),
                NeutralText::tr("How many of your %n point(s) are now in Max level?", nullptr, points.total()),
                QString::number(points.maxLevel), NeutralText::tr("Record the respec"),
                [&](const QString& text) { maxLevel = static_cast<int>(readCount(text, 0, points.total())); })) {
            editState(button, planning, NeutralText::tr("Respec"), [=, &planning](NeutralInputs& inputs) {
                inputs = afterRespec(asOfNow(planning, inputs), maxLevel);
            });
        }
    });
    menu->addSeparator();
    menu->addAction(NeutralText::tr("Paste six levels"), button, [button, paster] {
        if (!paster->paste()) {
            showError(button, NeutralText::tr("Nothing was changed"),
                      NeutralText::tr(
                          "Copy six levels first, Essencer to Condenser, such as 1200, 640, 500, 210, 150, 103."));
        }
    });
    return button;
}

QWidget* addPointsField(InputBar& inputs, const Planning& planning, const FieldLabel& label,
                        const Access<qint64>& access) {
    return inputs.addCount(label, access, [&planning] {
        return InputBar::Bounds{0, compiled<NeutralRules>(planning.book())->mostPoints};
    });
}

QList<QWidget*> addOwnPoints(InputBar& inputs, const Planning& planning) {
    inputs.setCheck([&planning](const Profile& profile) {
        compiled<NeutralRules>(planning.book())
            ->requireValid(profile.neutral.state.levels, profile.neutral.state.points);
    });
    return {
        addPointsField(
            inputs, planning,
            {NeutralText::tr("Production points"),
             NeutralText::tr("How many times you chose Production when you prestiged the Neutral experiment.")},
            timedAccess<qint64>([](auto& profile) -> auto& { return profile.neutral.state.points.production; })),
        addPointsField(
            inputs, planning,
            {NeutralText::tr("Max level points"),
             NeutralText::tr("How many times you chose Max level when you prestiged the Neutral experiment.")},
            timedAccess<qint64>([](auto& profile) -> auto& { return profile.neutral.state.points.maxLevel; }))};
}

QWidget* addAmountField(InputBar& inputs, const FieldLabel& label, Number NeutralInputs::* amount) {
    return inputs.addAmount(
        label, timedAccess<Number>([amount](auto& profile) -> auto& { return profile.neutral.*amount; }));
}

} // namespace

void addLevelFields(InputBar& inputs, const Planning& planning) {
    constexpr int levelCharacters = 5;
    auto* paster = new LevelPaster(&inputs, planning);
    for (int tier = 0; tier < tierCount; ++tier) {
        QWidget* field = inputs.addCount(
            {tierName(tier),
             NeutralText::tr("Its level in the Neutral experiment. You can paste all six at once.")},
            timedAccess<qint64>([tier](auto& profile) -> auto& { return profile.neutral.state.levels[tier]; }),
            [&planning, tier] {
                const int maxLevel = planning.profile().neutral.state.points.maxLevel;
                return InputBar::Bounds{0, compiled<NeutralRules>(planning.book())->cap(tier, maxLevel)};
            },
            levelCharacters);
        field->findChild<QLineEdit*>()->installEventFilter(paster);
    }
    inputs.joinInSummary(NeutralText::tr("Levels"), tierCount);
    addOwnPoints(inputs, planning);
    inputs.addWidget(makeEventsButton(planning, paster));
}

QWidget* addResourcesField(InputBar& inputs) {
    return addAmountField(
        inputs,
        {NeutralText::tr("Resources"),
         NeutralText::tr("The resources that you have now, of the kind that the Neutral experiment takes.")},
        &NeutralInputs::resources);
}

void addIncomeField(InputBar& inputs) {
    addAmountField(inputs,
                   {NeutralText::tr("Resources a second"),
                    NeutralText::tr("The resources that you earn each second. 0 if you do not know.")},
                   &NeutralInputs::income);
}

void addSphereField(InputBar& inputs) {
    inputs.addAmount({NeutralText::tr("Sphere size"),
                      NeutralText::tr("The size that the Neutral experiment shows for your sphere.")},
                     timedAccess<Number>([](auto& profile) -> auto& { return profile.neutral.state.sphere; }));
}

void addBestSphereField(InputBar& inputs) {
    inputs.showOnlyIf(
        inputs.addAmount(
            {NeutralText::tr("Largest sphere so far"),
             NeutralText::tr("The largest size that your sphere had before a prestige or a respec. The "
                             "rewards up to it stay yours.")},
            timedAccess<Number>([](auto& profile) -> auto& { return profile.neutral.state.bestSphere; })),
        [](const Profile& profile) {
            return profile.neutral.state.points.total() > 0 || !profile.neutral.state.bestSphere.isZero();
        });
}

void addWhatIfFields(InputBar& inputs, const Planning& planning, Explored explored) {
    const auto showIf = [&](bool isWhatIf, QWidget* field) {
        inputs.showOnlyIf(field,
                          [isWhatIf](const Profile& profile) { return profile.neutral.whatIf.isOn == isWhatIf; });
    };
    inputs.addChoice(
        {NeutralText::tr("Figures"),
         NeutralText::tr("What if lets you try other points or another budget, and leaves yours alone.")},
        {NeutralText::tr("Yours"), NeutralText::tr("What if")},
        Access<int>::to([](auto& profile) -> auto& { return profile.neutral.whatIf.isOn; }));
    if (explored.points) {
        for (QWidget* field : addOwnPoints(inputs, planning)) {
            showIf(false, field);
        }
        showIf(true,
               addPointsField(
                   inputs, planning,
                   {NeutralText::tr("What-if points"), NeutralText::tr("A number of prestige points to try.")},
                   Access<qint64>::to([](auto& profile) -> auto& { return profile.neutral.whatIf.points; })));
    }
    if (explored.budget) {
        showIf(false, addResourcesField(inputs));
        showIf(true, inputs.addAmount(
                         {NeutralText::tr("What-if budget"), NeutralText::tr("An amount of resources to try.")},
                         Access<Number>::to([](auto& profile) -> auto& { return profile.neutral.whatIf.budget; })));
    }
}

Report markedIfWhatIf(Report report, const NeutralInputs& inputs, Explored explored, const NumberFormat& format) {
    if (inputs.whatIf.isOn) {
        const QString points = NeutralText::tr("%n prestige point(s)", nullptr, inputs.state.points.total());
        const QString resources = NeutralText::tr("%1 resources").arg(format.amount(inputs.resources));
        QString own = points;
        if (explored.budget) {
            own = explored.points ? NeutralText::tr("%1 and %2").arg(points, resources) : resources;
        }
        report.cautions += NeutralText::tr("These are what-if figures. You really have %1.").arg(own);
    }
    return report;
}

} // namespace tower::neutral
