"""Learn: two paths of short lessons. Only this file is imported until a lesson is opened."""

LESSONS_A_PATH = 6
LESSON_COUNT = 2 * LESSONS_A_PATH
