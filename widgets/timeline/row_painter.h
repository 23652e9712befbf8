#pragma once

#include "trace/pipes.h"
#include "trace/trace.h"

#include <QImage>
#include <array>
#include <map>
#include <unordered_map>

class QPainter;

namespace oplab {

/// A pipe has one colour wherever it is shown.
QColor colorOf(PipeRole role);

/// Paints rows of slices, at a cost that follows the pixels and not the slices.
class RowPainter
{
public:
    /// Slices narrower than this, in pixels, get no name.
    static constexpr int wideFrom = 28;

    explicit RowPainter(const Trace &trace);

    /// Call it when the theme or the font has changed.
    void restyle();
    /// Labels that are not in `highlighted` are faded, unless it is empty. Returns the indices of the wide slices,
    /// which hold until the next call. `isFolded` paints all of the track's work in place of the one row.
    const std::vector<std::uint32_t> &paint(QPainter &painter, SliceRef row, const QRect &area, TickRange view,
                                            const std::vector<bool> &highlighted, bool isFolded);

private:
    static constexpr std::size_t shadeCount = 12;
    static constexpr std::size_t strengthCount = 16;
    /// Blended with the background: by shade, then by whether it is faded, then by how much of the pixel is
    /// covered.
    using Shades = std::array<std::array<std::array<QRgb, strengthCount>, 2>, shadeCount>;

    const Shades &shadesOf(SliceRef row);
    const QImage &nameOf(std::uint32_t label, qreal pixelRatio);

    const Trace &m_trace;
    std::vector<std::uint8_t> m_shadeOfLabel;
    std::map<std::pair<SliceKind, std::optional<PipeRole>>, Shades> m_shades;
    std::unordered_map<std::uint32_t, QImage> m_names;
    std::vector<Cell> m_cells;
    std::vector<std::uint32_t> m_wide;
    QImage m_line;
};

} // namespace oplab
