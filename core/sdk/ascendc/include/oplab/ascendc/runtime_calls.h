// The boundary between a compiled kernel and the prebuilt simulator. The API headers only pack their
// arguments into these calls, which is what keeps a kernel's compile time short.
#pragma once

#include "opcodes.h"

#include <cstddef>
#include <cstdint>

// Inlining puts the runtime call, and so its return address, inside the user's own function.
#define OPLAB_API inline __attribute__((always_inline))

#pragma GCC visibility push(default)

extern "C" {
/// The running block's index, and the number of blocks launched. In a mixed kernel several cores share a block.
extern std::int64_t block_idx;
extern std::int64_t block_num;
}

namespace oplab::sim {

enum class Element : std::uint8_t {
    Int8,
    UInt8,
    Int16,
    UInt16,
    Int32,
    UInt32,
    Int64,
    UInt64,
    Half,
    BFloat16,
    Float,
    Double,
    Other, ///< A structure: it can be moved, but not computed on.
};

/// Of the vector cores that share the running block.
extern std::int64_t subBlockIndex;
extern std::int64_t subBlockCount;

/// The on-chip memories, and then global memory.
enum class Space : std::uint8_t { Unified, L1, L0A, L0B, L0C, BiasTable, FixpipeBuffer, Global };

/// In the order of Matmul's enAtomic.
enum class Atomic : std::uint8_t { None, Add, Max, Min };

/// Results that the vector unit keeps outside the unified buffer.
enum class Register : std::uint8_t { Comparison, Sum, Extreme };

enum class Pipe : std::uint8_t { Scalar, Vector, Cube, Mte1, Mte2, Mte3, Fix, All };

enum class CastMode : std::uint8_t { None, Rint, Floor, Ceil, Round, Trunc, Odd };
enum class CompareMode : std::uint8_t { Less, Greater, Equal, LessEqual, GreaterEqual, NotEqual };
enum class SelectMode : std::uint8_t { RepeatBits, TensorScalar, TensorTensor };

constexpr std::uint32_t blockBytes = 32;
constexpr std::uint32_t repeatBytes = 256;

constexpr std::uint64_t lowBits(std::uint64_t count)
{
    return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// Values of Operand::buffer other than the index of one of the core's on-chip buffers.
constexpr std::int16_t globalBuffer = -1;
constexpr std::int16_t unboundBuffer = -2;
constexpr std::int16_t noOperand = -3;

/// Sixteen bytes, so that it travels in registers. Strides are in blocks, from start to start.
struct Operand
{
    std::uint8_t *address = nullptr;
    std::int16_t buffer = noOperand;
    Element type = Element::Other;
    std::uint16_t blockStride = 1;
    std::uint16_t repeatStride = 8;
};

/// Which lanes a vector call works on.
struct Lanes
{
    enum class Form : std::uint8_t {
        Count,    ///< The first `low` elements.
        Leading,  ///< The first `low` lanes of each repeat.
        Bits,     ///< One bit per lane of each repeat, in `low` and `high`.
        LastMask, ///< The mask that the core's previous vector call left.
    };
    Form form = Form::Count;
    std::uint8_t repeats = 0;
    std::uint64_t low = 0;
    std::uint64_t high = 0;
};

/// Rows of a copy. The length and the gaps are in bytes, whatever unit the API call used.
struct Rows
{
    std::uint32_t count = 1;
    std::uint64_t bytes = 0;
    std::uint64_t sourceGap = 0;
    std::uint64_t destinationGap = 0;
};

struct Padding
{
    bool fill = false;
    std::uint32_t leftElements = 0;
    std::uint32_t rightElements = 0;
    std::uint64_t valueBits = 0;
};

/// A printf argument. A pointer has the type Other.
struct Argument
{
    Element type = Element::Other;
    std::uint64_t bits = 0;
};

struct LocalBuffer
{
    std::uint8_t *address = nullptr;
    std::uint32_t bytes = 0;
    std::int16_t index = unboundBuffer;
};

struct QueueKind
{
    Space space = Space::Unified;
    Pipe filler = Pipe::All;
    Pipe user = Pipe::All;
    /// The most EnQue calls with no DeQue between them; 0 for no limit.
    std::int32_t depth = 0;
};

struct EntryParameter
{
    bool isPointer = false;
    Element type = Element::Other;
    std::uint32_t bytes = 0;
};

/// The handle of a pool that InitBufPool has not been called for.
constexpr std::int32_t unmadePool = -1;

/// A mode of Power.
constexpr std::uint8_t scalarComesFirst = 1;

/// `mode` is the opcode's CastMode, CompareMode or SelectMode; for ShiftRight, 1 asks for rounding.
void issueVector(Opcode opcode, std::uint8_t mode, Lanes lanes, Operand destination, Operand source0,
                 Operand source1, Operand selector, std::uint64_t scalarBits);
void issueCopy(Operand destination, Operand source, Rows rows);
/// As issueCopy, for lengths that were given in blocks.
void issueBlockCopy(Operand destination, Operand source, Rows rows);
void issuePaddedCopy(Operand destination, Operand source, Rows rows, Padding padding);
std::uint64_t loadScalar(Operand source, std::uint32_t bytes);
void storeScalar(Operand destination, std::uint32_t bytes, std::uint64_t bits);
/// Tells that the buffer is reached through operator(), which the vendor's compiler orders as it does GetValue.
void noteIndexed(LocalBuffer buffer);
std::uint64_t castScalar(std::uint64_t bits, Element from, Element to, CastMode mode);
void loadTilingData(void *destination, const void *source, std::size_t bytes);

/// For the whole tensor that the address lies in.
void setBypassesL2(const void *address, bool bypasses);

void setVectorMask(std::uint64_t high, std::uint64_t low);
/// While on, the mask is a count of elements.
void setMaskCounts(bool counts);
void setDeqScale(float scale);
void setPadValue(std::uint64_t bits);
void setAtomic(Atomic atomic, Element type);
void setAtomicType(Element type);
LocalBuffer registerOf(Register which);
/// Ends the kernel with this sentence.
void refuseCall(const char *reason);

void openPipe(void *pipe);
void closePipe(void *pipe);
void *currentPipe();
/// These two return a handle, which is never 0.
std::int32_t createBuffers(std::int32_t pool, QueueKind kind, std::uint32_t buffers, std::uint64_t bytes);
std::int32_t createPool(std::int32_t parent, Space space, std::uint64_t bytes, std::int32_t sharesWith);
void resetPool(std::int32_t pool);
LocalBuffer remainingMemory(Space space);
/// For tensors that the kernel places itself.
LocalBuffer memoryAt(Space space, std::uint32_t offset, std::uint32_t bytes);
Space spaceOfBuffer(LocalBuffer buffer);
LocalBuffer firstBuffer(std::int32_t queue);
LocalBuffer allocateBuffer(std::int32_t queue);
void enqueueBuffer(std::int32_t queue, LocalBuffer buffer);
LocalBuffer dequeueBuffer(std::int32_t queue);
void enqueueBetween(std::int32_t queue, LocalBuffer buffer, Pipe filler, Pipe user);
void freeBufferOf(std::int32_t queue, LocalBuffer buffer);
std::int32_t queuedBuffers(std::int32_t queue);
std::int32_t idleBuffers(std::int32_t queue);

std::int32_t nextEventId(Pipe from, Pipe to, bool reserve);
void releaseEventId(Pipe from, Pipe to, std::int32_t id);
void setFlag(Pipe from, Pipe to, std::int32_t id);
void waitFlag(Pipe from, Pipe to, std::int32_t id);
void pipeBarrier(Pipe pipe);
/// A flag that the library or the hardware sets and waits for.
void orderPipes(Pipe from, Pipe to);

/// 0 cores means all.
void syncCores(bool areVectorCoresOnly, std::int32_t cores);
void setCrossCoreFlag(std::uint8_t mode, Pipe pipe, std::uint16_t flag);
void waitCrossCoreFlag(std::uint16_t flag);
void setBlockEvent(std::int32_t block, std::int32_t event);
void waitBlockEvent(std::int32_t block, std::int32_t event);
/// Null for the whole cache.
void flushScalarCache(const void *address);

bool isTilingKey(std::uint64_t key);
std::uint64_t tilingKey();
std::int64_t instructionsIssued();
std::uint8_t *systemWorkspace();
std::uint8_t *userWorkspace();

void print(const char *format, const Argument *arguments, std::size_t count);
void failAssertion(const char *expression, const char *file, int line, const char *format,
                   const Argument *arguments, std::size_t count);
void dumpTensor(Operand tensor, std::uint32_t label, std::uint32_t count, const std::uint32_t *shape,
                std::uint32_t rank);

// Only the kernels that earlier releases built, and that their runs keep, call these.
void resetPipe();
std::int32_t createQueue(bool inUnifiedBuffer, std::uint32_t buffers, std::uint64_t bytes);
void setQueuePipes(std::int32_t queue, Pipe filler, Pipe user);
void freeBuffer(LocalBuffer buffer);
void syncAllCores();

} // namespace oplab::sim

#pragma GCC visibility pop
