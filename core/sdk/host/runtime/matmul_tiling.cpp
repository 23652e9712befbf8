#include <oplab/host/matmul_tiling.h>

#include <algorithm>
#include <optional>
#include <tuple>

namespace oplab::host {

namespace {

using Size = std::int64_t;
constexpr Size fractalSide = 16;

Size partsOf(Size whole, Size part)
{
    return (whole + part - 1) / part;
}

Size roundUp(Size value, Size unit)
{
    return partsOf(value, unit) * unit;
}

Size orElse(Size wish, Size fallback)
{
    return wish > 0 ? wish : fallback;
}

/// One core's rows and columns. Many kernels handle no tails, so an even split is worth up to twice the work.
std::optional<std::pair<Size, Size>> splitOverCores(const MatmulWishes &wishes, Size m, Size n)
{
    if (wishes.singleM > 0 && wishes.singleN > 0)
        return {{wishes.singleM, wishes.singleN}};
    const auto share = [](Size whole, Size parts, Size wish, Size base) {
        return orElse(wish, std::min(whole, roundUp(partsOf(whole, parts), orElse(base, fractalSide))));
    };
    std::optional<std::tuple<Size, Size, Size, Size>> best;
    for (Size down = 1; down <= wishes.cores; ++down) {
        for (Size across = 1; down * across <= wishes.cores; ++across) {
            const Size rows = share(m, down, wishes.singleM, wishes.baseM);
            const Size columns = share(n, across, wishes.singleN, wishes.baseN);
            // What a core loads counts too, which keeps its part square.
            const Size work = (rows + 2 * fractalSide) * (columns + 2 * fractalSide);
            const std::tuple candidate(work * (m % rows == 0 && n % columns == 0 ? 1 : 2), down * across, rows,
                                       columns);
            if (partsOf(m, rows) * partsOf(n, columns) <= wishes.cores && (!best || candidate < *best))
                best = candidate;
        }
    }
    return best ? std::optional(std::pair(std::get<2>(*best), std::get<3>(*best))) : std::nullopt;
}

/// The largest multiple of `unit` up to `limit`; a smaller one if that divides `whole` and is not much smaller.
Size baseFor(Size whole, Size limit, Size unit)
{
    const Size largest = std::min(roundUp(whole, unit), limit / unit * unit);
    for (Size base = largest; base > 0 && 2 * base > largest; base -= unit) {
        if (whole % base == 0)
            return base;
    }
    return largest;
}

} // namespace

bool tileMatmul(const MatmulWishes &wishes, AscendC::tiling::TCubeTiling &tiling)
{
    const Size m = orElse(wishes.m, wishes.orgM);
    const Size n = orElse(wishes.n, wishes.orgN);
    const Size k = orElse(wishes.singleK, orElse(wishes.k, wishes.orgKa));
    const auto single = m > 0 && n > 0 && k > 0 ? splitOverCores(wishes, m, n) : std::nullopt;
    if (!single)
        return false;
    const auto [rows, columns] = *single;

    const Size bytes = wishes.inputBytes;
    const auto sums = static_cast<Size>(wishes.platform.l0CSize / sizeof(float));
    const auto l0 = static_cast<Size>(std::min(wishes.platform.l0ASize, wishes.platform.l0BSize)) / bytes;
    const Size depthUnit = std::max(fractalSide, 32 / bytes);
    const Size baseM =
        orElse(wishes.baseM,
               baseFor(rows, std::min(orElse(wishes.largestBaseM, 128), sums / orElse(wishes.baseN, fractalSide)),
                       fractalSide));
    const Size baseN = orElse(
        wishes.baseN,
        baseFor(columns, std::min(orElse(wishes.largestBaseN, 256), sums / std::max<Size>(baseM, 1)), fractalSide));
    const Size widest = std::max<Size>({baseM, baseN, 1});
    const Size baseK = orElse(
        wishes.baseK,
        baseFor(k, std::max(depthUnit, std::min(orElse(wishes.largestBaseK, l0), l0 / 2 / widest)), depthUnit));
    const Size stepBytes = (baseM + baseN) * baseK * bytes;
    const auto l1 = static_cast<Size>(wishes.platform.l1Size);
    if (baseM <= 0 || baseN <= 0 || baseM * baseN > sums || widest * baseK > l0 || stepBytes > l1)
        return false;

    const auto field = [](Size size) { return static_cast<std::int32_t>(size); };
    const Size steps = std::clamp<Size>(l1 / 2 / stepBytes, 1, std::min<Size>(partsOf(k, baseK), 4));
    tiling = {field(std::min<Size>(partsOf(m, rows) * partsOf(n, columns), wishes.cores)),
              field(orElse(wishes.orgM, m)),
              field(orElse(wishes.orgN, n)),
              field(orElse(wishes.orgKa, k)),
              field(orElse(wishes.orgKb, k)),
              field(rows),
              field(columns),
              field(k),
              field(baseM),
              field(baseN),
              field(baseK)};
    tiling.stepKa = tiling.stepKb = field(steps);
    tiling.depthA1 = tiling.depthB1 = field(2 * steps * stepBytes <= l1 ? 2 * steps : steps);
    tiling.stepM = tiling.stepN = tiling.batchM = tiling.batchN = tiling.singleBatchM = tiling.singleBatchN = 1;
    tiling.isBias = wishes.hasBias ? 1 : 0;
    tiling.iterateOrder = wishes.traverse == matmul_tiling::MatrixTraverse::FIRSTN ? 1 : 0;
    tiling.dbL0A = 2 * baseM * baseK <= l0 ? 2 : 1;
    tiling.dbL0B = 2 * baseN * baseK <= l0 ? 2 : 1;
    tiling.dbL0C = 2 * baseM * baseN <= sums ? 2 : 1;
    tiling.shareL1Size = field(tiling.depthA1 * stepBytes);
    tiling.shareL0CSize = field(tiling.dbL0C * baseM * baseN * 4);
    return true;
}

} // namespace oplab::host
