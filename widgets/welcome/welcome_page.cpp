#include "welcome/welcome_page.h"

#include "common/controls.h"
#include "common/empty_state.h"
#include "common/icons.h"
#include "support/files.h"
#include "support/tr.h"
#include "welcome/examples.h"

#include <QFileInfo>
#include <QFrame>
#include <QGridLayout>
#include <QGuiApplication>
#include <QListWidgetItem>
#include <QSize>
#include <QSizePolicy>

#include <algorithm>

namespace oplab {
namespace {

QLabel *makeTitle(const QString &text, double scale)
{
    QLabel *label = makeLabel(text, "heading");
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QWidget *makeBanner()
{
    auto *logo = new QLabel;
    logo->setPixmap(iconNamed("oplab").pixmap(QSize(56, 56), qApp->devicePixelRatio()));
    QWidget *words = widgetWith(
        makeColumn({makeTitle(QGuiApplication::applicationDisplayName(), 2),
                    makeNote(Tr::tr("Test Ascend operators on a built-in simulator. No NPU is needed."))},
                   -1));
    return widgetWith(makeBox(QBoxLayout::LeftToRight, {logo, words}, 1, 16));
}

QPushButton *makeCard(const Example &example)
{
    auto *card = new QPushButton;
    card->setObjectName("card");
    card->setProperty("example", example.folderName);
    card->setAccessibleName(example.title);
    card->setCursor(Qt::PointingHandCursor);
    QLabel *description = makeNote(example.description);
    description->setTextInteractionFlags(Qt::NoTextInteraction);
    description->setAlignment(Qt::AlignTop);
    card->setLayout(
        makeBox(QBoxLayout::TopToBottom,
                {makeTitle(example.title, 1.1), description, makeLabel(Tr::tr("Copy and run"), "accent")}, 1, 6));
    card->layout()->setContentsMargins(14, 12, 14, 12);
    card->setMinimumSize(170, 7 * card->fontMetrics().lineSpacing() + 20);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return card;
}

} // namespace

WelcomePage::WelcomePage(const QList<QAction *> &opening) : m_recent(new QListWidget)
{
    QList<QWidget *> buttons;
    for (QAction *action : opening) {
        QPushButton *button = makeButton({}, action->iconText(), [action] { action->trigger(); });
        button->setIcon(action->icon());
        button->setToolTip(action->toolTip());
        button->setMinimumSize(150, 34);
        buttons << button;
    }
    m_recent->setObjectName("recentList");
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    (new EmptyState(m_recent,
                    Tr::tr("What you open is listed here. You can also drop a folder or a file on this window.")))
        ->setAlignment(Qt::AlignTop);
    const auto open = [this](const QListWidgetItem *item) {
        emit openRequested(item->data(Qt::UserRole).toString());
    };
    connect(m_recent, &QListWidget::itemClicked, this, open);
    connect(m_recent, &QListWidget::itemActivated, this, open);

    const auto section = [](const QString &title, QWidget *content) {
        return widgetWith(makeBox(QBoxLayout::TopToBottom, {makeTitle(title, 1.15), content}, 1, 8));
    };
    QWidget *content =
        widgetWith(makeBox(QBoxLayout::TopToBottom,
                           {makeBanner(), widgetWith(makeRow(buttons, static_cast<int>(buttons.size()))),
                            section(Tr::tr("Examples"), makeExamples()), section(Tr::tr("Recent"), m_recent)},
                           -1, 26));
    content->setMaximumWidth(780);
    auto *centred = new QGridLayout;
    centred->setContentsMargins(24, 24, 24, 24);
    centred->addWidget(content, 1, 1);
    centred->setColumnStretch(0, 1);
    centred->setColumnStretch(1, 100);
    centred->setColumnStretch(2, 1);
    centred->setRowStretch(0, 2);
    centred->setRowStretch(2, 3);
    setWidget(widgetWith(centred, "page"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

QWidget *WelcomePage::makeExamples()
{
    constexpr int cardsInRow = 4;
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(12);
    for (const Example &example : examples()) {
        QPushButton *card = makeCard(example);
        connect(card, &QPushButton::clicked, this, [this, example] { emit exampleRequested(example); });
        grid->setColumnStretch(grid->count() % cardsInRow, 1);
        grid->addWidget(card, grid->count() / cardsInRow, grid->count() % cardsInRow);
    }
    return widgetWith(grid);
}

void WelcomePage::showRecent(const QStringList &paths)
{
    m_recent->clear();
    for (const QString &path : paths) {
        auto *item =
            new QListWidgetItem(QFileInfo(path).isDir() ? iconNamed("folder", Tone::Accent) : fileIcon(path),
                                Tr::tr("%1  —  %2", path.section(u'/', -1), folderOf(path)), m_recent);
        item->setData(Qt::UserRole, path);
    }
    m_recent->setFixedHeight(std::max(3, m_recent->count()) * (fontMetrics().height() + 7) + 4);
}

} // namespace oplab
