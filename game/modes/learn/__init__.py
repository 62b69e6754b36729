"""Learn: two paths of short lessons."""

LESSONS_A_PATH = 6
LESSON_COUNT = 2 * LESSONS_A_PATH
