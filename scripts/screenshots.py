"""Regenerate the README's screenshots of an explanation and a report. It needs Chromium on PATH and en_core_web_sm."""

import csv
import os
import random
import shutil
import subprocess
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy
import typer
from PIL import Image

from spacy_affect.cli import build_app

MODEL = "en_core_web_sm"
SENTENCE = "The staff were lovely, but the room was not very clean."
BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
MARGIN = 16

# Invented reviews of invented hotels. Each joins one or two of these.
POSITIVE_SENTENCES = [
    "The staff were wonderful.",
    "Friendly staff, and a delicious breakfast.",
    "We loved the view.",
    "The bed was really comfortable.",
    "Great location.",
    "The staff could not have been more helpful.",
    "The breakfast was not bad at all.",
    "Our room was spotless.",
    "We were delighted with the garden!",
    "The location is perfect.",
]
NEGATIVE_SENTENCES = [
    "The room was not very clean.",
    "The wifi was painfully slow.",
    "A noisy room, right above the bins.",
    "The shower was broken.",
    "We were disappointed with the breakfast.",
    "The wifi never worked.",
    "Our room was damp and smelly.",
    "The parking is overpriced.",
    "I was furious about the parking.",
    "The balcony felt unsafe.",
]
NEUTRAL_SENTENCES = ["We stayed two nights.", "It is ten minutes from the station.", "We came by train."]
POSITIVE_PROBABILITIES = {
    "Harbour House": 0.82,
    "The Old Mill": 0.68,
    "Parkside": 0.55,
    "Station Inn": 0.3,
}  # of a positive sentence


def write_reviews(path: Path, review_count: int = 1200) -> None:
    generator = random.Random(0)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["date", "hotel", "text"])
        for _ in range(review_count):
            day, hotel = (
                date(2025, 1, 1) + timedelta(generator.randrange(365)),
                generator.choice(list(POSITIVE_PROBABILITIES)),
            )
            positive_probability = POSITIVE_PROBABILITIES[hotel] - 0.35 * (
                day.month in (7, 8)
            )  # lower in July and August
            pools = [
                NEUTRAL_SENTENCES
                if generator.random() < 0.2
                else POSITIVE_SENTENCES
                if generator.random() < positive_probability
                else NEGATIVE_SENTENCES
                for _ in "ab"
            ]
            sentences = [generator.choices(pool, range(len(pool) + 2, 2, -1))[0] for pool in pools]
            if day.month == 12 and generator.random() < 0.3:  # a network fault, for the report to detect
                sentences[0] = "The wifi was painfully slow."
            sentences = [*sentences[: generator.randint(1, 2)], f"Checked out on {day.day} {day:%B}."]
            writer.writerow([day, hotel, " ".join(dict.fromkeys(sentences))])


def run_chromium(page: Path, *flags: str) -> str:
    """Load `page` in a headless browser without background networking, and return its standard output."""
    if BROWSER is None:
        raise SystemExit("This needs Chromium on PATH.")
    offline_flags = (
        "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
    )
    flags += (*(f"--{name}" for name in offline_flags.split()), "--disable-sync", "--hide-scrollbars")
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # it does not start as root otherwise
        flags += ("--no-sandbox",)
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [BROWSER, f"--user-data-dir={profile}", *flags, page.resolve().as_uri()]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8", timeout=120).stdout


def save_screenshot(page: Path, image_path: Path, width: int, height: int, is_dark: bool = False) -> None:
    """Save the top of `page`, cropped after the last complete card, with a 256-colour palette."""
    scheme = f"--blink-settings=preferredColorScheme={0 if is_dark else 1}"
    run_chromium(page, f"--screenshot={image_path.resolve()}", f"--window-size={width},{height}", scheme)
    image = Image.open(image_path).convert("RGB")
    is_gap = (numpy.asarray(image) == image.getpixel((0, 0))).all(axis=(1, 2))
    bottom = int(numpy.flatnonzero(is_gap[1:] & ~is_gap[:-1])[-1])
    image = image.crop((0, 0, image.width, min(bottom + MARGIN, image.height)))
    image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(image_path, optimize=True)


def main(output_directory: Path = Path("docs/images")) -> None:
    output_directory.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as temporary_directory:
        reviews, page = Path(temporary_directory, "reviews.csv"), Path(temporary_directory, "page.html")

        def run_command(*args: str) -> None:
            build_app()([*args, "--output", str(page)], standalone_mode=False)

        run_command("explain", SENTENCE, "--model", MODEL)
        save_screenshot(page, output_directory / "explanation.png", 1120, 1200)
        write_reviews(reviews)
        run_command(
            "report", str(reviews), "--date-column", "date", "--group-column", "hotel", "--title", "Hotel reviews"
        )
        save_screenshot(page, output_directory / "report.png", 1120, 2100)


if __name__ == "__main__":
    typer.run(main)
