#pragma once

#include "models/common/random.h"

#include <QString>

namespace tower::adventure {

/// The inputs of the Maze pane. The real limits come from the rulebook, so visit() only rejects absurd files.
struct MazeInputs {
    qint64 seed = 1;
    int x = 160;
    int y = 100;
    /// This is the room in the editor, in the format of room_text.h. It is empty for a blank room.
    QString drawing = {};
    int drawingDistance = 60;

    bool operator==(const MazeInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        constexpr qint64 largestStored = 9999;
        fields.count("maze.seed", inputs.seed, 0, largestSeed);
        fields.count("maze.x", inputs.x, 0, largestStored);
        fields.count("maze.y", inputs.y, 0, largestStored);
        fields.text("maze.drawing", inputs.drawing);
        fields.count("maze.drawing_distance", inputs.drawingDistance, 0, largestStored);
    }
};

/// The hero of the Maze pane, and where the last quick start led.
struct PracticeInputs {
    /// Otherwise the hearts, sword and armor are those of the Enemies pane.
    bool hasOwnStats = false;
    int hearts = 30;
    int sword = 17;
    int armor = 15;
    int keys = 3;
    int bombs = 5;
    qint64 seed = 1;
    int distance = 42;

    bool operator==(const PracticeInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        constexpr qint64 largestStored = 9999;
        fields.count("practice.seed", inputs.seed, 0, largestSeed);
        fields.count("practice.distance", inputs.distance, 0, largestStored);
        fields.flag("practice.own_stats", inputs.hasOwnStats);
        fields.count("practice.hearts", inputs.hearts, 1, largestStored);
        fields.count("practice.sword", inputs.sword, 0, largestStored);
        fields.count("practice.armor", inputs.armor, 0, largestStored);
        fields.count("practice.keys", inputs.keys, 0, largestStored);
        fields.count("practice.bombs", inputs.bombs, 0, largestStored);
    }
};

} // namespace tower::adventure
