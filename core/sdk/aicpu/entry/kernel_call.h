// What oplab-sim-host and an AI CPU operator's library say to each other. The two may come from different
// compilers, so it is plain C.
#pragma once

#include <stddef.h>
#include <stdint.h>

extern "C" {

struct OplabAicpuTensor
{
    const char *name;
    int32_t type;
    int32_t format;
    /// After a call, an output's are those that the kernel left it with, and last until the next call.
    const int64_t *dims;
    size_t rank;
    void *data;
    uint64_t bytes;
};

struct OplabAicpuAttribute
{
    const char *name;
    /// As in case files, such as "list_int".
    const char *type;
    /// Of values, or of rows for a list of lists.
    size_t count;
    /// Booleans and data types too; rows lie end to end.
    const int64_t *integers;
    const size_t *rowLengths;
    const float *floats;
    const char *const *strings;
};

struct OplabAicpuCall
{
    const char *op;
    const OplabAicpuTensor *inputs;
    size_t inputCount;
    OplabAicpuTensor *outputs;
    size_t outputCount;
    const OplabAicpuAttribute *attributes;
    size_t attributeCount;
    /// For a block kernel, which is called once for each block: how many units of work there are. Otherwise 0.
    int64_t blockUnits;
};

/// The address of the operator's Compute, or null if it is not registered.
const void *oplabAicpuFind(const char *op);
/// Gives the first status that is not 0.
uint32_t oplabAicpuRun(const OplabAicpuCall *call);
void oplabAicpuSaveCoverage();
}
