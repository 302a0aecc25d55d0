"""An outfit on a skeleton, painted piece by piece."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby, pairwise

from game.content.definitions.art import HEAD_MIDDLE, HEAD_SIDE
from game.content.definitions.figures import Face
from game.content.shapes import Shape
from game.ui.art.canvas import Image
from game.ui.art.frames import Frame, Point
from game.ui.art.rig.heads import DRAWN_RADIUS, Rows, paint_head
from game.ui.art.rig.masks import Grid, capsule, oval
from game.ui.art.rig.outfits import Outfit, swapped
from game.ui.art.rig.shading import FLAT_TONES, LIGHT, PLAIN, SHADOW, Painting
from game.ui.art.rig.skeleton import Bone, Scale, Skeleton
from game.ui.art.rig.timing import Posture

SMEAR, SMEAR_COLOUR = "*", 0xE8F4FF
HAIR, INK = "h", "k"
DARK = 90  # a colour whose brightest channel is under this
HEAD = ("head", "eyes", "beard", "mouth", "hair", "hat")  # from the back to the front
PIECES = {
    **{slot: slot for slot in ("cape", "back", "mane", "tail", "shoulder", "held")},
    **dict.fromkeys(HEAD, "head"),
    **dict.fromkeys(("torso", "skirt"), "torso"),
    **dict.fromkeys(("arm", "forearm", "hand"), "arm"),
    **dict.fromkeys(("thigh", "shin", "foot"), "leg"),
}


def figure(outfit: Outfit, size: int, posture: Posture, before: Posture | None = None) -> Frame:
    """With the posture `before`, a hand or foot that has moved far leaves a streak."""
    grid = Grid(size * 3 + 8, size * 7 // 4)
    scale = Scale.of(size, outfit.build, outfit.crown)
    floor = complex(grid.width // 2, grid.height - 2)
    skeleton = Skeleton(outfit.build, scale, posture, floor)
    painting = Painting(grid, depth=(size >= 24) + (size >= 40))
    striking = "thigh" if posture.nearest.tip.endswith("foot") else "arm"
    if before and any(shape.slot == striking for shape in outfit.shapes):
        _smear(painting, Skeleton(outfit.build, scale, before, floor).tip, skeleton, size)
    breadth = outfit.build.chest * scale.wide  # a narrow body has no room for lines inside it
    _paint(painting, outfit, skeleton, posture, edge=2 if size >= 32 else int(breadth > 2.3))
    # Small spikes of dark hair would merge with their outline into a lump.
    dark_hair = max(outfit.palette.get(HAIR, 0).to_bytes(3)) < DARK
    rimmed = HAIR if dark_hair and skeleton.detail < 2 else ""
    palette = {**outfit.palette, SMEAR: SMEAR_COLOUR}
    colours = painting.colours(palette, int(floor.imag), SMEAR + INK, rimmed)
    image, left, top = grid.image(colours)

    def point(at: complex) -> Point:
        return math.floor(at.real - floor.real), math.floor(at.imag - floor.imag)

    corner = point(complex(left, top))
    mouth = skeleton.head + (0.6 + 0.7j) * skeleton.radius * skeleton.nod
    chest = skeleton.neck + (skeleton.hip - skeleton.neck) * 0.35
    crown = point(skeleton.head)[0], corner[1]
    return Frame(image, corner, point(skeleton.tip), point(mouth), point(chest), crown)


def bust(outfit: Outfit, height: int, posture: Posture) -> Image:
    """Head and shoulders, in a square. A figure with no head has its face on its torso."""
    build, radius = outfit.build, max(3.2, math.floor(height * 0.27) + 0.2)
    has_head = outfit.head or any(shape.slot in HEAD for shape in outfit.shapes)
    body = radius / build.head / 5 if has_head else height / max(build.torso, 2 * build.chest) * 0.7
    scale = Scale(radius, 0.62, body, body)
    grid = Grid(height + 12, height + 2)
    bones = Skeleton(build, scale, posture, 0)
    face = bones.head if has_head else bones.neck + (bones.hip - bones.neck) * 0.3
    wanted = complex(6 + height // 2 + 0.5, math.floor(height * 0.52) + 0.5)
    skeleton = Skeleton(build, scale, posture, wanted - face)
    painting = Painting(grid, depth=1 + (height >= 24) + (height >= 48))
    _paint(painting, outfit, skeleton, posture, edge=2)
    image, left, top = grid.image(painting.colours(outfit.palette, grid.height, INK))
    pixels = {
        (left + x - 6, top + y): colour
        for y, row in enumerate(image.rows)
        for x, colour in enumerate(row)
    }
    return Image(tuple(tuple(pixels.get((x, y)) for x in range(height)) for y in range(height)))


def head_letters(outfit: Outfit, posture: Posture) -> Rows:
    """Its own head and hair as letters of its palette, for a drawn head to start from."""
    scale, margin = Scale(DRAWN_RADIUS, 0.75, 1, 1), 4
    grid = Grid(HEAD_SIDE + 2 * margin, HEAD_SIDE)
    head = Skeleton(outfit.build, scale, posture, 0).head
    wanted = complex(margin + HEAD_MIDDLE[0] + 0.5, HEAD_MIDDLE[1] + 0.5)
    skeleton = Skeleton(outfit.build, scale, posture, wanted - head)
    painting, pieces = Painting(grid, depth=1), _pieces(outfit, skeleton.detail, "calm")
    for name in ("mane", "head"):
        _paint_shapes(painting, pieces[name], skeleton.head_bones(), skeleton, lined=False)
        painting.end_piece(0)
    return tuple(
        "".join(painting.letter_at(margin + x, y) for x in range(HEAD_SIDE))
        for y in range(HEAD_SIDE)
    )


@lru_cache(maxsize=64)
def _pieces(outfit: Outfit, detail: int, face: Face) -> dict[str, list[Shape]]:
    shapes = swapped(list(outfit.shapes), "eyes", "shut", face in ("hurt", "asleep"))
    shapes = swapped(shapes, "mouth", "shout", face in ("hurt", "shouting"))
    pieces: dict[str, list[Shape]] = {piece: [] for piece in PIECES.values()}
    for shape in shapes:
        if str(detail) in shape.details:
            pieces[PIECES[shape.slot]].append(shape)
    pieces["head"].sort(key=lambda shape: HEAD.index(shape.slot))
    return pieces


def _paint(
    painting: Painting, outfit: Outfit, skeleton: Skeleton, posture: Posture, edge: int
) -> None:
    pieces, grid = _pieces(outfit, skeleton.detail, posture.nearest.face), painting.grid
    body = skeleton.body_bones() | skeleton.head_bones()
    lead, rear = skeleton.arm_bones(False), skeleton.arm_bones(True)

    def piece(name: str, bones: Mapping[str, Bone], joint: complex | None = None) -> None:
        if name == "head" and outfit.head:
            paint_head(painting, outfit.head, skeleton)
        else:
            _paint_shapes(painting, pieces[name], bones, skeleton, lined=name == "head")
        reach = lead["arm"].unit * (13 if name == "arm" else 24)
        joined = 0 if joint is None else grid.polygon(capsule(joint, joint, reach, reach))
        small_head = name == "head" and skeleton.detail < 3
        painting.end_piece(min(1, edge) if small_head else edge, joined)

    for name in ("cape", "mane", "back", "tail"):
        piece(name, body)
    piece("held", lead)
    if not posture.nearest.crossed:
        piece("arm", lead)
    piece("leg", skeleton.leg_bones(False))
    piece("leg", skeleton.leg_bones(True))
    piece("torso", body, skeleton.hip + 1j)
    if posture.nearest.crossed:
        piece("arm", lead, skeleton.arms[0].root)
    piece("shoulder", lead)
    raised = skeleton.arms[1].end.imag < skeleton.neck.imag
    if raised:
        piece("head", body)
    piece("arm", rear, skeleton.arms[1].root)
    piece("shoulder", rear)
    if not raised:
        piece("head", body)


def _paint_shapes(
    painting: Painting,
    shapes: list[Shape],
    bones: Mapping[str, Bone],
    skeleton: Skeleton,
    lined: bool,
) -> None:
    """Shapes of one colour that follow each other are shaded as one."""
    runs = groupby(shapes, key=lambda shape: (shape.paint, shape.tone, shape.inside))
    for (paint, tone, inside), run in runs:
        mask = 0
        for shape in run:
            if shape.dots:
                _dots(painting, shape, bones[shape.slot], lying=skeleton.nod.imag < -0.8)
            else:
                mask |= _mask(painting.grid, shape, bones[shape.slot])
        if tone:
            painting.flat(paint, FLAT_TONES[tone], mask, inside)
        elif inside:
            painting.inlay(paint, mask)
        elif mask:
            painting.solid(paint, mask, casts=lined and skeleton.detail > 1)


def _mask(grid: Grid, shape: Shape, bone: Bone) -> int:
    points = list(shape.points)
    if shape.kind == "line":
        ends = [(bone.place(at), r * bone.unit) for at, r in zip(points, shape.radii, strict=True)]
        mask = 0
        for (start, first), (end, last) in pairwise(ends if len(ends) > 1 else ends * 2):
            mask |= grid.polygon(capsule(start, end, first, last))
        return mask
    if shape.kind == "oval":
        points = oval(*points)
    elif shape.kind == "box":
        one, other = points
        points = [one, complex(other.real, one.imag), other, complex(one.real, other.imag)]
    return grid.polygon([bone.place(at) for at in points])


def _dots(painting: Painting, shape: Shape, bone: Bone, lying: bool) -> None:
    """Exact pixels, centred on a point: an eye is too small to leave to rounding."""
    rows, centre = shape.dots, bone.place(shape.points[0])
    width = max(map(len, rows))
    if lying:
        rows = tuple(map("".join, zip(*(row.ljust(width, ".") for row in rows), strict=True)))[::-1]
    left, top = round(centre.real - len(rows[0]) / 2), round(centre.imag - len(rows) / 2)
    for y, row in enumerate(rows, top):
        for x, letter in enumerate(row, left):
            if letter != ".":
                tone = SHADOW if letter.isupper() else PLAIN
                painting.flat(letter.lower(), tone, painting.grid.pixel(x, y), shape.inside)


def _smear(painting: Painting, start: complex, skeleton: Skeleton, size: int) -> None:
    end = skeleton.tip
    if end.real - start.real > size / 5:
        middle = (start + end) / 2
        bowed = middle + (middle - skeleton.hip) * 0.3
        thick = size / 16
        mask = painting.grid.polygon(capsule(start, bowed, 0, thick * 0.6))
        mask |= painting.grid.polygon(capsule(bowed, end - thick * 2, thick * 0.6, thick))
        painting.flat(SMEAR, LIGHT, mask, inside=False)
        painting.end_piece(0)
