#pragma once

#include "publish/print/card_design.h"

// Tabletop Simulator's saved object, after "Save File Format" in its knowledge base and its Lua API.

namespace cubewright {

struct SavedObject {
    struct Sheet {
        QString faces; ///< this and the other files are addresses
        QString backs;
        int columns = 0;
        int rows = 0;
        std::vector<std::size_t> cards; ///< row by row, and in the order of dealing
    };
    struct Model {
        std::size_t piece = 0;
        QString mesh;
        QString collider;
        int copies = 1;
    };

    SizeMm card; ///< of all cards
    std::vector<Sheet> sheets;
    std::vector<Model> models;
};

/// One stack of all cards, whose menu deals a round; the pieces; and the die. A cube is one unit of the table.
QByteArray jsonOf(const SavedObject& object, const CardDesign& design);

} // namespace cubewright
