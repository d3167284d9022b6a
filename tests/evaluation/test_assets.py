import hashlib
import io
import lzma
import runpy
import tarfile
import zipfile
from pathlib import Path

import pytest
import srsly

ROOT = Path(__file__).parents[2]
main = runpy.run_path(str(ROOT / "scripts" / "assets.py"))["main"]


def compute_md5(data):
    return hashlib.md5(data).hexdigest()


@pytest.fixture
def source(tmp_path, monkeypatch):
    """A project with a plain asset and an archive, and a source directory that has both."""
    source_directory = tmp_path / "local copy"
    (source_directory / "reviews").mkdir(parents=True)
    (source_directory / "words.txt").write_bytes(b"good")
    with tarfile.open(source_directory / "reviews" / "excerpt.tar.gz", "w:gz") as archive:
        for name in ("repo-1/train/b.txt", "repo-1/train/a.txt", "repo-1/test/c.txt", "../../escape.txt"):
            member = tarfile.TarInfo(name)
            member.size = 1
            archive.addfile(member, io.BytesIO(Path(name).name[0].encode()))
    assets = [
        {"dest": "assets/downloads/words.txt", "checksum": compute_md5(b"good")},
        {
            "dest": "assets/downloads/reviews/all.tar.gz",
            "members": ["train/*.txt"],
            "members_checksum": compute_md5(b"ab"),
        },
    ]
    srsly.write_yaml(tmp_path / "project.yml", {"assets": assets})
    monkeypatch.chdir(tmp_path)
    return source_directory


def test_main_copies_files_and_extracts_only_declared_members(source):
    main(str(source))
    files = {path.as_posix() for path in Path("assets").rglob("*.txt")}
    assert files == {f"assets/downloads/{name}.txt" for name in ("words", "reviews/train/a", "reviews/train/b")}


def test_main_decompresses_xz_copy(source):
    (source / "words.txt").unlink()
    (source / "words.txt.xz").write_bytes(lzma.compress(b"good"))
    main(str(source))
    assert Path("assets/downloads/words.txt").read_text() == "good"


def test_main_extracts_zip_members(source):
    (source / "reviews" / "excerpt.tar.gz").unlink()
    with zipfile.ZipFile(source / "reviews" / "all.zip", "w") as archive:
        for name in ("repo/train/a.txt", "repo/train/b.txt", "repo/test/c.txt"):
            archive.writestr(name, Path(name).stem)
    main(str(source))
    assert sorted(path.name for path in Path("assets/downloads/reviews").rglob("*.txt")) == ["a.txt", "b.txt"]


def test_main_replaces_corrupt_files(source):
    main(str(source))
    paths = [Path("assets/downloads", name) for name in ("words.txt", "reviews/train/a.txt")]
    for path in paths:
        path.write_text("changed")
    main(str(source))
    assert [path.read_text() for path in paths] == ["good", "a"]


def test_main_exits_with_every_failure(source):
    (source / "words.txt").write_text("evil")
    (source / "reviews" / "excerpt.tar.gz").unlink()
    with pytest.raises(SystemExit, match="words.txt: wrong checksum\n.*all.tar.gz: not found"):
        main(str(source))


def test_project_assets_declare_checksum_and_licence():
    for asset in srsly.read_yaml(ROOT / "project.yml")["assets"]:
        assert len(asset.get("members_checksum") or asset["checksum"]) == 32
        assert "Licence:" in asset["description"]
