"""The strengths at which the computer plays."""

from enum import StrEnum


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
