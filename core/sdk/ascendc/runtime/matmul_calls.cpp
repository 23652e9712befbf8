// Plays the Matmul library: base tile by base tile through L1 and L0, with double buffers. Called from a vector
// core that has a cube core beside it, the work is the cube core's, and on-chip operands travel through global
// memory.
#include "control_calls.h"
#include "data_calls.h"
#include "matrix_calls.h"
#include "queue_calls.h"

#include <oplab/ascendc/matmul_calls.h>

namespace oplab::sim {

/// What the runtime keeps for one Matmul object.
struct MatmulStaging
{
    enum Stage : std::uint8_t { LeftL1, RightL1, BiasL1, LeftL0, RightL0, Bias, Sums, StageCount };

    /// Among its core's objects.
    std::size_t number = 0;
    std::array<std::int32_t, StageCount> queues{};
    std::array<std::uint64_t, StageCount> bytes{};
    /// The last tile, which stays in L0C until the next begins.
    std::optional<LocalBuffer> sums;
    std::int32_t sumsQueue = 0;
    /// The cube core's answer to a call that did not wait for it.
    std::optional<Meeting> answer;
};

namespace {

using Stage = MatmulStaging::Stage;
constexpr std::uint64_t fractalSide = 16;

struct Tile
{
    std::uint64_t row = 0;
    std::uint64_t column = 0;
    std::uint64_t rows = 0;
    std::uint64_t columns = 0;
};

std::uint64_t perBlock(const Operand &operand)
{
    return blockBytes / elementBytes(operand.type);
}

/// `rows` by `columns` of a stored matrix of `allRows` by `allColumns`.
Matrix stored(const MatmulOperand &matrix, std::uint64_t rows, std::uint64_t columns, std::uint64_t allRows,
              std::uint64_t allColumns, std::uint64_t stripWidth)
{
    if (matrix.isNz)
        return inStrips(matrix.operand, rows, columns, stripWidth, roundUp(allRows, fractalSide) * stripWidth);
    return rowMajor(matrix.operand, rows, columns,
                    matrix.isAligned ? roundUp(allColumns, perBlock(matrix.operand)) : allColumns);
}

/// Of the same shape, packed, and transposed if that is.
Matrix packedLike(const Matrix &matrix, Operand place, bool isTransposed = false)
{
    place.type = matrix.operand.type;
    return isTransposed ? transposed(rowMajor(place, matrix.columns.count, matrix.rows.count, matrix.rows.count))
                        : rowMajor(place, matrix.rows.count, matrix.columns.count, matrix.columns.count);
}

Operand operandOf(LocalBuffer buffer)
{
    return {buffer.address, buffer.index};
}

/// One call of the library, from its start to its answer.
class Request
{
public:
    Request(Machine &machine, MatmulState &state)
        : m_machine(machine), m_state(state), m_tiling(state.tiling), m_caller(machine.core())
    {
        std::shared_ptr<MatmulStaging> &staging = m_caller.matmuls[&state];
        if (!staging)
            staging = std::make_shared<MatmulStaging>(MatmulStaging{m_caller.matmuls.size() - 1});
        m_staging = staging.get();
    }

    std::int32_t tileCount()
    {
        if (m_tiling.baseM <= 0 || m_tiling.baseN <= 0 || m_tiling.baseK <= 0)
            m_machine.stop("unsupported-api",
                           Message("This Matmul has no tiling. Was it given one by Init or REGIST_MATMUL_OBJ?"));
        if (m_state.m == 0 || m_state.n == 0) {
            m_machine.findings().add("unsupported-api", Gravity::Warning, m_machine.call(), [] {
                return Fault{
                    Message("This Matmul's single-core M or N is 0, which is not documented. The vendor's library "
                            "then works out one base tile, and so does the simulator."),
                    {}};
            });
            m_state.m = m_state.m != 0 ? m_state.m : m_tiling.baseM;
            m_state.n = m_state.n != 0 ? m_state.n : m_tiling.baseN;
        }
        if (m_state.m < 0 || m_state.n < 0 || m_state.k <= 0)
            return 0;
        return static_cast<std::int32_t>(divideUp(m_state.m, m_tiling.baseM) * divideUp(m_state.n, m_tiling.baseN));
    }

