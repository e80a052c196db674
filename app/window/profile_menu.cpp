#include "app/window/profile_menu.h"

#include "models/common/text.h"
#include "models/common/text_file.h"
#include "models/profile/share_code.h"
#include "views/common/session.h"
#include "views/common/widgets.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

namespace tower {
namespace {

/// Changes the shelf, or leaves it as it is, or throws InputError.
using ShelfAction = void (*)(QWidget* parent, ProfileShelf& shelf);

std::optional<QString> askName(QWidget* parent, const QString& title, const QString& suggested) {
    bool accepted = false;
    const QString name =
        QInputDialog::getText(parent, title, Text::tr("Name"), QLineEdit::Normal, suggested, &accepted);
    return accepted ? std::optional(name) : std::nullopt;
}

void addProfile(QWidget* parent, ProfileShelf& shelf) {
    if (const auto name = askName(parent, Text::tr("New profile"), {})) {
        shelf.add({*name});
    }
}

void duplicateProfile(QWidget* /*parent*/, ProfileShelf& shelf) {
    shelf.add(shelf.open);
}

void renameProfile(QWidget* parent, ProfileShelf& shelf) {
    if (const auto name = askName(parent, Text::tr("Rename the profile"), shelf.open.shownName())) {
        shelf.rename(*name);
    }
}

void deleteProfile(QWidget* parent, ProfileShelf& shelf) {
    if (shelf.others.empty()) {
        throw InputError(Cause::Unsupported, Text::tr("This is your only profile."));
    }
    if (confirm(parent, Text::tr("Delete the profile"),
                Text::tr("Delete %1 for good?").arg(quoted(shelf.open.shownName())))) {
        shelf.removeOpen();
    }
}

void importProfile(QWidget* parent, ProfileShelf& shelf) {
    const QString path = QFileDialog::getOpenFileName(parent, Text::tr("Import a profile"), {},
                                                      Text::tr("Profiles (*.json);;All files (*)"));
    if (!path.isEmpty()) {
        shelf.add(within(QDir::toNativeSeparators(path), [&] {
            return NamedProfile::fromJson(Json::parse(readFile(path, NamedProfile::maxFileBytes)));
        }));
    }
}

void exportProfile(QWidget* parent, ProfileShelf& shelf) {
    saveAs(parent, "tower-profile.json", "JSON", [&] { return shelf.open.toJson().serialise(); });
}

void copyShareCode(QWidget* parent, ProfileShelf& shelf) {
    const QString code = shareCodeOf(shelf.open);
    QGuiApplication::clipboard()->setText(code);
    QMessageBox::information(
        parent, Text::tr("Share code"),
        Text::tr("The code is on the clipboard, %n character(s) long. It holds every input of this profile, "
                 "but not your overrides or what you won in play.",
                 nullptr, static_cast<int>(code.size())));
}

void pasteShareCode(QWidget* parent, ProfileShelf& shelf) {
    const QString copied = QGuiApplication::clipboard()->text();
    bool accepted = false;
    const QString code = QInputDialog::getMultiLineText(parent, Text::tr("Share code"),
                                                        Text::tr("Paste the code. It opens as a new profile."),
                                                        copied.contains("TC1-") ? copied : QString(), &accepted);
    if (accepted) {
        shelf.add(readShareCode(code));
    }
}

} // namespace

void fillProfileMenu(QMenu& menu, Session& session) {
    QWidget* window = menu.parentWidget()->window();
    const auto add = [&](const QString& text, ShelfAction action, const QKeySequence& keys = {}) {
        menu.addAction(text, keys, window, [window, &session, action] {
            try {
                ProfileShelf shelf = session.shelf();
                action(window, shelf);
                session.setShelf(shelf);
            } catch (const InputError& error) {
                showError(window, Text::tr("Nothing was changed"), error.message());
            }
        });
    };
    QMenu* choices = menu.addMenu(Text::tr("&Switch to"));
    QObject::connect(choices, &QMenu::aboutToShow, choices, [choices, &session] {
        choices->clear();
        for (const QString& name : session.shelf().names()) {
            QAction* action = choices->addAction(QString(name).replace(u'&', "&&"), &session, [&session, name] {
                ProfileShelf shelf = session.shelf();
                shelf.switchTo(name);
                session.setShelf(shelf);
            });
            action->setCheckable(true);
            action->setChecked(name == session.shelf().open.shownName());
        }
    });
    add(Text::tr("&New…"), addProfile, QKeySequence::New);
    add(Text::tr("D&uplicate"), duplicateProfile);
    add(Text::tr("&Rename…"), renameProfile);
    add(Text::tr("&Delete…"), deleteProfile);
    menu.addSeparator();
    add(Text::tr("&Import…"), importProfile, QKeySequence::Open);
    add(Text::tr("&Export…"), exportProfile, Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    add(Text::tr("&Copy a share code"), copyShareCode);
    add(Text::tr("&Paste a share code…"), pasteShareCode);
}

} // namespace tower
