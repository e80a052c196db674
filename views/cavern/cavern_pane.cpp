#include "views/cavern/cavern_pane.h"

#include "models/common/text.h"
#include "models/report/writers.h"
#include "views/cavern/cavern_map.h"
#include "views/cavern/cavern_painter.h"
#include "views/dialogs/message_boxes.h"
#include "views/dialogs/save_as.h"
#include "views/inputs/input_bar.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/layout/side_by_side.h"
#include "views/report/table_view.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QFileDialog>
#include <QMenu>

namespace tower::cavern {
namespace {

QString originText(const Cavern& cavern, QPoint cell) {
    const Placed* reserver = cavern.reserverOf(cell);
    if (!reserver) {
        return CavernText::tr("Not reserved.");
    }
    const QRect& area = reserver->area;
    if (reserver->pass == Pass::Elements) {
        return CavernText::tr("Reserved by the room %1 (%2 × %3).")
            .arg(reserver->room, QString::number(area.width()), QString::number(area.height()));
    }
    if (reserver->pass == Pass::Objects) {
        return CavernText::tr("Reserved by a single block.");
    }
    return CavernText::tr("Reserved by a cluster, %n cell(s) from its source.", nullptr,
                          (cell - area.topLeft()).manhattanLength());
}

class CavernPage final : public QWidget {
public:
    CavernPage(const Planning& planning, Notices& notices) : m_planning(planning), m_notices(notices) {
        m_passes->setCurrentIndex(static_cast<int>(Pass::SmartTiles));
        m_reserved->setToolTip(CavernText::tr("Pink for rooms, yellow for single blocks, green for clusters"));
        auto* tools = new FlowLayout(10, 6);
        tools->addWidget(m_passes);
        tools->addWidget(m_reserved);
        QBoxLayout* left = makeColumn(nullptr, 6);
        left->addWidget(m_map, 1);
        left->addLayout(tools);
        QFrame* side = makePanel();
        QBoxLayout* facts = makeColumn(side, 3, {12, 10, 6, 8});
        for (QWidget* part : std::initializer_list<QWidget*>{m_tile, m_facts, m_legend, m_counts}) {
            facts->addWidget(part, part == m_legend ? 1 : 0);
        }
        QBoxLayout* column = makeColumn(this, 8);
        column->addWidget(buildInputs());
        column->addWidget(m_problem);
        column->addWidget(new SideBySide(widgetOf(left), side, {40, 16, 340}), 1);

        observe({&planning.profiles}, this, &CavernPage::regenerate);
        observe({&planning.rules}, this, &CavernPage::regenerate);
        connect(m_passes, &QTabBar::currentChanged, this, &CavernPage::regenerate);
        connect(m_reserved, &QPushButton::toggled, this, &CavernPage::inspect);
        connect(m_map, &MapView::chosen, this, [this](QPoint cell) {
            m_cell = cell;
            inspect();
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { regenerate(); }

private:
    QWidget* buildInputs() {
        auto* inputs = new InputBar(m_planning);
        const auto field = [this](auto Settings::* part) {
            return Access<qint64>{
                [this, part](const Profile& profile) { return qint64(settingsOf(profile).*part); },
                [this, part](Profile& profile, qint64 value) {
                    Settings settings = settingsOf(profile);
                    settings.*part = static_cast<std::remove_reference_t<decltype(settings.*part)>>(value);
                    profile.cavern.settings = settings;
                }};
        };
        const auto add = [&](const FieldLabel& label, auto Settings::* part, qint64 least, qint64 most,
                             int characters) {
            inputs->addCount(label, field(part), [=] { return InputBar::Bounds{least, most}; }, characters);
        };
        inputs->addSeed(field(&Settings::seed));
        add({CavernText::tr("Width"), CavernText::tr("How many cells the cavern has from side to side.")},
            &Settings::width, 1, Settings::widest, 4);
        add({CavernText::tr("Height"), CavernText::tr("How many cells the cavern has from top to bottom.")},
            &Settings::height, 1, Settings::deepest, 4);
        add({CavernText::tr("Border jitter"),
             CavernText::tr("How many cells a tile may stray from its depth, which makes the layers jagged.")},
            &Settings::jitter, 0, Settings::mostJitter, 3);
        add({CavernText::tr("Ore density"), CavernText::tr("Single blocks of ore in a thousand cells.")},
            &Settings::density, 0, Settings::mostDensity, 3);
        add({CavernText::tr("Cluster falloff"),
             CavernText::tr("The percentage by which a cluster thins with each cell from its source.")},
            &Settings::falloff, Settings::leastFalloff, 100, 3);
        QToolButton* rooms = makeMenuButton("open", CavernText::tr("Rooms"));
        connect(rooms->menu(), &QMenu::aboutToShow, this, [this, menu = rooms->menu()] { fillRoomsMenu(*menu); });
        QToolButton* exports = makeMenuButton("export", CavernText::tr("Export"));
        exports->menu()->addAction(CavernText::tr("Cavern as PNG…"), this, [this] {
            saveAs(this, "cavern.png", "PNG", [this] {
                constexpr int mostPixels = 8192;
                const QRect cells = m_cavern.bounds();
                return pngOf(paintCells(m_cavern, cells,
                                        std::min(16, mostPixels / std::max(cells.width(), cells.height())),
                                        m_reserved->isChecked()));
            });
        });
        exports->menu()->addAction(CavernText::tr("Cavern as JSON…"), this, [this] {
            saveAs(this, "cavern.json", "JSON", [this] {
                return writeTable(cavernTable(m_cavern), OutputFormat::Json, NumberFormat()).toUtf8();
            });
        });
        inputs->addWidget(rooms);
        inputs->addWidget(exports);
        return inputs;
    }

    Settings settingsOf(const Profile& profile) const {
        return profile.cavern.settings.value_or(m_cavern.rules->usual);
    }

    void fillRoomsMenu(QMenu& menu) {
        menu.clear();
        menu.addAction(CavernText::tr("Load a room of your own…"), this, [this] { loadRoom(); });
        for (const QString& name : m_planning.profile().cavern.rooms.keys()) {
            menu.addAction(CavernText::tr("Remove %1").arg(QString(name).replace(u'&', "&&")), this, [this, name] {
                Profile profile = m_planning.profile();
                profile.cavern.rooms.remove(name);
                m_planning.profiles.edit(CavernText::tr("Rooms"), profile);
            });
        }
    }

    void loadRoom() {
        const QString path = QFileDialog::getOpenFileName(this, CavernText::tr("Load a room"));
        if (path.isEmpty()) {
            return;
        }
        try {
            Profile profile = m_planning.profile();
            const auto [name, text] = loadRoomFile(*m_cavern.rules, path, m_notices.warn());
            QString unused = name;
            for (int number = 2; profile.cavern.rooms.value(unused, text) != text; ++number) {
                unused = name + u' ' + QString::number(number);
            }
            profile.cavern.rooms.insert(unused, text);
            // This call only checks the rooms, and throws if there are too many.
            roomTemplates(*m_cavern.rules, profile.cavern.rooms);
            m_planning.profiles.edit(CavernText::tr("Rooms"), profile);
        } catch (const InputError& error) {
            showError(this, CavernText::tr("Not loaded"), error.message());
        }
    }

    void regenerate() {
        if (!isVisible()) {
            return;
        }
        try {
            const Profile& profile = m_planning.profile();
            const auto rules = compiled<CavernRules>(m_planning.book());
            m_cavern =
                generate(rules, profile.cavern.settings.value_or(rules->usual),
                         roomTemplates(*rules, profile.cavern.rooms), static_cast<Pass>(m_passes->currentIndex()));
            m_problem->setText(m_cavern.misfits.isEmpty()
                                   ? QString()
                                   : CavernText::tr("No place was left for: %1.").arg(m_cavern.misfits.join(", ")));
        } catch (const InputError& error) {
            m_problem->setText(error.message());
        }
        m_problem->setHidden(m_problem->text().isEmpty());
        m_legend->setTable(legendTable(m_cavern), m_planning.numberFormat());
        m_counts->setText(CavernText::tr("Rooms %1, single blocks %2, clusters %3.")
                              .arg(m_cavern.countOf(Pass::Elements))
                              .arg(m_cavern.countOf(Pass::Objects))
                              .arg(m_cavern.countOf(Pass::Scatter)));
        m_cell = {std::min(m_cell.x(), m_cavern.settings.width - 1),
                  std::min(m_cell.y(), m_cavern.settings.height - 1)};
        inspect();
    }

    void inspect() {
        const TileKind& tile = m_cavern.tileAt(m_cell);
        const CavernRules& rules = *m_cavern.rules;
        const TileKind& dirt =
            rules.tiles[rowOf(rules.layers, rules.layerAt(m_cell.y(), m_cavern.settings.height)).dirt];
        m_map->present(m_cavern, m_cell, m_reserved->isChecked());
        m_tile->setText(tile.hardness
                            ? CavernText::tr("%1, hardness %2").arg(tile.name, QString::number(*tile.hardness))
                            : tile.name);
        m_facts->setText(
            CavernText::tr("Column %1, depth %2, in the layer %3.").arg(m_cell.x()).arg(m_cell.y()).arg(dirt.name) +
            u'\n' + originText(m_cavern, m_cell));
        m_map->setAccessibleDescription(m_tile->text() + u' ' + m_facts->text());
    }

    const Planning& m_planning;
    Notices& m_notices;
    /// This is the last cavern that could be generated. It starts as a single cell.
    Cavern m_cavern = generate(compiled<CavernRules>(m_planning.book()), {1, 1, 1, 0, 0, 100}, {});
    QPoint m_cell{24, 24};
    CavernMap* m_map = new CavernMap;
    QTabBar* m_passes =
        makeSegments(CavernText::tr("Passes"), {CavernText::tr("1 Rooms"), CavernText::tr("2 Blocks"),
                                                CavernText::tr("3 Clusters"), CavernText::tr("4 Dirt")});
    QPushButton* m_reserved = makeSwitch(CavernText::tr("Reserved cells"));
    QLabel* m_problem = makeParagraph({}, Tone::Error);
    QLabel* m_tile = makeParagraph({}, Tone::Normal, 1.25);
    QLabel* m_facts = makeParagraph();
    TableView* m_legend = new TableView;
    QLabel* m_counts = makeParagraph({}, Tone::Muted, 0.9);
};

} // namespace

CavernPane::CavernPane(const Planning& planning, Notices& notices)
    : Pane(CavernText::tr("Cavern"),
           CavernText::tr("A digging level in four passes over one grid. All figures are our own."),
           {{"cavern", CavernText::tr("Cavern"),
             [&planning, &notices] { return new CavernPage(planning, notices); }}}) {}

} // namespace tower::cavern