    void begin()
    {
        m_machine.usedApi().note(Opcode::Matmul, m_state.a.operand.type, m_machine.call().callSite);
        if (m_state.a.operand.buffer == noOperand || m_state.b.operand.buffer == noOperand)
            m_machine.stop("unsupported-api",
                           Message("This Matmul has no operand yet: SetTensorA and SetTensorB come first."));
        m_left = factor(m_state.a, m_state.m, m_state.k, m_tiling.M, m_tiling.Ka);
        m_right = factor(m_state.b, m_state.k, m_state.n, m_tiling.Kb, m_tiling.N);
        m_bias = rowMajor(m_state.bias, 1, m_state.n, 0);
        if (m_caller.kind == Core::Both)
            m_machine.issue(Pipe::All, SyncWork{});
        if (m_caller.kind == Core::Vector)
            handOver();
        makeQueues();
    }

    void computeNextTile(bool addsToLast)
    {
        const Tile tile = tileAt(m_state.tilesBegun++);
        addsToLast = addsToLast && m_staging->sums;
        if (addsToLast) {
            m_machine.order(outPipe(), Pipe::Cube);
        } else {
            if (m_staging->sums)
                freeIn(m_machine, m_staging->sumsQueue, *m_staging->sums);
            m_staging->sumsQueue = queue(Stage::Sums);
            m_staging->sums = allocateFrom(m_machine, m_staging->sumsQueue);
        }
        const Matrix sums = sumsOf(tile);
        Matrix addend = addsToLast ? sums : Matrix{};
        std::optional<Staged> bias;
        if (!addsToLast && m_bias.operand.buffer != noOperand) {
            const Staged inL1 = stage(Stage::BiasL1, partOf(m_bias, 0, tile.column, 1, tile.columns), false);
            bias = stage(Stage::Bias, inL1.matrix, false);
            release(inL1);
            addend = rowMajor(bias->matrix.operand, tile.rows, tile.columns, 0);
        }

        const std::uint64_t whole = m_state.k;
        const std::uint64_t leftStep = depthInL1(m_tiling.stepKa, m_tiling.baseM);
        const std::uint64_t rightStep = depthInL1(m_tiling.stepKb, m_tiling.baseN);
        Staged left;
        Staged right;
        for (std::uint64_t done = 0; done < whole; done += m_tiling.baseK) {
            const std::uint64_t depth = std::min<std::uint64_t>(m_tiling.baseK, whole - done);
            if (done % leftStep == 0)
                left = stage(Stage::LeftL1,
                             partOf(m_left, tile.row, done, tile.rows, std::min(leftStep, whole - done)),
                             m_state.a.isTransposed);
            if (done % rightStep == 0)
                right = stage(Stage::RightL1,
                              partOf(m_right, done, tile.column, std::min(rightStep, whole - done), tile.columns),
                              m_state.b.isTransposed);
            const Staged a = stage(Stage::LeftL0, partOf(left.matrix, 0, done % leftStep, tile.rows, depth),
                                   m_state.a.isTransposed);
            const Staged b = stage(Stage::RightL0, partOf(right.matrix, done % rightStep, 0, depth, tile.columns),
                                   m_state.b.isTransposed);
            if (done + depth == whole || (done + depth) % leftStep == 0)
                release(left);
            if (done + depth == whole || (done + depth) % rightStep == 0)
                release(right);
            issueProduct(m_machine, sums, a.matrix, b.matrix, std::exchange(addend, sums));
            release(a);
            release(b);
            if (bias)
                release(*std::exchange(bias, std::nullopt));
        }
    }

