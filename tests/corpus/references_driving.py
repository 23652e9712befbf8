"""References and input generators for DrivingSDK's operators and for MatmulLeakyreluCustom.

Tensors are laid out as the operator gets them, which is often a transpose of what its Python wrapper takes.
"""

import numpy as np


def wide(tensor):
    return tensor["value"].astype(np.float64)


def leaky(values, slope):
    return np.where(values < 0, values * slope, values)


def given(values):
    return {"shape": values.shape, "value": values}


def add_relu(x, y):
    return [np.maximum(wide(x) + wide(y), 0)]


def fused_bias_leaky_relu(x, bias, negative_slope, scale):
    return [leaky(wide(x) + wide(bias), negative_slope) * scale]


def hypot(x, y):
    return [np.hypot(wide(x), wide(y))]


def matmul_leaky_relu(a, b, bias):
    return [leaky(wide(a) @ wide(b) + wide(bias), 0.001)]


def group_points(points, indices):
    """Points are [batch, point, channel]. The result has one row for each index."""
    return [np.concatenate([cloud[chosen.ravel()] for cloud, chosen in zip(wide(points), indices["value"])])]


def max_pool2d(x_trans):
    """A 3 by 3 window with stride 2 and padding 1, over [batch, height, width, channel]."""
    padded = np.pad(wide(x_trans), [(0, 0), (1, 1), (1, 1), (0, 0)], constant_values=-np.inf)
    windows = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), axis=(1, 2))
    return [windows[:, ::2, ::2].max(axis=(-2, -1))]


def bev_pool(feat, geom_feat, b, d, h, w, c):
    """Sums the features that fall in each cell. The intervals only say again which rows share a cell."""
    row, column, depth, batch = geom_feat["value"].T
    grid = np.zeros((b, d, h, w, c))
    np.add.at(grid, (batch, depth, row, column), wide(feat))
    return [grid]


def draw_cells(count, b, d, h, w):
    cells, lengths = np.unique(np.random.randint(0, [h, w, d, b], (count, 4)), axis=0, return_counts=True)
    return {
        "input_desc": {
            "geom_feat": given(np.repeat(cells, lengths, axis=0)),
            "interval_lengths": given(lengths),
            "interval_starts": given(np.cumsum(lengths) - lengths),
        }
    }


def fuzz_sparse_cells():
    return draw_cells(33, b=3, d=2, h=15, w=13)


def fuzz_crowded_cells():
    return draw_cells(1501, b=2, d=3, h=7, w=11)


def fuzz_even_cells():
    return draw_cells(776, b=1, d=5, h=32, w=24)


def furthest_point_sampling(point_xyz, nearest_temp, num_points):
    """Starts at point 0, then takes the first of the points that are furthest from all those taken."""
    taken = np.zeros((len(point_xyz["value"]), num_points), np.int32)
    for cloud, nearest, order in zip(wide(point_xyz), wide(nearest_temp), taken):
        for step in range(1, num_points):
            np.minimum(nearest, np.square(cloud.T - cloud[:, order[step - 1]]).sum(axis=1), out=nearest)
            order[step] = nearest.argmax()
    return [taken]


def draw_clouds(reach):
    """Whole coordinates keep every squared distance exact, so rounding cannot change which point is taken."""
    return [
        {
            "input_desc": {
                "point_xyz": given(np.random.randint(-reach, reach + 1, (batch, 3, count))),
                "nearest_temp": {"shape": [batch, count]},
            },
            "output_desc": {"index": {"shape": [batch, taken]}},
            "attr": {"num_points": {"value": taken}},
        }
        for batch, count, taken in [(49, 203, 30), (5, 719, 580), (3, 13001, 20)]
    ]


def fuzz_clouds():
    return draw_clouds(256)  # bfloat16 holds every whole number up to 256.


def fuzz_half_clouds():
    return draw_clouds(13)  # 3 * 26 ** 2 is under 2048, where float16 starts to skip whole numbers.


def graph_softmax(src, index):
    """A softmax, column by column, over the edges that share a node."""
    edges = wide(src)
    result = np.empty_like(edges)
    for node in np.unique(index["value"]):
        members = index["value"] == node
        result[members] = np.exp(edges[members] - np.logaddexp.reduce(edges[members], axis=0))
    return [result]


