"""Writes a checkpoint of train.py as the ONNX file that docs/model-card.md describes."""

import argparse
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from onnx.reference import ReferenceEvaluator
from torch import Tensor

import geometry
from network import HADAMARD, ORDERS, REFLECTIONS, Network, Rectifier, SharedLayer


class Graph:
    """Built by hand, so that the cubes stay on the last axis and every step is one fast kernel."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: Tensor) -> str:
        self.constants.append(numpy_helper.from_array(value.detach().contiguous().numpy(), f"c{len(self.constants)}"))
        return str(self.constants[-1].name)

    def add(self, kind: str, *inputs: str | Tensor, output: str = "", **attributes: int) -> str:
        output = output or f"v{len(self.nodes)}"
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        self.nodes.append(helper.make_node(kind, names, [output]))
        self.nodes[-1].attribute.extend(helper.make_attribute(*item) for item in attributes.items())
        return output

    def reshaped(self, x: str, *shape: int) -> str:
        return self.add("Reshape", x, torch.tensor([*shape, -1]))

    def transformed(self, x: str, rows: int) -> str:
        return self.reshaped(self.add("MatMul", HADAMARD, self.reshaped(x, REFLECTIONS)), REFLECTIONS, rows)

    def rectified(self, x: str, rectifier: Rectifier) -> str:
        bias = rectifier.bias.repeat(ORDERS, 1)
        return self.add("Relu", self.add("Add", self.transformed(x, len(bias)), bias))


def features(graph: Graph, network: Network) -> str:
    colours = torch.eye(54)
    tokens = torch.cat([6 * colours[geometry.STICKERS] + colours[geometry.PARTNERS], torch.zeros(24, 54)])
    constants = torch.cat([torch.zeros(48), torch.from_numpy(geometry.TOKENS).float()]).unsqueeze(1)
    entries = graph.add("Gemm", tokens, graph.add("Cast", "facelets", to=TensorProto.FLOAT), constants, transB=1)
    left, right = (graph.add("Gather", entries, rows) for rows in network.compared)
    return graph.add("Cast", graph.add("Equal", left, right), to=TensorProto.FLOAT)


def model_of(network: Network) -> onnx.ModelProto:
    graph = Graph()

    def through(x: str, first: Tensor, block: int) -> str:
        rectifier, outer = network.rectifiers[block], network.outer[block]
        assert isinstance(rectifier, Rectifier) and isinstance(outer, SharedLayer)
        wide = graph.rectified(graph.add("MatMul", first, x), rectifier)
        return graph.add("MatMul", outer.blocks(), graph.transformed(wide, first.shape[1]))

    stem = network.stem.blocks()
    x = through(graph.transformed(features(graph, network), stem.shape[2]), stem, 0)
    for block, inner in enumerate(network.inner, 1):
        assert isinstance(inner, SharedLayer)
        x = graph.add("Add", x, through(x, inner.blocks(), block))
    matrix, bias = network.head()
    last = graph.reshaped(graph.rectified(x, network.last_rectifier), len(matrix))
    outputs = graph.add("Transpose", graph.add("Gemm", matrix.T, last, bias.unsqueeze(1)))
    graph.add("Gather", outputs, torch.arange(18), axis=1, output="logits")
    graph.add("Gather", outputs, torch.tensor(18), axis=1, output="distance")

    value = helper.make_tensor_value_info
    whole = helper.make_graph(
        graph.nodes, "next-move", [value("facelets", TensorProto.INT64, ["n", 54])],
        [value("logits", TensorProto.FLOAT, ["n", 18]), value("distance", TensorProto.FLOAT, ["n"])], graph.constants)
    return helper.make_model(whole, ir_version=7, opset_imports=[helper.make_opsetid("", 13)])


def check(model: onnx.ModelProto, network: Network) -> None:
    onnx.checker.check_model(model, full_check=True)
    cubes = geometry.SOLVED[geometry.TURNS[:, geometry.TURNS[3]][:, geometry.TURNS[7]]]
    found = ReferenceEvaluator(model).run(None, {"facelets": cubes})
    for output, wanted in zip(found, network(torch.from_numpy(cubes).byte())):
        np.testing.assert_allclose(output, wanted.detach(), atol=1e-3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("model", type=Path)
    arguments = parser.parse_args()
    network = Network()
    network.load_state_dict(torch.load(arguments.checkpoint)["network"])
    model = model_of(network)
    check(model, network)
    onnx.save(model, arguments.model)


if __name__ == "__main__":
    main()
