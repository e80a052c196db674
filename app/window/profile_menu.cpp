#include "app/window/profile_menu.h"

#include "app/window/example_bar.h"
#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/common/text_file.h"
#include "models/profile/share_code.h"
#include "models/profile/starting_points.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/message_boxes.h"
#include "views/dialogs/save_as.h"
#include "views/report/compare_button.h"
#include "views/state/notices.h"
#include "views/style/skin.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMenuBar>

namespace tower {
namespace {

/// An action changes the list, leaves it as it is, or throws InputError.
using ProfileListAction = std::function<void(QWidget* parent, ProfileList& profileList)>;

void addProfile(QWidget* parent, ProfileList& profileList) {
    askText(parent, Text::tr("New profile"), Text::tr("Name"), {}, Text::tr("Create"),
            [&](const QString& name) { profileList.add({name, withExample({}, Example::None)}); });
}

void duplicateProfile(QWidget* /*parent*/, ProfileList& profileList) {
    profileList.add(profileList.open);
}

void renameProfile(QWidget* parent, ProfileList& profileList) {
    askText(parent, Text::tr("Rename the profile"), Text::tr("Name"), profileList.open.shownName(),
            Text::tr("Rename"), [&](const QString& name) { profileList.rename(name); });
}

void deleteProfile(QWidget* parent, ProfileList& profileList) {
    if (profileList.others.empty()) {
        throw InputError(Cause::Unsupported, Text::tr("This is your only profile."));
    }
    if (confirm(parent, Text::tr("Delete the profile"),
                Text::tr("Delete %1 for good?").arg(quoted(profileList.open.shownName())), Text::tr("Delete"))) {
        profileList.removeOpen();
    }
}

void importProfile(QWidget* parent, ProfileList& profileList, const Warn& warn) {
    const QString path = QFileDialog::getOpenFileName(parent, Text::tr("Import a profile"), {},
                                                      Text::tr("Profiles (*.json);;All files (*)"));
    if (!path.isEmpty()) {
        profileList.add(within(QDir::toNativeSeparators(path), [&] {
            return NamedProfile::fromJson(Json::parse(readFile(path, NamedProfile::maxFileBytes, warn)));
        }));
    }
}

void exportProfile(QWidget* parent, ProfileList& profileList) {
    saveAs(parent, "tower-profile.json", "JSON", [&] { return profileList.open.toJson().serialise(); });
}

void copyShareCode(QWidget* parent, ProfileList& profileList) {
    const QString code = shareCodeOf(profileList.open);
    QGuiApplication::clipboard()->setText(code);
    showMessage(
        parent, Text::tr("Share code"),
        Text::tr("The code is on the clipboard, %n character(s) long. It holds every input of this profile, "
                 "but not your overrides or what you won in play.",
                 nullptr, static_cast<int>(code.size())));
}

void pasteShareCode(QWidget* parent, ProfileList& profileList) {
    const QString copied = QGuiApplication::clipboard()->text();
    NamedProfile shared;
    if (askText(parent, Text::tr("Share code"), Text::tr("Paste the code. It opens as a new profile."),
                copied.contains("TC1-", Qt::CaseInsensitive) ? copied.simplified() : QString(), Text::tr("Import"),
                [&](const QString& code) { shared = readShareCode(code); })) {
        askText(parent, Text::tr("Name the new profile"), Text::tr("Name"),
                shared.name.isEmpty() ? Text::tr("Shared profile") : shared.name, Text::tr("Create"),
                [&](const QString& name) {
                    shared.name = name;
                    profileList.add(shared);
                });
    }
}

void compareWithProfile(QWidget* parent, Profiles& profiles) {
    const QString title = Text::tr("Compare with a profile");
    QStringList names = profiles.profileList().names();
    names.removeOne(profiles.profileList().open.shownName());
    if (names.isEmpty()) {
        showError(parent, title, Text::tr("This is your only profile."));
        return;
    }
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* others = new QComboBox;
    others->addItems(names);
    layOutDialog(dialog, {makeCaptioned(Text::tr("Show its results beside yours:"), others)}, Text::tr("Compare"));
    if (dialog.exec() == QDialog::Accepted && leaveCompare(parent, profiles)) {
        const QString name = others->currentText();
        profiles.setPin(Pin{
            std::ranges::find(profiles.profileList().others, name, &NamedProfile::shownName)->realProfile(), name});
    }
}

/// Runs the action on a copy of the list, so that an error leaves the profiles unchanged.
void changeProfileList(QWidget* window, Profiles& profiles, const ProfileListAction& action) {
    try {
        ProfileList profileList = profiles.profileList();
        action(window, profileList);
        profiles.setProfileList(profileList);
    } catch (const InputError& error) {
        showError(window, Text::tr("Nothing was changed"), error.message());
    }
}

void listProfilesIn(QMenu* choices, Profiles& profiles) {
    QObject::connect(choices, &QMenu::aboutToShow, choices, [choices, &profiles] {
        choices->clear();
        for (const QString& name : profiles.profileList().names()) {
            QAction* action = choices->addAction(QString(name).replace(u'&', "&&"), &profiles, [&profiles, name] {
                ProfileList profileList = profiles.profileList();
                profileList.switchTo(name);
                profiles.setProfileList(profileList);
            });
            action->setCheckable(true);
            action->setChecked(name == profiles.profileList().open.shownName());
        }
    });
}

} // namespace

void fillProfileMenu(QMenu& menu, Profiles& profiles, Notices& notices) {
    QWidget* window = menu.parentWidget()->window();
    const auto add = [&](const QString& text, const ProfileListAction& action, const QKeySequence& keys = {}) {
        menu.addAction(text, keys, window,
                       [window, &profiles, action] { changeProfileList(window, profiles, action); });
    };
    QMenu* choices = menu.addMenu(Text::tr("&Switch to"));
    listProfilesIn(choices, profiles);
    add(Text::tr("&New…"), addProfile, QKeySequence::New);
    QMenu* starts = menu.addMenu(Text::tr("Start &over"));
    for (const QString& name : exampleNames()) {
        starts->addAction(name, window, [window, &profiles, name] {
            startOver(window, profiles, static_cast<Example>(exampleNames().indexOf(name)));
        });
    }
    add(Text::tr("D&uplicate"), duplicateProfile);
    add(Text::tr("&Rename…"), renameProfile);
    add(Text::tr("&Delete…"), deleteProfile);
    menu.addAction(Text::tr("Compare &with profile…"), window,
                   [window, &profiles] { compareWithProfile(window, profiles); });
    menu.addSeparator();
    add(
        Text::tr("&Import…"),
        [&notices](QWidget* parent, ProfileList& profileList) {
            importProfile(parent, profileList, notices.warn());
        },
        QKeySequence::Open);
    add(Text::tr("&Export…"), exportProfile, Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    add(Text::tr("&Copy a share code"), copyShareCode);
    add(Text::tr("&Paste a share code…"), pasteShareCode);
}

void addProfilePicker(QMenuBar& menuBar, Profiles& profiles) {
    auto* button = new QToolButton(&menuBar);
    setSkin(*button, Skin::Picker);
    button->setAccessibleName(Text::tr("Profile"));
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    listProfilesIn(menu, profiles);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, button, &profiles] {
        menu->addSeparator();
        menu->addAction(Text::tr("&New…"), button,
                        [button, &profiles] { changeProfileList(button->window(), profiles, addProfile); });
    });
    const auto show = [button, &profiles, &menuBar] {
        // This much is left beside the German menus in the narrowest window. The tooltip has the whole name.
        constexpr int widest = 130;
        const QString name = profiles.profileList().open.shownName();
        const QString shown = button->fontMetrics().elidedText(name, Qt::ElideRight, widest).replace(u'&', "&&");
        button->setToolTip("<b>" + name.toHtmlEscaped() + "</b><br>" +
                           Text::tr("Your profile. Click to switch to another."));
        if (shown != button->text()) {
            button->setText(shown);
            // A menu bar does not notice that its corner needs more room, unless it is given the corner again.
            menuBar.setCornerWidget(button);
        }
    };
    show();
    observe({&profiles}, button, show);
}

} // namespace tower
