#pragma once

#include <QStringList>

namespace oplab {

/// A format's index is its code in the graph engine. UNDEFINED, which has none, comes last.
inline const QStringList &formatNames()
{
    static const QStringList names =
        QStringLiteral(
            "NCHW NHWC ND NC1HWC0 FRACTAL_Z NC1C0HWPAD NHWC1C0 FSR_NCHW FRACTAL_DECONV C1HWNC0 "
            "FRACTAL_DECONV_TRANSPOSE FRACTAL_DECONV_SP_STRIDE_TRANS NC1HWC0_C04 FRACTAL_Z_C04 CHWN "
            "FRACTAL_DECONV_SP_STRIDE8_TRANS HWCN NC1KHKWHWC0 BN_WEIGHT FILTER_HWCK HASHTABLE_LOOKUP_LOOKUPS "
            "HASHTABLE_LOOKUP_KEYS HASHTABLE_LOOKUP_VALUE HASHTABLE_LOOKUP_OUTPUT HASHTABLE_LOOKUP_HITS C1HWNCoC0 "
            "MD NDHWC FRACTAL_ZZ FRACTAL_NZ NCDHW DHWCN NDC1HWC0 FRACTAL_Z_3D CN NC DHWNC FRACTAL_Z_3D_TRANSPOSE "
            "FRACTAL_ZN_LSTM FRACTAL_Z_G RESERVED ALL NULL UNDEFINED")
            .split(u' ');
    return names;
}

inline int formatCode(const QString &name)
{
    return static_cast<int>(formatNames().indexOf(name));
}

} // namespace oplab