    /// `written` is the number of elements that earlier tiles of a sequential result took up.
    void takeLastTile(const MatmulResult &result, std::uint64_t &written)
    {
        const Tile tile = tileAt(m_state.tilesBegun - 1);
        m_state.tilesTaken = m_state.tilesBegun;
        MatmulOperand c = result.c;
        const bool isOnChip = c.operand.buffer != globalBuffer;
        Matrix place;
        if (result.isSequential) {
            c.operand.address += written * elementBytes(c.operand.type);
            place = stored(c, tile.rows, tile.columns, tile.rows, tile.columns, fractalSide);
            written += c.isNz ? roundUp(tile.rows, fractalSide) * roundUp(tile.columns, fractalSide)
                              : tile.rows * place.rows.step;
        } else {
            const std::uint64_t pitch = isOnChip ? m_state.n : m_state.orgKc > 0 ? m_state.orgKc : m_tiling.N;
            place = partOf(stored(c, m_state.m, m_state.n, isOnChip ? m_state.m : m_tiling.M, pitch, fractalSide),
                           tile.row, tile.column, tile.rows, tile.columns);
        }
        if (isOnChip && m_caller.kind == Core::Vector) {
            Operand area = workspaceArea(3);
            area.address +=
                std::exchange(m_resultBytes, m_resultBytes + elementCount(place) * elementBytes(c.operand.type));
            if (m_resultBytes > OnChipMemory::bufferCapacity)
                m_machine.stop(
                    "out-of-bounds",
                    Message("This Matmul's result is larger than the unified buffer that it should go to."));
            m_deliveries.emplace_back(place, packedLike(place, area));
            place = m_deliveries.back().second;
        }
        const Pipe pipe = copyingPipe(Space::L0C, m_machine.core().spaceOf(place.operand));
        m_machine.as(Opcode::Matmul).order(Pipe::Cube, pipe);
        issueMatrixCopy(m_machine.as(m_machine.settings().is310P() ? Opcode::DataCopy : Opcode::Fixpipe), place,
                        sumsOf(tile), {{m_state.scale}, isOnChip ? Atomic::None : result.atomic});
        if (pipe != outPipe())
            m_machine.order(pipe, outPipe());
    }

    void end(bool waits)
    {
        m_machine.as(Opcode::Matmul);
        if (m_caller.kind == Core::Both)
            m_machine.issue(Pipe::All, SyncWork{});
        if (m_caller.kind != Core::Vector)
            return;
        m_staging->answer = m_machine.meetings().create();
        m_machine.issue(Pipe::Fix, MeetingWork{*m_staging->answer, true});
        m_machine.switchTo(m_caller);
        if (waits || !m_deliveries.empty())
            awaitAnswer();
        if (!m_deliveries.empty()) {
            m_machine.order(Pipe::Vector, Pipe::Mte2);
            for (const auto &[place, inWorkspace] : m_deliveries)
                issueMatrixCopy(m_machine, place, inWorkspace);
            m_machine.order(Pipe::Mte2, Pipe::Scalar);
        }
        // The block's other vector core takes its turn with the cube core.
        m_machine.yield();
    }

    void awaitAnswer()
    {
        if (const auto answer = std::exchange(m_staging->answer, std::nullopt))
            awaitMeeting(m_machine, *answer);
    }

private:
    struct Staged
    {
        Stage stage = Stage::LeftL1;
        LocalBuffer buffer;
        Matrix matrix;
    };

    /// In global memory an operand is part of the whole matrix, and on chip it is all there is.
    static Matrix factor(MatmulOperand operand, std::uint64_t rows, std::uint64_t columns, std::uint64_t allRows,
                         std::uint64_t allColumns)
    {
        if (operand.operand.buffer != globalBuffer) {
            allRows = rows;
            allColumns = columns;
            operand.isAligned = true;
        }
        const std::uint64_t width = perBlock(operand.operand);
        return operand.isTransposed ? transposed(stored(operand, columns, rows, allColumns, allRows, width))
                                    : stored(operand, rows, columns, allRows, allColumns, width);
    }

    Tile tileAt(std::uint64_t index) const
    {
        const std::uint64_t down = divideUp(m_state.m, m_tiling.baseM);
        const std::uint64_t across = divideUp(m_state.n, m_tiling.baseN);
        const bool goesDownFirst = m_tiling.iterateOrder == 0;
        const std::uint64_t row = (goesDownFirst ? index % down : index / across) * m_tiling.baseM;
        const std::uint64_t column = (goesDownFirst ? index / down : index % across) * m_tiling.baseN;
        return {row, column, std::min<std::uint64_t>(m_tiling.baseM, m_state.m - row),
                std::min<std::uint64_t>(m_tiling.baseN, m_state.n - column)};
    }

    std::uint64_t inputBytes() const { return elementBytes(m_state.a.operand.type); }
    Pipe outPipe() const { return m_caller.kind == Core::Both ? Pipe::Vector : Pipe::Fix; }
    std::int32_t queue(Stage stage) const { return m_staging->queues[stage]; }

    std::uint64_t depthInL1(std::int64_t steps, std::int64_t width) const
    {
        const auto fitting =
            static_cast<std::int64_t>(OnChipMemory::bufferCapacity / inputBytes()) / (width * m_tiling.baseK);
        return std::clamp<std::int64_t>(steps, 1, std::max<std::int64_t>(fitting, 1)) * m_tiling.baseK;
    }