def assign_score_withk(points, centers, scores, knn_idx):
    """Points and centres are [batch, feature, point, weight]. A group's centre is its first neighbour."""
    return [
        np.stack(
            [
                np.einsum("fpkw,pkw->fpk", point[:, groups] - center[:, groups[:, :1]], score)
                for point, center, score, groups in zip(wide(points), wide(centers), wide(scores), knn_idx["value"])
            ]
        )
    ]


def squared_distances(sources, centers):
    """From [batch, 3, source] and [batch, centre, 3] to [batch, centre, source]."""
    return np.square(centers[..., None] - sources[:, None]).sum(axis=2)


def knn(xyz, center_xyz, k):
    distances = squared_distances(wide(xyz), wide(center_xyz))
    nearest = distances.argsort(axis=-1, kind="stable")[..., :k]
    return [np.take_along_axis(distances, nearest, axis=-1), nearest]


def draw_neighbours(batch, source_count, center_count, k):
    """Distances are exact in float32 and none of the nearest tie, so there is only one right answer."""
    while True:
        sources = np.random.randint(-1000, 1001, (batch, 3, source_count))
        centers = np.random.randint(-1000, 1001, (batch, center_count, 3))
        if np.diff(np.sort(squared_distances(sources, centers))[..., : k + 1]).all():
            return {"input_desc": {"xyz": given(sources), "center_xyz": given(centers)}}


def fuzz_few_neighbours():
    return draw_neighbours(3, 1024, 65, k=3)


def fuzz_many_neighbours():
    return draw_neighbours(2, 500, 35, k=32)


def fuzz_even_neighbours():
    return draw_neighbours(2, 200, 64, k=8)


def depth_inside(boxes, points):
    """How far inside each box each point is, as [point, box]. A box is a column: centre, size, turn about z."""
    shift = points[:, :, None] - boxes[:3]
    flat = (shift[:, 0] + 1j * shift[:, 1]) * np.exp(-1j * boxes[6])
    return (boxes[3:6] / 2 - np.abs(np.stack([flat.real, flat.imag, shift[:, 2]], axis=1))).min(axis=1)


def points_in_box(boxes, pts):
    """The first box that holds each point, or -1."""
    inside = depth_inside(wide(boxes)[0], wide(pts)[0]) >= 0
    return [np.where(inside.any(axis=1), inside.argmax(axis=1), -1)[None]]


def draw_boxes(box_count, point_count, reach):
    """No point is so near a face that rounding could put it on the other side."""
    boxes = np.random.uniform([-reach] * 3 + [1] * 3 + [-np.pi], [reach] * 3 + [5] * 3 + [np.pi], (box_count, 7)).T
    points = np.random.uniform(-reach, reach, (2 * point_count, 3))
    points = points[np.abs(depth_inside(boxes, points)).min(axis=1) > 1e-3][:point_count]
    return {"input_desc": {"boxes": given(boxes[None]), "pts": given(points[None])}}


def fuzz_few_boxes():
    return draw_boxes(13, 100, reach=4)


def fuzz_many_boxes():
    return draw_boxes(200, 1500, reach=9)


def deformable_conv2d(x, weight, offset, stride, padding, dilation, groups, modulated, mask=None):
    """Inputs have their channels last, and offsets are a (down, right) pair for each tap.

    The result is [batch, row, channel, column], and the samples are [batch, row, group, column, tap, channel].
    """
    images, filters = wide(x), wide(weight)
    batch, rows, columns, _ = offset["value"].shape
    _, tall, broad, depth = filters.shape
    shifts = wide(offset).reshape(batch, rows, columns, tall, broad, 2)
    row, column, tap_row, tap_column = np.indices((rows, columns, tall, broad))
    down = row * stride[0] - padding[0] + tap_row * dilation[0] + shifts[..., 0]
    right = column * stride[1] - padding[1] + tap_column * dilation[1] + shifts[..., 1]

    def tent(position, size):
        return np.maximum(0, 1 - np.abs(position.reshape(batch, -1, 1) - np.arange(size)))

    # Bilinear interpolation, with zeros outside, weighs every pixel by a tent along each axis.
    samples = np.einsum("nsh,nsw,nhwc->nsc", tent(down, images.shape[1]), tent(right, images.shape[2]), images)
    if modulated:
        samples *= wide(mask).reshape(batch, -1, 1)
    samples = samples.reshape(batch, rows, columns, tall * broad, groups, depth).transpose(0, 1, 4, 2, 3, 5)
    result = np.einsum("nrgwtc,gotc->nrgow", samples, filters.reshape(groups, -1, tall * broad, depth))
    return [result.reshape(batch, rows, -1, columns), samples]
