"""Draws Pip, the fox of the examples, as pixel art from a few numbers for each pose."""

from __future__ import annotations

import math
import struct
import zlib
from dataclasses import dataclass

CELL = 32
Color = tuple[int, int, int, int]
Point = tuple[float, float]

CLEAR: Color = (0, 0, 0, 0)
INK: Color = (58, 36, 52, 255)
FUR: Color = (245, 140, 58, 255)
FAR_FUR: Color = (196, 96, 48, 255)
CREAM: Color = (255, 240, 214, 255)
BLUSH: Color = (255, 128, 128, 255)
SCARF: Color = (46, 184, 176, 255)
STEEL: Color = (150, 164, 190, 255)
FLAME: Color = (255, 214, 74, 255)


@dataclass(frozen=True)
class Pose:
    """Feet count from the ground below the body, hands from the shoulder. Up is negative."""

    drop: float = 0
    lean: float = 0
    near_foot: Point = (-2, 0)
    far_foot: Point = (2, 0)
    near_hand: Point = (-1, 3)
    far_hand: Point = (3, 3)
    tail: float = 0
    blink: bool = False
    flame: float = 0
    gun: float = 0
    spark: float = 0


class Cell:
    def __init__(self) -> None:
        self.pixels: dict[tuple[int, int], Color] = {}

    def oval(self, centre: Point, width: float, height: float, color: Color) -> None:
        for y in range(CELL):
            for x in range(CELL):
                if math.hypot((x - centre[0]) / width, (y - centre[1]) / height) <= 1:
                    self.pixels[x, y] = color

    def stroke(self, start: Point, end: Point, radii: Point, color: Color) -> None:
        steps = 12
        for step in range(steps + 1):
            part = step / steps
            radius = radii[0] + (radii[1] - radii[0]) * part
            centre = (start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part)
            self.oval(centre, radius, radius, color)

    def outline(self) -> None:
        for x, y in list(self.pixels):
            for beside in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                self.pixels.setdefault(beside, INK)


