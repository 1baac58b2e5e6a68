import re
import shutil
from xml.etree import ElementTree

import pytest

import catalogs

PLACEHOLDER = re.compile(r"\{[^{}]*\}|%L?[n1-9]")


def translations_in(catalog):
    """Each source text, with its translated forms; none when it is unfinished."""
    for message in ElementTree.parse(catalog).iter("message"):
        translation = message.find("translation")
        forms = [form.text for form in translation.findall("numerusform") or [translation]]
        finished = translation.get("type") != "unfinished" and all(forms)
        yield message.findtext("source"), forms if finished else []


@pytest.mark.parametrize("language", catalogs.LANGUAGES)
@pytest.mark.parametrize("catalog", catalogs.CATALOGS)
def test_every_text_in_the_source_is_translated(catalog, language, tmp_path):
    shutil.copytree(catalogs.TRANSLATIONS, tmp_path, dirs_exist_ok=True)
    texts = list(translations_in(catalogs.refresh(catalog, language, tmp_path)))

    assert [source for source, forms in texts if not forms] == []
    for source, forms in texts:
        for form in forms:
            assert set(PLACEHOLDER.findall(form)) == set(PLACEHOLDER.findall(source)), source


def test_each_source_file_is_in_exactly_one_catalog():
    listed = [catalogs.ROOT / s for catalog in catalogs.CATALOGS for s in catalogs.sources(catalog)]
    assert sorted(listed) == sorted((catalogs.ROOT / "tictac_gui").rglob("*.py"))
