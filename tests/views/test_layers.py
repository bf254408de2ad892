"""The layers and their order, on graphs whose best drawing is known."""

import random
from itertools import combinations

import pytest

from fightbook.views.trees.layers import arrange


def depths_and_crossings(edges):
    layers, hops = arrange(edges)
    depth = {node: at for at, layer in enumerate(layers) for _, node in layer}
    place = {node: along for layer in layers for along, node in layer}
    assert all(depth[target] == depth[source] + 1 for source, target in hops)
    assert all(layer == sorted(layer) for layer in layers)
    pairs = combinations(hops, 2)
    return depth, sum(
        depth[a] == depth[c] and (place[a] - place[c]) * (place[b] - place[d]) < 0 for (a, b), (c, d) in pairs
    )


@pytest.mark.parametrize("seed", range(10))
def test_a_plain_tree_has_no_crossing(seed):
    chance = random.Random(seed)
    edges = [(chance.randrange(node), node) for node in range(1, 30)]
    chance.shuffle(edges)
    assert depths_and_crossings(edges)[1] == 0


def test_a_late_prerequisite_sits_just_before_what_needs_it():
    depth, _ = depths_and_crossings([(0, 1), (1, 2), (2, 3), (4, 3)])
    assert depth == {0: 0, 1: 1, 2: 2, 3: 3, 4: 2}


def test_a_long_edge_has_a_lane_in_each_layer_that_it_passes():
    depth, crossings = depths_and_crossings([(0, 1), (1, 2), (2, 3), (0, 3)])
    assert (sorted(depth.values()), crossings) == ([0, 1, 1, 2, 2, 3], 0)


def test_two_that_both_need_the_same_two_cross_once():
    assert depths_and_crossings([(0, 2), (0, 3), (1, 2), (1, 3)])[1] == 1
