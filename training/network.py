"""The network: a residual perceptron whose weights are shared between the cube's 48 symmetries.

Sharing makes every example teach its 47 mirror images too, which is why minutes of training are enough. It also
saves arithmetic: after a Hadamard transform over the 8 reflections, a layer's matrix falls into 8 small blocks.
Activations have the shape (reflection, axis order and unit, cube).
"""

import numpy as np
import torch
from torch import Tensor, nn

import geometry

REFLECTIONS, ORDERS = len(geometry.REFLECTIONS), len(geometry.AXIS_ORDERS)
SYMMETRIES = REFLECTIONS * ORDERS
WIDE, NARROW, BLOCKS = 16, 8, 4  # Units for each symmetry, and pairs of layers.
MEAN_DISTANCE, DISTANCE_SCALE = 12.0, 3.0
HADAMARD = torch.tensor([[(-1.0) ** (a & b).bit_count() for a in range(8)] for b in range(8)]) / 8**0.5


def transformed(x: Tensor) -> Tensor:
    """To the basis in which layers are blocks, or back."""
    return (HADAMARD @ x.flatten(1)).view(x.shape)


class SharedLayer(nn.Module):
    """One set of weights, which each symmetry applies to its own view of the inputs."""

    def __init__(self, views: Tensor, units: int, spread: float) -> None:
        super().__init__()
        self.views = views[:ORDERS].flatten()
        self.weight = nn.Parameter(torch.randn(units, int(views.max()) + 1) * spread)

    def blocks(self) -> Tensor:
        units = len(self.weight)
        rows = self.weight.gather(1, self.views.expand(units, -1)).view(units, ORDERS, REFLECTIONS, -1)
        return transformed(rows.permute(2, 1, 0, 3).flatten(1, 2)) * REFLECTIONS**0.5

    def forward(self, x: Tensor) -> Tensor:
        return torch.bmm(self.blocks(), x)


class Rectifier(nn.Module):
    """Leaves the basis of the blocks, adds a bias and drops what is negative."""

    def __init__(self, units: int) -> None:
        super().__init__()
        self.bias = nn.Parameter(torch.zeros(units, 1))

    def forward(self, x: Tensor) -> Tensor:
        return (transformed(x) + self.bias.repeat(ORDERS, 1)).relu_()


def hidden_layer(inputs: int, units: int, gain: float) -> SharedLayer:
    products = torch.from_numpy(geometry.symmetry_products())
    views = products.T.argsort(1).unsqueeze(2) * inputs + torch.arange(inputs)
    return SharedLayer(views.flatten(1), units, gain / (SYMMETRIES * inputs) ** 0.5)


class Network(nn.Module):
    """Sticker colours in; a logit for each face turn, and the length of the scramble, out."""

    def __init__(self) -> None:
        super().__init__()
        views = geometry.feature_symmetries()
        reflected = views[::ORDERS]
        slots = reflected[:, np.unique(reflected.min(0))].ravel()
        self.compared = torch.from_numpy(geometry.FEATURES[slots].T.copy())
        self.stem = SharedLayer(torch.from_numpy(views[:, slots]), WIDE, 0.1)
        self.inner = nn.ModuleList(hidden_layer(NARROW, WIDE, 1.0) for _ in range(BLOCKS - 1))
        self.outer = nn.ModuleList(hidden_layer(WIDE, NARROW, 0.4 if n else 1.4) for n in range(BLOCKS))
        self.rectifiers = nn.ModuleList(Rectifier(WIDE) for _ in range(BLOCKS))
        self.last_rectifier = Rectifier(NARROW)
        self.turn_views = torch.from_numpy(geometry.turn_symmetries())
        self.turns = nn.Parameter(torch.randn(18, NARROW) * 0.01)
        self.distance = nn.Parameter(torch.zeros(NARROW))
        self.offset = nn.Parameter(torch.zeros(1))

    def features(self, cubes: Tensor) -> Tensor:
        tokens = (6 * cubes[:, geometry.STICKERS] + cubes[:, geometry.PARTNERS]).T
        entries = torch.cat([tokens, torch.from_numpy(geometry.TOKENS).byte().unsqueeze(1).expand(-1, len(cubes))])
        left, right = (entries.index_select(0, rows) for rows in self.compared)
        return left.eq_(right).float().view(REFLECTIONS, -1, len(cubes))

    def head(self) -> tuple[Tensor, Tensor]:
        """The last matrix and bias: 18 logits, then the distance."""
        turns = self.turns[self.turn_views].transpose(1, 2).flatten(0, 1)
        distance = self.distance.repeat(SYMMETRIES).unsqueeze(1) * DISTANCE_SCALE / SYMMETRIES**0.5
        bias = torch.cat([torch.zeros(18), MEAN_DISTANCE + DISTANCE_SCALE * self.offset])
        return torch.cat([turns, distance], 1), bias

    def forward(self, cubes: Tensor) -> tuple[Tensor, Tensor]:
        x = self.outer[0](transformed(self.rectifiers[0](self.stem(transformed(self.features(cubes))))))
        for n, inner in enumerate(self.inner, 1):
            x = x + self.outer[n](transformed(self.rectifiers[n](inner(x))))
        matrix, bias = self.head()
        outputs = (matrix.T @ self.last_rectifier(x).flatten(0, 1)).T + bias
        return outputs[:, :18], outputs[:, 18]
