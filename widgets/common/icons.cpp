#include "icons.h"
#include "common/theme.h"
#include "highlight/highlighter.h"
#include "support/files.h"

#include <QApplication>
#include <QColor>
#include <QIcon>
#include <QIconEngine>
#include <QList>
#include <QPainter>
#include <QPalette>
#include <QPixmap>
#include <QPixmapCache>
#include <QRect>
#include <QSize>
#include <QSvgRenderer>

#include <algorithm>

namespace oplab {
namespace {

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine *clone() const override { return new TintedIcon(m_name, m_tone); }
    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override { return {{16, 16}, {32, 32}, {128, 128}}; }

    void paint(QPainter *painter, const QRect &area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor color = mode == QIcon::Disabled
                                 ? QApplication::palette().color(QPalette::Disabled, QPalette::Text)
                                 : colorOf(m_tone);
        const int side = std::min(size.width(), size.height());
        const QString key = m_name + color.name() + u'@' + QString::number(side);
        QPixmap image;
        if (side <= 0 || QPixmapCache::find(key, &image))
            return image;
        image = QPixmap(side, side);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(
            readBytes(dataPath("icons/" + m_name + ".svg")).replace("currentColor", color.name().toLatin1()))
            .render(&painter);
        painter.end();
        QPixmapCache::insert(key, image);
        return image;
    }

private:
    QString m_name;
    Tone m_tone;
};

} // namespace

QIcon iconNamed(const QString &name, Tone tone)
{
    return QIcon(new TintedIcon(name, tone));
}

QIcon severityIcon(Severity severity)
{
    return iconNamed(severity == Severity::Error ? "failed" : "warning", toneOf(severity));
}

QIcon fileIcon(const QString &path)
{
    switch (languageOf(path)) {
    case Language::Cpp: return iconNamed("source", Tone::Accent);
    case Language::Python: return iconNamed("script", Tone::Warning);
    default: return iconNamed("file", Tone::Muted);
    }
}

} // namespace oplab
