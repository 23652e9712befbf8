// The Matmul library.
#pragma once

#include "../kernel_operator.h"
#include "../oplab/ascendc/matmul_calls.h"
#include "../oplab/ascendc/matmul_config.h"

namespace AscendC {

template <class A, class B, class C, class Bias = C, const auto &config = CFG_NORM,
          class Callbacks = MatmulCallBackFunc<>>
class MatmulImpl
{
    static_assert(std::is_same_v<Callbacks, MatmulCallBackFunc<>>, "the simulator's Matmul takes no callbacks");

    using Result = typename C::T;

public:
    using AType = A;
    using BType = B;
    using CType = C;
    using BiasType = Bias;

    OPLAB_API void Init(const TCubeTiling *tiling, TPipe * = nullptr)
    {
        OPLAB_MARK("cube");
        m_state.tiling = *tiling;
        SetSingleShape(tiling->singleCoreM, tiling->singleCoreN, tiling->singleCoreK);
    }

    OPLAB_API void SetOrgShape(int m, int n, int k) { SetOrgShape(m, n, k, k); }

    OPLAB_API void SetOrgShape(int m, int n, int ka, int kb, int kc = 0)
    {
        m_state.tiling.M = m;
        m_state.tiling.N = n;
        m_state.tiling.Ka = ka;
        m_state.tiling.Kb = kb;
        m_state.orgKc = kc;
    }

    OPLAB_API void SetSingleShape(int m, int n, int k) { SetTail(m, n, k); }

    /// -1 keeps a size.
    OPLAB_API void SetTail(int m = -1, int n = -1, int k = -1)
    {
        m_state.m = m != -1 ? m : m_state.m;
        m_state.n = n != -1 ? n : m_state.n;
        m_state.k = k != -1 ? k : m_state.k;
        restart();
    }

    template <template <typename> class Tensor>
    OPLAB_API void SetTensorA(const Tensor<typename A::T> &a, bool isTransposed = false)
    {
        m_state.a = operandOf<A>(a, isTransposed);
        restart();
    }

    template <template <typename> class Tensor>
    OPLAB_API void SetTensorB(const Tensor<typename B::T> &b, bool isTransposed = false)
    {
        m_state.b = operandOf<B>(b, isTransposed);
        restart();
    }

    template <template <typename> class Tensor>
    OPLAB_API void SetBias(const Tensor<typename Bias::T> &bias)
    {
        m_state.bias = bias.operand();
        restart();
    }

    OPLAB_API void DisableBias() { m_state.bias = {}; }
    OPLAB_API void ClearBias() { DisableBias(); }

    OPLAB_API void SetQuantScalar(std::uint64_t scale)
    {
        static_assert(std::is_same_v<Result, half>, "the simulator's Matmul scales to half only");
        m_state.scale = oplab::sim::fromBits<float>(scale & 0xFFFFE000);
    }

    OPLAB_API void SetHF32(bool isOn = false, std::int32_t transMode = 0)
    {
        SetHF32Mode(isOn);
        SetHF32TransMode(transMode == 1);
    }

    template <bool sync = true>
    OPLAB_API bool Iterate(bool enPartialSum = false)
    {
        return oplab::sim::iterateMatmul(m_state, enPartialSum, sync);
    }

    template <bool sync = true, template <typename> class Tensor>
    OPLAB_API void GetTensorC(const Tensor<Result> &c, std::uint8_t enAtomic = 0, bool enSequentialWrite = false)
    {
        oplab::sim::takeMatmulTile(
            m_state, {operandOf<C>(c, false), static_cast<oplab::sim::Atomic>(enAtomic), enSequentialWrite});
    }

    template <bool sync = true, template <typename> class Tensor>
    OPLAB_API void IterateAll(const Tensor<Result> &c, std::uint8_t enAtomic = 0, bool enSequentialWrite = false,
                              bool /*waitIterateAll*/ = false)
    {
        oplab::sim::iterateWholeMatmul(
            m_state, {operandOf<C>(c, false), static_cast<oplab::sim::Atomic>(enAtomic), enSequentialWrite}, sync);
    }

    OPLAB_API void WaitIterateAll() { oplab::sim::waitForMatmul(m_state); }
    OPLAB_API void End() { WaitIterateAll(); }

    OPLAB_API void SetSubBlockIdx(std::uint8_t index) { m_subBlock = index; }
    OPLAB_API std::uint8_t GetSubBlockIdx() const { return m_subBlock; }

    // The simulator stages operands and results in memory of its own.
    OPLAB_API void SetLocalWorkspace(const LocalTensor<std::uint8_t> &) {}
    template <typename T>
    OPLAB_API void SetWorkspace(const T *, int)
    {}
    template <typename T>
    OPLAB_API void SetWorkspace(const GlobalTensor<T> &)
    {}

private:
    template <class Type, typename Tensor>
    static OPLAB_API oplab::sim::MatmulOperand operandOf(const Tensor &tensor, bool isTransposed)
    {
        return {tensor.operand(), Type::format == CubeFormat::NZ, isTransposed,
                Type::format == CubeFormat::ND_ALIGN};
    }

    OPLAB_API void restart()
    {
        m_state.tilesBegun = m_state.tilesTaken = 0;
        m_state.isAheadOfTaking = false;
    }

    oplab::sim::MatmulState m_state;
    std::uint8_t m_subBlock = 0;
};

template <class A, class B, class C, class Bias = C, const auto &config = CFG_NORM,
          class Callbacks = MatmulCallBackFunc<>>
using Matmul = MatmulImpl<A, B, C, Bias, config, Callbacks>;

} // namespace AscendC

namespace matmul = AscendC;

namespace oplab::sim {

OPLAB_API void initMatmuls() {}

/// An object that is given no tiling gets one later, from its own Init.
template <typename Object, typename... Rest>
OPLAB_API void initMatmuls(Object &object, const TCubeTiling *tiling, Rest &&...rest)
{
    if (tiling != nullptr)
        object.Init(tiling);
    initMatmuls(rest...);
}

template <typename Object>
OPLAB_API void initMatmuls(Object &)
{}

} // namespace oplab::sim

#ifdef ASCENDC_CUBE_ONLY
#define REGIST_MATMUL_OBJ(pipe, workspace, ...) \
    if (ASCEND_IS_AIV) \
        return; \
    ::oplab::sim::initMatmuls(__VA_ARGS__)
#else
// From here on the cube core only serves its vector cores.
#define REGIST_MATMUL_OBJ(pipe, workspace, ...) \
    OPLAB_MARK("vector"); \
    OPLAB_MARK("cube"); \
    if (ASCEND_IS_AIC) \
        return; \
    ::oplab::sim::initMatmuls(__VA_ARGS__)
#endif
