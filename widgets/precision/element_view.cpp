#include "precision/element_view.h"

#include "common/controls.h"
#include "common/theme.h"
#include "precision/mark_style.h"
#include "support/tr.h"
#include "support/typed_values.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QMetaObject>
#include <QPixmap>
#include <QSignalBlocker>
#include <QToolTip>
#include <QWheelEvent>

namespace oplab {

class ElementView::Window : public FlatModel
{
public:
    struct Row
    {
        std::uint64_t index = 0;
        Mark mark = Mark::Same;
        QStringList cells;
    };

    explicit Window(QObject *parent) : FlatModel(ElementTable::headings(), parent) {}

    void setRows(std::vector<Row> rows)
    {
        m_rows = std::move(rows);
        announce();
    }
    const std::vector<Row> &rows() const { return m_rows; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::TextAlignmentRole ? alignment : FlatModel::headerData(section, orientation, role);
    }

private:
    static constexpr int alignment = (Qt::AlignRight | Qt::AlignVCenter).toInt();

    std::size_t itemCount() const override { return m_rows.size(); }

    QVariant cell(std::size_t number, int column, int role) const override
    {
        const Row &row = m_rows[number];
        if (role == Qt::DecorationRole && column == ElementTable::Index)
            return QPixmap::fromImage(markTile(row.mark));
        if (role == Qt::ForegroundRole
            && (column == ElementTable::Actual ? isError(row.mark) : column >= ElementTable::ExpectedBits))
            return colorOf(column == ElementTable::Actual ? Tone::Failed : Tone::Muted);
        return role == Qt::DisplayRole ? row.cells[column] : role == Qt::TextAlignmentRole ? alignment : QVariant();
    }

    std::vector<Row> m_rows;
};

ElementView::ElementView(Inspection &inspection)
    : m_inspection(inspection), m_window(new Window(this)), m_view(new QTableView), m_scrollBar(new QScrollBar),
      m_order(makeComboBox("elementOrder", 8)), m_goTo(new QLineEdit),
      m_tools(widgetWith(makeRow({m_order, m_goTo})))
{
    m_view->setObjectName("elements");
    m_view->setModel(m_window);
    m_view->setStyleSheet("QTableView { border: none; }");
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setAutoScroll(false);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(0);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);
    m_empty = new EmptyState(m_view, {});
    m_scrollBar->setObjectName("elementScroll");
    setLayout(makeBox(QBoxLayout::LeftToRight, {m_view, m_scrollBar}, 0, 0));

    m_order->addItems({Tr::tr("All"), Tr::tr("Errors"), Tr::tr("Worst first")});
    m_order->setAccessibleName(Tr::tr("Which elements"));
    m_order->setToolTip(
        Tr::tr("Worst first lists the %1 elements that are furthest past the tolerance", Statistics::worstLimit));
    m_goTo->setObjectName("goToElement");
    m_goTo->setPlaceholderText(Tr::tr("Go to index"));
    m_goTo->setAccessibleName(m_goTo->placeholderText());
    m_goTo->setToolTip(Tr::tr("A flat index from 0, or coordinates such as 3, 17"));
    m_goTo->setFixedWidth(14 * fontMetrics().horizontalAdvance(u'x'));
    m_tools->layout()->setContentsMargins(0, 2, 6, 2);

    connect(m_order, &QComboBox::activated, this, [this] {
        m_scrollBar->setValue(0);
        makeTable();
        if (m_order->currentIndex() == static_cast<int>(ElementTable::Order::WorstFirst))
            selectRow(0);
    });
    connect(m_goTo, &QLineEdit::returnPressed, this, [this] { goTo(m_goTo->text()); });
    connect(m_goTo, &QLineEdit::textEdited, this, [this] { setLook(m_goTo, "isInvalid", false); });
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &ElementView::fillWindow);
    connect(m_view, &QTableView::pressed, this,
            [this](const QModelIndex &index) { m_inspection.select(m_window->rows().at(index.row()).index); });
    for (const auto changed : {&Inspection::opened, &Inspection::marked, &Inspection::measured})
        connect(&inspection, changed, this, &ElementView::makeTable);
    connect(&inspection, &Inspection::selected, this, &ElementView::revealSelection);
}

void ElementView::makeTable()
{
    const auto order = static_cast<ElementTable::Order>(m_order->currentIndex());
    m_table = ElementTable(m_inspection.tensor(), m_inspection.statistics(), order);
    m_empty->setText(order == ElementTable::Order::Errors ? Tr::tr("No element is an error by this standard.")
                     : m_inspection.statistics()          ? Tr::tr("No element differs.")
                                                          : Tr::tr("Measuring…"));
    for (int column = ElementTable::Expected; column < ElementTable::ActualBits; ++column)
        m_view->setColumnHidden(column, column != ElementTable::Actual && !m_inspection.hasExpected());
    m_view->setColumnHidden(ElementTable::Coordinates,
                            m_inspection.tensor() && m_inspection.tensor()->pair().shape.size() < 2);
    revealSelection();
    m_view->resizeColumnsToContents();
    fillWindow();
}