    Matrix sumsOf(const Tile &tile) const
    {
        const LocalBuffer buffer = m_staging->sums.value();
        return rowMajor({buffer.address, buffer.index, inputBytes() == 1 ? Element::Int32 : Element::Float},
                        tile.rows, tile.columns, tile.columns);
    }

    Operand workspaceArea(std::size_t role)
    {
        // The vendor's library takes four objects a core too.
        constexpr std::size_t roles = 4;
        constexpr std::size_t objects = 4;
        std::uint8_t *&workspace = m_machine.matmulWorkspace;
        if (workspace == nullptr)
            workspace =
                m_machine.memory()
                    .allocate("Matmul's workspace", GlobalRegion::Library,
                              DeviceMemory::onChipMemoryLimit * objects * roles * OnChipMemory::bufferCapacity)
                    .begin;
        return {workspace
                    + ((m_caller.buffers.memory().number() * objects + m_staging->number % objects) * roles + role)
                          * OnChipMemory::bufferCapacity,
                globalBuffer};
    }

    void handOver()
    {
        if (m_machine.settings().cubesPerBlock == 0)
            m_machine.stop("deadlock",
                           Message("Matmul needs a cube core, and this kernel's task type gives it none."));
        Core &cube = m_machine.cubeCoreOf(m_caller.block);
        m_machine.waitUntil(
            [&] { return cube.hasEnded; },
            [] { return Message("This Matmul waits for its cube core, which never reaches REGIST_MATMUL_OBJ."); });
        const std::array<std::pair<Matrix *, bool>, 3> inputs = {
            {{&m_left, m_state.a.isTransposed}, {&m_right, m_state.b.isTransposed}, {&m_bias, false}}};
        for (std::size_t role = 0; role < inputs.size(); ++role) {
            const auto [input, isTransposed] = inputs[role];
            if (input->operand.buffer < 0)
                continue;
            const Matrix sent = packedLike(*input, workspaceArea(role), isTransposed);
            if (m_state.tilesBegun == 0) {
                m_machine.order(Pipe::Vector, Pipe::Mte3);
                issueMatrixCopy(m_machine, sent, *input);
                m_machine.order(Pipe::Mte3, Pipe::Scalar);
            }
            *input = sent;
        }
        const Meeting message = m_machine.meetings().create();
        m_machine.issue(Pipe::Mte3, MeetingWork{message, true});
        cube.usesHf32 = m_caller.usesHf32;
        cube.hf32TiesGoAway = m_caller.hf32TiesGoAway;
        m_machine.switchTo(cube);
        awaitMeeting(m_machine, message);
    }

    void makeQueues()
    {
        const std::uint64_t rows = m_tiling.baseM;
        const std::uint64_t columns = m_tiling.baseN;
        const std::uint64_t depth = m_tiling.baseK;
        const std::array<std::pair<QueueKind, std::uint64_t>, Stage::StageCount> stages = {{
            {{Space::L1, Pipe::Mte2, Pipe::Mte1}, rows * depthInL1(m_tiling.stepKa, m_tiling.baseM) * inputBytes()},
            {{Space::L1, Pipe::Mte2, Pipe::Mte1},
             columns * depthInL1(m_tiling.stepKb, m_tiling.baseN) * inputBytes()},
            {{Space::L1, Pipe::Mte2, Pipe::Mte1}, columns * sizeof(float)},
            {{Space::L0A, Pipe::Mte1, Pipe::Cube}, rows * depth * inputBytes()},
            {{Space::L0B, Pipe::Mte1, Pipe::Cube}, columns * depth * inputBytes()},
            {{Space::BiasTable, Pipe::Mte1, Pipe::Cube}, columns * sizeof(float)},
            {{Space::L0C, Pipe::Cube, outPipe()}, rows * columns * sizeof(float)},
        }};
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            const auto &[kind, bytes] = stages[stage];
            if (bytes <= m_staging->bytes[stage]
                || ((stage == Stage::BiasL1 || stage == Stage::Bias) && m_bias.operand.buffer == noOperand))
                continue;
            const std::uint64_t capacity = m_machine.settings().capacities[static_cast<std::size_t>(kind.space)];
            if (bytes > capacity && kind.space != Space::L1 && kind.space != Space::BiasTable)
                m_machine.stop("buffer-exhausted",
                               Message("This Matmul's base tile takes %1 bytes of %2, which has %3.", bytes,
                                       spaceName(kind.space), capacity));
            const bool isDouble =
                stage == Stage::LeftL1 ? m_tiling.depthA1 >= 2 * m_tiling.stepKa
                : stage == Stage::RightL1
                    ? m_tiling.depthB1 >= 2 * m_tiling.stepKb
                    : kind.space == Space::L1
                          || (2 * bytes <= capacity && (stage != Stage::Sums || m_tiling.dbL0C == 2));
            m_staging->queues[stage] = makeQueue(m_machine, BufferTable::ownPool, kind, isDouble ? 2 : 1, bytes);
            m_staging->bytes[stage] = bytes;
            for (const std::int16_t index :
                 m_machine.core().buffers.queueAt(queue(static_cast<Stage>(stage)))->buffers)
                m_machine.core().buffers[index].madeAt = nullptr;
        }
    }

