"""Points and rectangles. Across runs to the right, and down runs down."""

from msgspec import Struct

Point = tuple[float, float]


class Rect(Struct, frozen=True):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre_x(self) -> float:
        return self.left + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.top + self.height / 2

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    @property
    def top_left(self) -> Point:
        return self.left, self.top

    @property
    def bottom_right(self) -> Point:
        return self.left + self.width, self.top + self.height

    @property
    def mid_left(self) -> Point:
        return self.left, self.centre_y

    @property
    def mid_right(self) -> Point:
        return self.right, self.centre_y

    @property
    def mid_top(self) -> Point:
        return self.centre_x, self.top

    @property
    def mid_bottom(self) -> Point:
        return self.centre_x, self.bottom

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.left + across, self.top + down, self.width, self.height)

    def grown(self, wider: float, taller: float) -> "Rect":
        """Its centre stays where it is. Negative amounts shrink it."""
        return Rect(
            self.left - wider / 2, self.top - taller / 2, self.width + wider, self.height + taller
        )

    def with_width(self, width: float) -> "Rect":
        return Rect(self.left, self.top, width, self.height)

    def with_height(self, height: float) -> "Rect":
        return Rect(self.left, self.top, self.width, height)

    def union(self, other: "Rect") -> "Rect":
        """The smallest that has both inside it."""
        left, top = min(self.left, other.left), min(self.top, other.top)
        return spanning(left, top, max(self.right, other.right), max(self.bottom, other.bottom))

    def between(self, other: "Rect") -> "Rect":
        """The part that is level with the other. It has no height if there is none."""
        highest, lowest = other.top, other.bottom
        top, bottom = max(highest, min(self.top, lowest)), max(highest, min(self.bottom, lowest))
        return Rect(self.left, top, self.width, bottom - top)

    def holds(self, point: Point) -> bool:
        x, y = point
        return self.left <= x < self.left + self.width and self.top <= y < self.top + self.height


def around(centre: Point, width: float, height: float | None = None) -> Rect:
    height = width if height is None else height
    return Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def spanning(left: float, top: float, right: float, bottom: float) -> Rect:
    return Rect(left, top, right - left, bottom - top)


def grid(rect: Rect, columns: int, rows: int, gap: float) -> list[Rect]:
    """Equal cells, row by row."""
    across, down = (rect.width + gap) / columns, (rect.height + gap) / rows
    return [
        Rect(rect.left + column * across, rect.top + row * down, across - gap, down - gap)
        for row in range(rows)
        for column in range(columns)
    ]
