"""The cube as 54 stickers: its 18 face turns, its 48 symmetries, and what the network is shown of it."""

from itertools import permutations, product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Integers: TypeAlias = NDArray[np.int64]

# In the order U R F D L B: the outward normal, then the directions of a face's rows and columns.
FACES = np.array([
    [(0, 1, 0), (0, 0, 1), (1, 0, 0)],
    [(1, 0, 0), (0, -1, 0), (0, 0, -1)],
    [(0, 0, 1), (0, -1, 0), (1, 0, 0)],
    [(0, -1, 0), (0, 0, -1), (1, 0, 0)],
    [(-1, 0, 0), (0, -1, 0), (0, 0, 1)],
    [(0, 0, -1), (0, -1, 0), (-1, 0, 0)],
])
NORMALS = FACES[:, 0].repeat(9, axis=0)
CUBIES = np.array([n + row * down + column * right
                   for n, down, right in FACES for row in (-1, 0, 1) for column in (-1, 0, 1)])
SOLVED = np.arange(54) // 9


def sources(matrix: Integers, moving: NDArray[np.bool_]) -> Integers:
    """For each place, the sticker that arrives there when `matrix` maps the moving ones."""
    points = CUBIES + NORMALS
    moved = np.where(moving[:, None], points @ matrix.T, points)
    return np.array((points[:, None] == moved).all(-1).argmax(1))


def face_turns() -> Integers:
    turns = []
    for normal in FACES[:, 0]:
        clockwise = np.outer(normal, normal) + np.cross(normal, np.eye(3, dtype=np.int64))
        turns += [sources(np.linalg.matrix_power(clockwise, n), CUBIES @ normal == 1) for n in (1, 2, 3)]
    return np.array(turns)


def partner(sticker: int) -> int:
    """The other sticker of an edge, or the next one round a corner."""
    same_cubie = (CUBIES == CUBIES[sticker]).all(1) & (np.arange(54) != sticker)
    return int(np.flatnonzero(same_cubie & (np.cross(NORMALS[sticker], NORMALS) @ CUBIES[sticker] >= 0))[0])


TURNS = face_turns()
REFLECTIONS = [sources(np.diag(signs), np.full(54, True)) for signs in product((1, -1), repeat=3)]
AXIS_ORDERS = [sources(np.eye(3, dtype=np.int64)[list(axes)], np.full(54, True)) for axes in permutations(range(3))]
SYMMETRIES = np.array([reflection[order] for reflection in REFLECTIONS for order in AXIS_ORDERS])

# A token is a sticker's colour with its partner's. It tells which piece lies there, and which way round.
CORNER_STICKERS, EDGE_STICKERS = (np.flatnonzero(np.abs(CUBIES).sum(1) == n) for n in (3, 2))
STICKERS = np.concatenate([CORNER_STICKERS, EDGE_STICKERS])
PARTNERS = np.array([partner(sticker) for sticker in STICKERS])
TOKENS = np.array([6 * a + b for a in range(6) for b in range(6) if a % 3 != b % 3])
ONE_PER_PIECE = np.sort(np.unique(CUBIES[STICKERS], axis=0, return_index=True)[1])

# A feature is on when two entries of a cube's 48 tokens followed by TOKENS are equal. Some say which piece is in
# a place. The others say that a corner and an edge belong side by side, which would take a layer to learn.
FEATURES = np.array([*product(ONE_PER_PIECE, range(48, 72)), *product(range(24), range(24, 48))])


def features(cubes: Integers) -> NDArray[np.bool_]:
    entries = np.hstack([6 * cubes[:, STICKERS] + cubes[:, PARTNERS], np.tile(TOKENS, (len(cubes), 1))])
    return np.array(entries[:, FEATURES[:, 0]] == entries[:, FEATURES[:, 1]])


def mirrored(cubes: Integers, symmetry: Integers) -> Integers:
    """The cubes turned or reflected as a whole, and recoloured to suit their centres."""
    return np.argsort(SOLVED[symmetry[4::9]])[cubes[:, symmetry]]


def feature_symmetries() -> Integers:
    """For each symmetry, what becomes of each feature: found by seeing which are on in the same cubes."""
    random = np.random.default_rng(0)
    cubes = np.tile(SOLVED, (1000, 1))
    for _ in range(60):
        cubes = np.take_along_axis(cubes, TURNS[random.integers(18, size=len(cubes))], 1)
    marks = random.integers(2**40, size=len(cubes))
    orders = [(marks @ features(mirrored(cubes, s))).argsort() for s in SYMMETRIES]
    return np.array([order[orders[0].argsort()] for order in orders])


def turn_symmetries() -> Integers:
    """For each symmetry, what becomes of each face turn."""
    turned = SOLVED[TURNS]
    return np.array([(mirrored(turned, s)[:, None] == turned).all(-1).argmax(1) for s in SYMMETRIES])


def symmetry_products() -> Integers:
    """At [g, h], the symmetry that does h and then g."""
    return np.array([(SYMMETRIES[:, g][:, None] == SYMMETRIES).all(-1).argmax(1) for g in SYMMETRIES])
