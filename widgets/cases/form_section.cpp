#include "cases/form_section.h"

#include "common/controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QSizePolicy>

#include <algorithm>

namespace oplab {

FormSection::FormSection(const QString &title, QWidget *content)
    : m_caption(makeLabel({}, "muted")), m_toolBar(makeToolBar())
{
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget *header =
        widgetWith(makeBox(QBoxLayout::LeftToRight, {makeLabel(title, "heading"), m_caption, m_toolBar}, 1, 10));
    header->setMinimumHeight(26);
    setLayout(makeColumn({header, content}, 1));
}

QWidget *labelled(const QString &label, QWidget *field)
{
    QLabel *title = makeLabel(label, "muted");
    title->setBuddy(field);
    field->setAccessibleName(label);
    return widgetWith(makeBox(QBoxLayout::TopToBottom, {title, field}, -1, 3));
}

QTableView *makeFormTable(const QString &name, QAbstractItemModel *model)
{
    auto *table = new QTableView;
    table->setObjectName(name);
    table->setModel(model);
    table->setWordWrap(false);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 10);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setResizeContentsPrecision(20);
    QObject::connect(
        table->horizontalScrollBar(), &QScrollBar::rangeChanged, table, [table] { fitToRows(table); },
        Qt::QueuedConnection);
    return table;
}

void fitToRows(QTableView *table)
{
    constexpr int mostRows = 10;
    const QScrollBar *scrollBar = table->horizontalScrollBar();
    table->setFixedHeight(table->horizontalHeader()->sizeHint().height() + 2 * table->frameWidth()
                          + std::clamp(table->model()->rowCount(), 1, mostRows)
                                * table->verticalHeader()->defaultSectionSize()
                          + (scrollBar->maximum() > 0 ? scrollBar->sizeHint().height() : 0));
}

} // namespace oplab
