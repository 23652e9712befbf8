"""References for the kernels that are launched directly."""

import numpy as np


def add(x, y):
    return x["value"] + y["value"]


def absolute(x, y):
    return np.abs(x["value"][: y["shape"][0]])


def minimum_of_fours(x, sync):
    """The first of each four holds their minimum, and the rest is cleared."""
    result = np.zeros_like(x["value"])
    result[:64:4] = x["value"][:64].reshape(-1, 4).min(axis=1)
    return result


def add_then_subtract(x, y):
    half = len(x["value"]) // 2
    return np.concatenate([(x["value"] + y["value"])[:half], (x["value"] - y["value"])[half:]])


def product(a, b):
    return a["value"].astype(np.float64) @ b["value"].astype(np.float64)


def product_with_leaky_relu(a, b, bias):
    values = product(a, b) + bias["value"]
    return np.where(values >= 0, values, values * 0.001)


def grouped_product_with_gelu(x, weight, groups, scale, token_scale):
    """Each group's weight is stored in strips of 32 columns."""
    results = []
    ends = np.cumsum(groups["value"])
    for group, (first, end) in enumerate(zip([0, *ends], ends)):
        plain = np.concatenate(list(weight["value"][group]), axis=1).astype(np.float64)
        results.append(
            x["value"][first:end] @ plain * scale["value"][group] * token_scale["value"][first:end, None]
        )
    values = np.concatenate(results)
    return values / (1 + np.exp(-1.702 * values))


def copy(x):
    return x["value"]
