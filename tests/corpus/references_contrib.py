"""References and fuzz functions for the public operators that have a host and a kernel of their own.

Oplab casts each result to the output's type.
"""

import numpy as np


def wide(tensor):
    return tensor["value"].astype(np.float64)


def integral(function, end):
    """Integrates from 0 to each element of `end`, by Gauss-Legendre quadrature."""
    nodes, weights = np.polynomial.legendre.leggauss(128)
    return sum(weight * function(end * (node + 1) / 2) for node, weight in zip(nodes, weights)) * end / 2


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


# Element by element


def add_n(srcList0, srcList1):
    return [wide(srcList0) + wide(srcList1)]


def add(x, y):
    return [wide(x) + wide(y)]


def add_two(x):
    return [wide(x) + 2]


def axpy(x, y):
    return [wide(x) + 55 * wide(y)]


def less_equal(x1, x2):
    return [wide(x1) <= wide(x2)]


def clip_by_value(x, clip_value_min, clip_value_max):
    return [np.clip(wide(x), wide(clip_value_min), wide(clip_value_max))]


def lerp(start, end, weight):
    return [(1 - wide(weight)) * wide(start) + wide(weight) * wide(end)]


def xlogy(x1, x2):
    return [wide(x1) * np.log(np.where(wide(x1) == 0, 1, wide(x2)))]


def fast_gelu(x):
    return [wide(x) * sigmoid(1.702 * wide(x))]


def fast_gelu_grad(dy, x):
    scaled = 1.702 * wide(x)
    return [wide(dy) * sigmoid(scaled) * (1 + scaled * sigmoid(-scaled))]


def dawsn(x):
    """Dawson's integral, of exp(t^2 - x^2) from 0 to x."""
    end = wide(x)
    return [integral(lambda t: np.exp(t * t - end * end), end)]


def spence(x):
    """The integral of ln(t) / (1 - t) from 1 to x. It is taken over u = ln(t), where it has no singularity."""
    end = np.log(np.maximum(wide(x), 1e-20))
    return [integral(lambda u: np.divide(u, np.expm1(-u), out=-np.ones_like(u), where=u != 0), end)]


# Reductions and normalisation


def cumsum(x, axis, exclusive=False, reverse=False):
    along = axis["value"].item()
    sums = np.flip(np.flip(wide(x), along).cumsum(along), along) if reverse else wide(x).cumsum(along)
    return [sums - wide(x) if exclusive else sums]


def sum_in_first(x, z):
    """Only z[0] is defined. The rest comes from unwritten memory, which the simulator fills with NaN."""
    result = np.full(z["shape"], np.nan)
    result[0] = wide(x).sum()
    return [result]


def row_sum(x):
    return [wide(x).sum(axis=1)]


def reduce_sum(x, axes, keep_dims=False):
    return [np.atleast_1d(wide(x).sum(axis=tuple(axes["value"]), keepdims=keep_dims))]


def lp_norm(x, p=2.0):
    return [np.atleast_1d(np.linalg.norm(wide(x).ravel(), p))]


def mse_loss(predict, label, reduction="mean"):
    squares = (wide(predict) - wide(label)) ** 2
    return [np.atleast_1d({"mean": squares.mean(), "sum": squares.sum(), "none": squares}[reduction])]


def histogram(x, bins=100, min=0.0, max=0.0):
    """Equal bins, of which the last includes its upper edge. Limits of 0 and 0 stand for the data's own."""
    values = wide(x).ravel()
    low, high = (values.min(), values.max()) if min == max == 0 else (min, max)
    inside = values[(values >= low) & (values <= high)]
    places = np.minimum((inside - low) * bins // (high - low), bins - 1)
    return [np.bincount(places.astype(np.int64), minlength=bins)]


def instance_norm(x, gamma, beta, data_format="NHWC", epsilon=0.0):
    values = wide(x)
    space = tuple(range(1, values.ndim - 1) if data_format.endswith("C") else range(2, values.ndim))
    mean, variance = values.mean(space, keepdims=True), values.var(space, keepdims=True)
    return [(values - mean) / np.sqrt(variance + epsilon) * wide(gamma) + wide(beta), mean, variance]


def layer_norm(x, gamma, beta, epsilon=1e-5):
    mean, variance = wide(x).mean(-1, keepdims=True), wide(x).var(-1, keepdims=True)
    return [(wide(x) - mean) / np.sqrt(variance + epsilon) * wide(gamma) + wide(beta)]


def softmax_top_k(x, k=4):
    shares = np.exp(wide(x)) / np.exp(wide(x)).sum(-1, keepdims=True)
    best = np.argsort(-shares, kind="stable")[:, :k]
    return [np.take_along_axis(shares, best, -1), best]


def three_nn(xyz1, xyz2):
    """For each point of xyz1, the squared distances to its three nearest in xyz2, and their indices."""
    squares = ((wide(xyz1)[:, :, None] - wide(xyz2)[:, None]) ** 2).sum(-1)
    nearest = np.argsort(squares, kind="stable")[..., :3]
    return [np.take_along_axis(squares, nearest, -1), nearest]


# Moving data


def scatter_sub(var, indices, updates):
    result = wide(var)
    np.subtract.at(result, indices["value"], wide(updates))
    return [result]


def scatter_max(var, indices, updates):
    result = wide(var)
    np.maximum.at(result, indices["value"], wide(updates))
    return [result]


def as_strided(x, size, stride, storage_offset):
    places = np.tensordot(stride["value"], np.indices(size["value"]), 1)
    return [wide(x).ravel()[storage_offset["value"].item() + places]]


def depth_to_space(x, y, block_size, mode, data_format):
    """Each output pixel takes, from the input pixel that it lies in, the channels for its place in the block."""
    last = data_format == "NHWC"
    source = wide(x) if last else np.moveaxis(wide(x), 1, -1)
    depth = source.shape[-1] // block_size**2
    row, column, channel = np.indices(y["shape"][1:] if last else [*y["shape"][2:], depth])
    place = row % block_size * block_size + column % block_size
    channels = place * depth + channel if mode == "DCR" else channel * block_size**2 + place
    result = source[:, row // block_size, column // block_size, channels]
    return [result if last else np.moveaxis(result, -1, 1)]


def tril(x, diagonal=0):
    return [np.tril(wide(x), diagonal)]


def broadcast(x, y):
    return [np.broadcast_to(wide(x), y["shape"])]


# Products


def cross(x1, x2, dim=None):
    """Without a dimension in range, the first of size 3 is meant."""
    a, b = np.broadcast_arrays(wide(x1), wide(x2))
    return [np.cross(a, b, axis=a.shape.index(3) if dim is None or dim < -a.ndim else dim)]


def matmul(a, b):
    return [wide(a) @ wide(b)]


def matmul_bias(a, b, bias):
    return [wide(a) @ wide(b) + wide(bias)]


# Fuzz functions


def whole_numbers(**shapes):
    """Inputs from -9 to 9, whose sums are exact even in a narrow type, so that a case can ask for equality."""
    return {"input_desc": {name: {"value": np.random.randint(-9, 10, shape)} for name, shape in shapes.items()}}


def axpy_data():
    return whole_numbers(x=[37, 1001], y=[37, 1001])


def row_sum_data():
    return whole_numbers(x=[13, 123])


def short_row_sum_data():
    return whole_numbers(x=[50, 17])


def matmul_data():
    return whole_numbers(a=[768, 128], b=[128, 1280])