int ElementView::rowsInSight() const
{
    return std::max(m_view->viewport()->height() / m_view->verticalHeader()->defaultSectionSize(), 1);
}

void ElementView::fillWindow()
{
    const QSignalBlocker quiet(m_scrollBar);
    m_scrollBar->setRange(0, std::max(static_cast<int>(m_table.rowCount()) - rowsInSight(), 0));
    m_scrollBar->setPageStep(rowsInSight());
    std::vector<Window::Row> rows;
    try {
        for (std::uint64_t row = m_scrollBar->value(); row < m_table.rowCount() && std::ssize(rows) < rowsInSight();
             ++row) {
            const std::uint64_t index = m_table.indexAt(row);
            rows.push_back({index, m_table.markOf(index), m_table.cellsOf(index)});
        }
    } catch (const Error &error) {
        m_empty->setText(error.message());
    }
    const auto selected = std::ranges::find(rows, m_inspection.selection(),
                                            [](const Window::Row &row) { return std::optional(row.index); })
                          - rows.begin();
    m_window->setRows(std::move(rows));
    m_view->selectionModel()->setCurrentIndex(m_window->index(static_cast<int>(selected), 0),
                                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    // Columns only grow, so that they do not jump while scrolling.
    for (int column = 0; column < ElementTable::ColumnCount; ++column) {
        if (!m_view->isColumnHidden(column))
            m_view->setColumnWidth(
                column, std::max({m_view->columnWidth(column),
                                  static_cast<QAbstractItemView *>(m_view)->sizeHintForColumn(column) + 10,
                                  m_view->horizontalHeader()->sectionSizeHint(column) + 8}));
    }
}

void ElementView::revealSelection()
{
    fillWindow();
    const std::optional<std::uint64_t> found =
        m_inspection.selection() ? m_table.rowOf(*m_inspection.selection()) : std::nullopt;
    const int row = static_cast<int>(found.value_or(m_scrollBar->value()));
    const int top = m_scrollBar->value();
    if (row == top - 1 || row - top == rowsInSight())
        m_scrollBar->setValue(row < top ? row : top + 1);
    else if (row < top || row - top > rowsInSight())
        m_scrollBar->setValue(row - rowsInSight() / 3);
}

void ElementView::selectRow(std::int64_t row)
{
    if (m_table.rowCount() > 0)
        m_inspection.select(
            m_table.indexAt(std::clamp<std::int64_t>(row, 0, static_cast<std::int64_t>(m_table.rowCount()) - 1)));
}

bool ElementView::moveByKey(int key)
{
    const auto all = static_cast<std::int64_t>(m_table.rowCount());
    const std::map<int, std::int64_t> steps = {{Qt::Key_Up, -1},
                                               {Qt::Key_Down, 1},
                                               {Qt::Key_PageUp, -rowsInSight()},
                                               {Qt::Key_PageDown, rowsInSight()},
                                               {Qt::Key_Home, -all},
                                               {Qt::Key_End, all}};
    if (!steps.contains(key))
        return false;
    const std::optional<std::uint64_t> row =
        m_inspection.selection() ? m_table.rowOf(*m_inspection.selection()) : std::nullopt;
    selectRow((row ? static_cast<std::int64_t>(*row) : m_scrollBar->value() - 1) + steps.at(key));
    return true;
}

void ElementView::goTo(const QString &text)
{
    const Shape &shape = m_inspection.tensor()->pair().shape;
    try {
        const Shape place = typedSizes(text, m_goTo->placeholderText());
        const bool isFlat = place.size() == 1 && std::cmp_less(place.front(), elementCount(shape));
        if (!isFlat && !std::ranges::equal(place, shape, std::less()))
            throw Error(Tr::tr("The tensor has the shape %1.", shapeText(shape)));
        m_inspection.select(isFlat ? place.front() : flatIndexOf(place, shape));
    } catch (const Error &error) {
        setLook(m_goTo, "isInvalid", true);
        QToolTip::showText(m_goTo->mapToGlobal(m_goTo->rect().bottomLeft()), plainTip(error.message()), m_goTo);
    }
}

bool ElementView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize && watched == m_view->viewport())
        QMetaObject::invokeMethod(this, &ElementView::revealSelection, Qt::QueuedConnection);
    if (event->type() == QEvent::Wheel && static_cast<QWheelEvent *>(event)->angleDelta().y() != 0)
        return QCoreApplication::sendEvent(m_scrollBar, event);
    if (event->type() == QEvent::MouseMove && watched == m_view->viewport())
        return true;
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (key && key->matches(QKeySequence::Copy) && m_view->currentIndex().isValid()) {
        QGuiApplication::clipboard()->setText(m_window->rows().at(m_view->currentIndex().row()).cells.join(u'\t'));
        return true;
    }
    return key && moveByKey(key->key());
}

} // namespace oplab
