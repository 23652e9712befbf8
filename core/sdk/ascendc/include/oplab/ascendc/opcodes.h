// Every instruction of the stream. Runs keep compiled kernels that hold these numbers, so new ones go at the end.
#pragma once

#include <cstdint>

// clang-format off
#define OPLAB_OPCODES(X) \
    X(Add) X(Sub) X(Mul) X(Div) X(Max) X(Min) X(And) X(Or) \
    X(Adds) X(Muls) X(Maxs) X(Mins) X(ShiftLeft) X(ShiftRight) X(LeakyRelu) X(Axpy) \
    X(Abs) X(Exp) X(Ln) X(Sqrt) X(Rsqrt) X(Reciprocal) X(Relu) X(Not) \
    X(Duplicate) X(Cast) X(Compare) X(CompareScalar) X(Select) X(DataCopy) X(DataCopyPad) \
    X(GetValue) X(SetValue) X(PointerRead) X(PointerWrite) X(GetTilingData) X(DumpTensor) \
    X(AllocTensor) X(EnQue) X(DeQue) X(FreeTensor) X(SetFlag) X(WaitFlag) X(PipeBarrier) X(SyncAll) \
    X(InitBuffer) X(CrossCoreSetFlag) X(CrossCoreWaitFlag) X(IBSet) X(IBWait) X(DataCacheCleanAndInvalid) \
    X(Copy) X(AddRelu) X(SubRelu) X(AddReluCast) X(SubReluCast) X(MulCast) \
    X(FusedMulAdd) X(FusedMulAddRelu) X(MulAddDst) X(Xor) X(ClampMax) X(ClampMin) X(Power) X(Fmod) X(Swish) \
    X(Sin) X(Cos) X(Tan) X(Asin) X(Acos) X(Atan) X(Sinh) X(Cosh) X(Tanh) X(Asinh) X(Acosh) X(Atanh) \
    X(Erf) X(Erfc) X(Lgamma) X(Log) X(Log2) X(Log10) X(Floor) X(Ceil) X(Round) X(Trunc) X(Frac) X(Sign) \
    X(Sigmoid) X(Silu) X(Gelu) X(FasterGelu) X(CreateVecIndex) X(ArithProgression) \
    X(PairReduceSum) X(BlockReduceSum) X(BlockReduceMax) X(BlockReduceMin) \
    X(WholeReduceSum) X(WholeReduceMax) X(WholeReduceMin) X(ReduceSum) X(ReduceMax) X(ReduceMin) \
    X(Gather) X(Gatherb) X(Scatter) X(GatherMask) X(Brcb) X(Transpose) X(TransDataTo5HD) \
    X(Sort32) X(MrgSort) X(Sort) X(Extract) X(Broadcast) X(UnPad) X(GetCmpMask) X(SetCmpMask) \
    X(Sum) X(Mean) X(SoftMax) X(SimpleSoftMax) X(SoftmaxFlashV2) X(AscendDequant) \
    X(Fill) X(LoadData) X(LoadDataWithTranspose) X(Mmad) X(Fixpipe) X(Matmul)
// clang-format on

namespace oplab::sim {

#define OPLAB_ENUMERATOR(name) name,
enum class Opcode : std::uint8_t { OPLAB_OPCODES(OPLAB_ENUMERATOR) };
#undef OPLAB_ENUMERATOR

} // namespace oplab::sim
