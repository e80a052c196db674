#pragma once

#include "models/arcade/wagers.h"
#include "models/profile/starting_points.h"
#include "views/game/keyboard_layout.h"
#include "views/space/career_file.h"
#include "views/state/data_folder.h"
#include "views/state/planning.h"
#include "views/state/playing.h"
#include "views/state/saved_pairings.h"
#include "views/state/undo_history.h"
#include "views/style/theme.h"

namespace tower {

/// Owns the state that panes share. No pane sees it whole: the pane list hands each the parts that it uses.
struct Session {
    /// Without a data folder nothing is loaded or saved.
    explicit Session(const QString& dataFolder = {}) : folder(dataFolder, notices) {
        profiles.setProfileList({{{}, withExample({}, Example::Middle)}});
        applyTheme(look->theme);
        observe({&look}, &look, [this] { applyTheme(look->theme); });
        if (dataFolder.isEmpty()) {
            seeds.countUp();
        }
    }

    /// These two files are read when a pane first needs them, which keeps the start quick.
    wiki::SavedPairings& pairings() {
        if (!loadedPairings) {
            loadedPairings = std::make_unique<wiki::SavedPairings>(folder);
        }
        return *loadedPairings;
    }

    const std::shared_ptr<space::CareerFile>& career() {
        if (!loadedCareer) {
            loadedCareer = std::make_shared<space::CareerFile>(playing);
        }
        return loadedCareer;
    }

    Notices notices;
    DataFolder folder;
    UndoHistory history;
    ActiveRules rules{history};
    Profiles profiles{history};
    Observable<Look> look;
    Observable<ReboundKeys> keys;
    KeyboardLayout keyboard;
    Observable<WindowLayout> layout;
    SharedWallet sharedWallet{arcade::startingWallet(*Rulebook::builtIn())};
    Seeds seeds;

    const Planning planning{profiles, rules, look};
    const Playing playing{rules, look, sharedWallet, seeds, keys, keyboard, folder};
    std::unique_ptr<wiki::SavedPairings> loadedPairings;
    std::shared_ptr<space::CareerFile> loadedCareer;
};

} // namespace tower
