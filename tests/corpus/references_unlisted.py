"""References for the operators that were tried after the first sixty."""

import math

import numpy as np


def addcdiv(x, y, z, value):
    return x["value"] + y["value"].astype(float) / z["value"] * value


def ball_query(xyz, center_xyz, min_radius, max_radius, sample_num):
    offsets = center_xyz["value"][:, :, None].astype(float) - xyz["value"][:, None]
    distances = np.linalg.norm(offsets, axis=-1)
    inside = (distances == 0) | ((distances >= min_radius) & (distances < max_radius))
    result = np.zeros((*inside.shape[:2], sample_num), np.int32)
    for center in np.ndindex(inside.shape[:2]):
        if (found := np.flatnonzero(inside[center])[:sample_num]).size:
            result[center] = found[0]
            result[center][: found.size] = found
    return result


def eye(y):
    return np.broadcast_to(np.eye(*y["shape"][-2:]), y["shape"])


def gelu(x):
    values = x["value"].astype(float)
    return values / 2 * (1 + np.vectorize(math.erf)(values / math.sqrt(2)))


def global_average(x):
    return x["value"].mean(tuple(range(2, len(x["shape"]))), float, keepdims=True)


def pre_layer_norm(x, y, gamma, beta, epsilon):
    total = x["value"].astype(float) + y["value"]
    centred = total - total.mean(-1, keepdims=True)
    return centred / np.sqrt(total.var(-1, keepdims=True) + epsilon) * gamma["value"] + beta["value"]


def triu(x, diagonal):
    return np.triu(x["value"], diagonal)


def products(projection_mat, pts_extend):
    return projection_mat["value"] * pts_extend["value"]


def matmul_leaky_relu(a, b, bias):
    product = a["value"].astype(float) @ b["value"].astype(float) + bias["value"]
    return np.where(product >= 0, product, product * 0.001)
