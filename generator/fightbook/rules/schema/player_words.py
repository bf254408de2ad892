"""The vocabulary that all games share, and the questions that each game's rules answer."""

from typing import Any

from pydantic import Field, RootModel, model_validator

from .shapes import Line, Many, Shape, optional_list


class WordShape(Shape):
    """A word of the table. A bare list stands for 'also'."""

    means: Line = Field("", description="One plain line, shown when a reader taps the word.")
    also: Many[Line] = optional_list("Slang, abbreviations and other games' terms for the same thing.")

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, node: Any) -> Any:
        return {"also": node} if isinstance(node, list | str) else node


VocabularyShape = RootModel[dict[str, WordShape]]
QuestionsShape = RootModel[dict[str, Many[Line]]]
