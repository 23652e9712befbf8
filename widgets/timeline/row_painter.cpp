#include "row_painter.h"

#include "common/theme.h"
#include "time_viewport.h"
#include <QGuiApplication>
#include <QPainter>

namespace oplab {
namespace {

/// Pale on a light theme and deep on a dark one, so that the theme's text can be read on it.
QColor sliceColor(int hue, int saturation, int shift)
{
    return isDarkTheme() ? QColor::fromHsl(hue % 360, saturation * 3 / 5, 92 - shift)
                         : QColor::fromHsl(hue % 360, saturation, 180 + shift);
}

QColor colorOf(PipeRole role, int shift)
{
    // In the order of PipeRole.
    constexpr std::array hues = {222, 208, 184, 128, 272, 318, 30, 54};
    return sliceColor(hues.at(static_cast<std::size_t>(role)),
                      role == PipeRole::Scalar   ? 50
                      : role == PipeRole::Vector ? 120
                                                 : 190,
                      shift);
}

QRgb blend(const QColor &color, const QColor &background, double strength)
{
    const auto mix = [&](int over, int under) { return qRound(under + (over - under) * strength); };
    return qRgb(mix(color.red(), background.red()), mix(color.green(), background.green()),
                mix(color.blue(), background.blue()));
}

} // namespace

QColor colorOf(PipeRole role)
{
    return colorOf(role, -12);
}

RowPainter::RowPainter(const Trace &trace) : m_trace(trace)
{
    for (const Label &label : trace.labels)
        m_shadeOfLabel.push_back(static_cast<std::uint8_t>(qHash(label.name, 0) % shadeCount));
}

void RowPainter::restyle()
{
    m_shades.clear();
    m_names.clear();
}

const RowPainter::Shades &RowPainter::shadesOf(SliceRef row)
{
    const Track &track = m_trace.tracks[row.track];
    const SliceKind kind = track.rows[row.row].kind();
    const std::optional<PipeRole> role = pipeNamed(m_trace.hasPipes ? track.name : QString());
    const auto [place, isNew] = m_shades.try_emplace({kind, role});
    for (int shade = 0; isNew && shade < int{shadeCount}; ++shade) {
        const QColor background = QGuiApplication::palette().color(QPalette::Base);
        const QColor color = kind == SliceKind::Wait  ? colorOf(Tone::Hover)
                             : kind == SliceKind::Set ? colorOf(Tone::Accent)
                             : role                   ? colorOf(*role, (shade % 4 - 1) * 9)
                                                      : sliceColor(shade * 30, 140, 10);
        for (std::size_t cover = 0; cover < strengthCount; ++cover) {
            // The shortest slice must still be seen.
            const double least = kind == SliceKind::Set ? 0.8 : 0.45;
            const double strength = least + (1 - least) * static_cast<double>(cover) / (strengthCount - 1);
            place->second[shade][0][cover] = blend(color, background, strength);
            place->second[shade][1][cover] = blend(color, background, strength / 4);
        }
    }
    return place->second;
}

const QImage &RowPainter::nameOf(std::uint32_t label, qreal pixelRatio)
{
    constexpr std::size_t mostKept = 4000;
    constexpr int widest = 420;
    if (m_names.size() > mostKept)
        m_names.clear();
    QImage &image = m_names[label];
    if (!image.isNull() && image.devicePixelRatio() == pixelRatio)
        return image;
    QFont font = QGuiApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    const QFontMetrics metrics(font);
    const Label &named = m_trace.labels[label];
    const QString text =
        metrics.elidedText((named.call.isEmpty() ? named.name : named.call).simplified(), Qt::ElideRight, widest);
    image = QImage(QSize(metrics.horizontalAdvance(text) + 1, metrics.height()) * pixelRatio,
                   QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(colorOf(named.kind == SliceKind::Work ? Tone::Text : Tone::Muted));
    painter.drawText(0, metrics.ascent(), text);
    return image;
}

const std::vector<std::uint32_t> &RowPainter::paint(QPainter &painter, SliceRef row, const QRect &area,
                                                    TickRange view, const std::vector<bool> &highlighted,
                                                    bool isFolded)
{
    const qreal ratio = painter.device()->devicePixelRatioF();
    const int width = std::max(qRound(area.width() * ratio), 1);
    if (m_line.width() != width)
        m_line = QImage(width, 1, QImage::Format_RGB32);
    m_cells.resize(width);
    m_wide.clear();
    const Row &slices = m_trace.tracks[row.track].rows[row.row];
    if (isFolded)
        m_trace.tracks[row.track].sampleWork(view, m_cells);
    else
        slices.sample(view, m_cells, qRound(wideFrom * ratio), m_wide);

    const Shades &shades = shadesOf(row);
    const QRgb background = QGuiApplication::palette().color(QPalette::Base).rgb();
    const auto isFaded = [&](std::uint32_t label) { return !highlighted.empty() && !highlighted[label]; };
    auto *pixel = reinterpret_cast<QRgb *>(m_line.bits());
    for (int inside = 0; const Cell cell : m_cells) {
        // The last pixel of a slice with room for it is paler, which parts it from the next.
        const std::size_t strength =
            !cell.isInside && inside > 2 ? 0 : cell.cover * strengthCount / (Cell::full + 1);
        *pixel++ = cell.cover == 0 ? background
                                   : shades[m_shadeOfLabel[cell.label]][isFaded(cell.label) ? 1 : 0][strength];
        inside = cell.isInside ? inside + 1 : 0;
    }
    painter.drawImage(area, m_line);

    const TimeAxis axis{view, static_cast<double>(area.left()), static_cast<double>(area.width())};
    for (const std::uint32_t index : m_wide) {
        const Slice &slice = slices.slices()[index];
        if (area.height() < painter.fontMetrics().height() - 2 || isFaded(slice.label))
            continue;
        const QImage &name = nameOf(slice.label, ratio);
        const int left = std::max(qRound(axis.nearXOf(slice.start)), area.left()) + 3;
        const int room = std::min(qRound(axis.nearXOf(slice.end)), area.right()) - 2 - left;
        if (room > 0)
            painter.drawImage(QPoint(left, area.top() + (area.height() - qRound(name.height() / ratio)) / 2), name,
                              QRect(0, 0, std::min(name.width(), qRound(room * ratio)), name.height()));
    }
    return m_wide;
}

} // namespace oplab
