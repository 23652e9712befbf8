"""References for the public operators that README.md lists. Oplab casts each result to the output's type."""

import numpy as np


def wide(tensor):
    return tensor["value"].astype(np.float64)


def add(x, y):
    return [x["value"] + y["value"]]


def sub(x, y):
    return [x["value"] - y["value"]]


def leaky_relu(x, negative_slope=0.0):
    return [np.where(wide(x) < 0, wide(x) * negative_slope, wide(x))]


def mse_loss_grad(predict, label, dout, reduction="mean"):
    scale = 2 / predict["value"].size if reduction == "mean" else 2
    return [(wide(predict) - wide(label)) * scale * wide(dout)]


def addcmul(input_data, x1, x2, value):
    return [wide(input_data) + wide(x1) * wide(x2) * wide(value)]


def greater_equal(x1, x2):
    return [x1["value"] >= x2["value"]]
