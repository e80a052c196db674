#pragma once

#include "models/common/random.h"

#include <QString>

namespace tower::adventure {

struct MazeInputs {
    qint64 seed = 1;
    int x = 160;
    int y = 100;
    /// The room in the editor, as text. Empty for a blank one.
    QString drawing = {};
    int drawingDistance = 60;

    bool operator==(const MazeInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        constexpr qint64 modest = 9999;
        fields.count("maze.seed", inputs.seed, 0, largestSeed);
        fields.count("maze.x", inputs.x, 0, modest);
        fields.count("maze.y", inputs.y, 0, modest);
        fields.text("maze.drawing", inputs.drawing);
        fields.count("maze.drawing_distance", inputs.drawingDistance, 0, modest);
    }
};

struct PracticeInputs {
    qint64 seed = 1;
    int distance = 42;
    int hearts = 30;
    int sword = 17;
    int armor = 15;
    int keys = 3;
    int bombs = 5;

    bool operator==(const PracticeInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        constexpr qint64 modest = 9999;
        fields.count("practice.seed", inputs.seed, 0, largestSeed);
        fields.count("practice.distance", inputs.distance, 0, modest);
        fields.count("practice.hearts", inputs.hearts, 1, modest);
        fields.count("practice.sword", inputs.sword, 0, modest);
        fields.count("practice.armor", inputs.armor, 0, modest);
        fields.count("practice.keys", inputs.keys, 0, modest);
        fields.count("practice.bombs", inputs.bombs, 0, modest);
    }
};

} // namespace tower::adventure
