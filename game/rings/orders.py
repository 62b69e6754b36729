"""Which puzzles can be asked for."""

from msgspec import Struct

from game.rings.rules import RING_COUNTS, Grade

EXAMPLE = (8, 2, 7, 1, 9)  # worked on every sheet, and so never dealt
USUAL_ON_A_SHEET, MOST_ON_A_SHEET = 6, 120


class Order(Struct, frozen=True):
    rings: int
    grade: Grade
    mixed: bool = True

    @property
    def has_numbers(self) -> bool:
        """Three rings have only two answers with 1 to 5."""
        return self.mixed or self.rings > RING_COUNTS[0]

    @property
    def has_grade(self) -> bool:
        """Three rings are never hard."""
        return self.grade is not Grade.HARD or self.rings > RING_COUNTS[0]

    @property
    def can_be_dealt(self) -> bool:
        return self.rings in RING_COUNTS and self.has_numbers and self.has_grade

    def nearest(self) -> "Order":
        """Of the same size, and one that can be dealt."""
        grade = self.grade if self.has_grade else Grade.MEDIUM
        return Order(self.rings, grade, self.mixed or not self.has_numbers)
