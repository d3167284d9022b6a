"""Copy a spaCy model's licence files into a pipeline that contains its weights. `spacy package` then ships them."""

import shutil
from pathlib import Path

import spacy
import typer

LICENSE_FILES = "LICENSE", "LICENSES_SOURCES"


def copy_licenses(model: str, pipeline_directory: Path) -> None:
    """Copy the licence files of the installed `model` to `pipeline_directory`."""
    model_directory = spacy.load(model).path
    for name in LICENSE_FILES:
        shutil.copyfile(model_directory / name, pipeline_directory / name)


if __name__ == "__main__":
    typer.run(copy_licenses)
