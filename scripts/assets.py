"""Fetch, extract and verify the assets in project.yml. spaCy's own command exits 0 on a wrong checksum."""

import hashlib
import lzma
import shutil
import sys
import tarfile
import zipfile
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NotRequired, TypedDict

import typer
from weasel.cli.assets import fetch_asset
from weasel.util import load_project_config

from spacy_affect.evaluation.corpora import DOWNLOADS


class Asset(TypedDict):
    """An element of `assets` in project.yml."""

    dest: str
    url: str
    checksum: NotRequired[str]  # MD5 of the downloaded file
    members: NotRequired[list[str]]  # glob patterns of the archive members to extract
    members_checksum: NotRequired[str]  # MD5 of those members, concatenated in path order


def list_asset_files(asset: Asset) -> list[Path]:
    """Return the existing files of `asset`: its destination, or the extracted members of an archive."""
    destination = Path(asset["dest"])
    patterns = asset.get("members", [destination.name])
    return sorted((path for pattern in patterns for path in destination.parent.glob(pattern)), key=Path.as_posix)


def has_valid_checksum(asset: Asset) -> bool:
    """Return whether the files of `asset` have the declared MD5."""
    digest = hashlib.md5(usedforsecurity=False)
    for path in list_asset_files(asset):
        digest.update(path.read_bytes())
    return digest.hexdigest() == asset.get("members_checksum", asset.get("checksum"))


def list_archives(directory: Path) -> list[Path]:
    """Return the tar and zip archives in `directory`."""
    return [*directory.glob("*.tar.*"), *directory.glob("*.zip")]


def match_member(member_name: str, patterns: Sequence[str]) -> list[str]:
    """Return each trailing part of the path `member_name` that matches one of `patterns`."""
    path = PurePosixPath(member_name)
    return ["/".join(path.parts[-len(PurePosixPath(pattern).parts) :]) for pattern in filter(path.match, patterns)]


def extract_members(archive_path: Path, patterns: Sequence[str], output_directory: Path) -> None:
    """Extract each member that matches one of `patterns` to the matched path under `output_directory`."""
    if archive_path.suffix == ".zip":
        with zipfile.ZipFile(archive_path) as zip_archive:
            for zip_member in zip_archive.infolist():
                for relative_path in match_member(zip_member.filename, patterns):
                    zip_member.filename = relative_path
                    zip_archive.extract(zip_member, output_directory)
    else:
        with tarfile.open(archive_path, "r|*") as tar_archive:
            for tar_member in tar_archive:
                for relative_path in match_member(tar_member.name, patterns):
                    tar_archive.extract(tar_member.replace(name=relative_path), output_directory, filter="data")


def copy_file(source_path: Path, destination: Path) -> None:
    """Copy `source_path` to `destination`, or decompress its `.xz` copy if there is one."""
    compressed_path = source_path.with_name(f"{source_path.name}.xz")
    if compressed_path.exists():
        destination.write_bytes(lzma.decompress(compressed_path.read_bytes()))
    else:
        shutil.copyfile(source_path, destination)


def install_asset(asset: Asset, source_directory: Path | None) -> None:
    """Write the files of `asset`, from `source_directory` if it is given and otherwise from the asset's URL."""
    destination = Path(asset["dest"])
    destination.parent.mkdir(parents=True, exist_ok=True)
    source_path = source_directory / destination.relative_to(DOWNLOADS) if source_directory else destination
    if "members" in asset:
        if not (source_directory or list_archives(destination.parent)):
            fetch_asset(Path.cwd(), asset["url"], destination)
        # The members are verified and the archive is not, so an excerpt of the archive is accepted.
        for archive_path in list_archives(source_path.parent):
            extract_members(archive_path, asset["members"], destination.parent)
    elif source_directory:
        copy_file(source_path, destination)
    else:
        destination.unlink(missing_ok=True)  # spaCy never replaces a file
        fetch_asset(Path.cwd(), asset["url"], destination)


def main(
    source: str = typer.Option("", help="Copy from this directory, laid out like assets/downloads. Accepts .xz files."),
) -> None:
    """Install each asset that is missing or has a wrong checksum. Exit with the list of those that failed."""
    assets: list[Asset] = load_project_config(Path.cwd())["assets"]
    failures = []
    for asset in assets:
        if has_valid_checksum(asset):
            continue
        try:
            install_asset(asset, Path(source).expanduser() if source else None)
        except (OSError, EOFError, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile) as error:
            failures.append(f"{asset['dest']}: {error}")
            continue
        if not has_valid_checksum(asset):
            failures.append(f"{asset['dest']}: {'wrong checksum' if list_asset_files(asset) else 'not found'}")
    if failures:
        sys.exit("\n".join([f"Error: {len(failures)} of {len(assets)} assets cannot be used.", *failures]))
    print(f"Verified {len(assets)} assets.")


if __name__ == "__main__":
    typer.run(main)