    Staged stage(Stage stage, const Matrix &source, bool isTransposed)
    {
        const LocalBuffer buffer = allocateFrom(m_machine, queue(stage));
        const Matrix staged = packedLike(source, operandOf(buffer), isTransposed);
        const Pipe filler = m_machine.core().buffers.queueAt(queue(stage))->kind.filler;
        const Pipe pipe =
            copyingPipe(m_machine.core().spaceOf(source.operand), m_machine.core().spaceOf(staged.operand));
        if (pipe != filler)
            m_machine.order(filler, pipe);
        issueMatrixCopy(m_machine.as(stage <= Stage::BiasL1 ? Opcode::DataCopy : Opcode::LoadData),
                        isTransposed ? transposed(staged) : staged, isTransposed ? transposed(source) : source);
        if (pipe != filler)
            m_machine.order(pipe, filler);
        enqueueIn(m_machine, queue(stage), buffer);
        return {stage, dequeueFrom(m_machine, queue(stage)), staged};
    }

    void release(const Staged &staged) { freeIn(m_machine, queue(staged.stage), staged.buffer); }

    Machine &m_machine;
    MatmulState &m_state;
    const AscendC::tiling::TCubeTiling &m_tiling;
    Core &m_caller;
    MatmulStaging *m_staging = nullptr;
    Matrix m_left;
    Matrix m_right;
    Matrix m_bias;
    /// Tiles for the caller's unified buffer, each with where it waits in global memory.
    std::vector<std::pair<Matrix, Matrix>> m_deliveries;
    std::uint64_t m_resultBytes = 0;
};

} // namespace

bool iterateMatmul(MatmulState &state, bool addsToLast, bool waits)
{
    Request request(Machine::called(Opcode::Matmul), state);
    if (state.tilesBegun >= request.tileCount())
        return false;
    state.isAheadOfTaking = !waits;
    request.begin();
    request.computeNextTile(addsToLast);
    request.end(false);
    return true;
}

void takeMatmulTile(MatmulState &state, const MatmulResult &result)
{
    Machine &machine = Machine::called(Opcode::Matmul);
    Request request(machine, state);
    // After Iterate<false> the library works through every tile, and the simulator does so as they are taken.
    const bool needsTile =
        state.isAheadOfTaking && state.tilesTaken == state.tilesBegun && state.tilesBegun < request.tileCount();
    if (state.tilesBegun == 0)
        machine.stop("unsupported-api", Message("GetTensorC has no tile to take: Iterate comes first."));
    request.begin();
    if (needsTile)
        request.computeNextTile(false);
    std::uint64_t written = 0;
    request.takeLastTile(result, written);
    request.end(true);
}

void iterateWholeMatmul(MatmulState &state, const MatmulResult &result, bool waits)
{
    Request request(Machine::called(Opcode::Matmul), state);
    const std::int32_t tiles = request.tileCount();
    if (tiles == 0)
        return;
    request.begin();
    for (std::uint64_t written = 0; state.tilesBegun < tiles;) {
        request.computeNextTile(false);
        request.takeLastTile(result, written);
    }
    state.tilesBegun = state.tilesTaken = 0;
    request.end(waits);
}

void waitForMatmul(MatmulState &state)
{
    Request(Machine::called(Opcode::Matmul), state).awaitAnswer();
}

} // namespace oplab::sim