def moved(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def draw_head(cell: Cell, head: Point, blink: bool) -> None:
    cell.stroke(moved(head, (3, -3)), moved(head, (4, -8)), (2.4, 0.6), FAR_FUR)
    cell.stroke(moved(head, (-3, -3)), moved(head, (-4, -8)), (2.6, 0.6), FUR)
    cell.oval(head, 6.4, 5.2, FUR)
    cell.stroke(moved(head, (-3, -4)), moved(head, (-3.4, -5.4)), (0.8, 0.6), CREAM)
    cell.oval(moved(head, (2.5, 3)), 5, 2.2, CREAM)
    cell.oval(moved(head, (-2, 2)), 1.1, 0.6, BLUSH)
    cell.oval(moved(head, (7, 2)), 0.6, 0.6, INK)
    for eye in (0, 4):
        if blink:
            cell.oval(moved(head, (eye - 0.5, 0)), 0.9, 0.6, INK)
        else:
            cell.oval(moved(head, (eye, -0.5)), 0.6, 0.9, INK)


def draw_gear(cell: Cell, hand: Point, pose: Pose) -> None:
    if pose.gun:
        cell.stroke(moved(hand, (0, -1)), moved(hand, (4, -1)), (pose.gun, pose.gun), STEEL)
    if pose.spark:
        centre = moved(hand, (7, -1) if pose.gun else (2, 0))
        cell.oval(centre, pose.spark, 0.9, FLAME)
        cell.oval(centre, 0.9, pose.spark, FLAME)


def draw(pose: Pose) -> Cell:
    cell = Cell()
    ground = (14, 28.5)
    hip = (14, 24 + min(pose.drop, 2))
    shoulder = (14 + pose.lean / 2, 20 + pose.drop)
    tail_tip = moved(hip, (-9, -3 + pose.tail))
    near_hand = moved(shoulder, pose.near_hand)

    cell.stroke(moved(hip, (-2, 0)), tail_tip, (1.2, 2.8), FUR)
    cell.oval(moved(tail_tip, (-1, -0.5)), 2, 2.2, CREAM)
    if pose.flame:
        cell.stroke(moved(shoulder, (-5, 5)), moved(shoulder, (-5, 5 + pose.flame)), (2, 0.6), FLAME)
        cell.stroke(moved(shoulder, (-5, -1)), moved(shoulder, (-5, 3)), (2, 2), STEEL)
    cell.stroke(shoulder, moved(shoulder, pose.far_hand), (1.2, 1.5), FAR_FUR)
    cell.stroke(moved(hip, (1, 0)), moved(ground, pose.far_foot), (1.5, 1.6), FAR_FUR)
    cell.stroke(moved(hip, (-1, 0)), moved(ground, pose.near_foot), (1.5, 1.6), FUR)
    cell.stroke(shoulder, moved(hip, (0, -1)), (3.2, 3.4), FUR)
    cell.oval(moved(hip, (1.5, -1)), 1.8, 2.4, CREAM)
    cell.stroke(moved(shoulder, (-3, -2)), moved(shoulder, (-7, -2 - pose.tail)), (1.1, 0.8), SCARF)
    cell.oval(moved(shoulder, (0, -1.5)), 4.4, 1.6, SCARF)
    draw_head(cell, (round(14 + pose.lean), round(12 + pose.drop)), pose.blink)
    cell.stroke(moved(shoulder, (0, 1)), near_hand, (1.1, 1.3), FAR_FUR)
    cell.oval(near_hand, 1.5, 1.5, CREAM)
    draw_gear(cell, near_hand, pose)
    cell.outline()
    return cell


def stride(frames: int, reach: float, lean: float) -> list[Pose]:
    """One whole cycle of both legs."""
    poses = []
    for frame in range(frames):
        angle = 2 * math.pi * frame / frames
        swing, lift = reach * math.cos(angle), reach * 0.6 * math.sin(angle)
        poses.append(
            Pose(
                drop=-round(abs(math.sin(angle))),
                lean=lean,
                near_foot=(swing, min(0, lift)),
                far_foot=(-swing, min(0, -lift)),
                near_hand=(-swing * 0.8, 3),
                far_hand=(swing, 2),
                tail=math.sin(2 * angle) * 1.5 + lean / 2,
            )
        )
    return poses


def leap(tail: float, arms: float) -> Pose:
    return Pose(-2, 0, (-3, -1), (4, -3), (-5, arms), (6, arms), tail)


def strike(hand: Point, spark: float, gun: float = 0) -> list[Pose]:
    """The wind-up, the blow and its end."""
    return [
        Pose(1, -1, (-3, 0), (3, 0), (1, 2), gun=gun),
        Pose(0, 2, (-4, 0), (4, 0), hand, (-4, 2), tail=-2, gun=gun, spark=spark),
        Pose(0, 1, (-4, 0), (4, 0), hand, (-3, 3), tail=-1, gun=gun),
    ]


MOVES: dict[str, list[Pose]] = {
    "idle": [Pose(), Pose(drop=1, tail=-1), Pose(drop=1, tail=-2), Pose(tail=-1, blink=True)],
    "walk": stride(6, 3, 0),
    "run": stride(6, 5.5, 2),
    "jump": [Pose(drop=3, near_foot=(-3, 0), far_foot=(3, 0)), leap(4, 2), leap(2, 0), leap(-2, -2)],
    "crouch": [Pose(4, 2, (-4, 0), (4, 0), (3, 3), tail=tail) for tail in (1, 0)],
    "fall": [leap(-4, -2), leap(-3, -3)],
    "wall_slide": [Pose(-1, -1, (5, -1), (6, -4), (7, 1), (8, -2), tail) for tail in (-4, -3)],
    "punch": strike((8, 1), 2),
    "uppercut": strike((10, -3), 3.2),
    "up_attack": strike((9, -8), 3),
    "down_attack": [leap(-2, 0), Pose(-2, 2, (-4, -3), (-1, -3), (5, 9), tail=-5, spark=3)],
    "jetpack": [Pose(-2, 1, (0, -1), (3, -2), tail=-3, flame=flame) for flame in (4, 7)],
    "blaster": strike((5, 2), 2, gun=1.1),
    "spread": strike((5, 2), 4, gun=1.6),
    "rocket": strike((5, 2), 3, gun=2.3),
}


def sheet_png() -> bytes:
    """One row of cells for each move."""
    columns = max(len(poses) for poses in MOVES.values())
    lines = bytearray()
    for poses in MOVES.values():
        cells = [draw(pose) for pose in poses] + [Cell()] * (columns - len(poses))
        for y in range(CELL):
            lines.append(0)
            for cell in cells:
                for x in range(CELL):
                    lines.extend(cell.pixels.get((x, y), CLEAR))

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", columns * CELL, len(MOVES) * CELL, 8, 6, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(lines, 9)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks
