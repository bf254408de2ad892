"""A system's rules of learning, in the form that the engine reads."""

from fightbook.engine.learning.assessment import Syllabus

from .model import System


def syllabus(system: System) -> Syllabus:
    return system.syllabus
