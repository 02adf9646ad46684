"""The shipped weights, on messages plain enough that any weights worth shipping read them."""

import json
import shutil
import subprocess
import sys

import pytest

from language import reader
from language.reader import Act, Context, Topic, read
from language.reader.network import Network
from language.reader.reading import WEIGHTS


def facts(meaning):
    return [(told.topic, told.value, told.about and told.about.words) for told in meaning.told]


def test_a_search():
    meaning = read("do you have linen shirts in navy under 900?")
    assert list(meaning.acts) == [Act.SEARCH]
    assert [(item.name, item.colour) for item in meaning.items] == [("linen shirts", "navy")]
    assert meaning.max_price == 900


def test_a_value_is_as_typed():
    assert facts(read("ลูกสาวเเพ้เเป้งสาลีค่ะ")) == [(Topic.ALLERGY, "เเป้งสาลี", "ลูกสาว")]


def test_the_context_decides_a_bare_reply():
    assert list(read("cf", Context.PRODUCTS).acts) == [Act.ADD]
    assert list(read("cf", Context.BILL).acts) == [Act.YES]


@pytest.mark.parametrize(
    ("chatter", "fact", "value"),
    [("It rained all day yesterday. ", "I am allergic to peanuts.", "peanuts"), ("วันนี้ฝนตกทั้งวันเลย ", "หนูแพ้กุ้งค่ะ", "กุ้ง")],
)
def test_a_fact_at_the_end_of_the_longest_message_is_found(chatter, fact, value):
    assert facts(read(chatter * (4950 // len(chatter)) + fact)) == [(Topic.ALLERGY, value, None)]


@pytest.mark.parametrize("text", ["", " ", "\x00\ud800", "😭" * 300, "你好", "ab" * 500])
def test_any_text_has_an_act(text):
    assert read(text).acts


def test_the_base_model_is_the_same_whichever_embeds(settings):
    folder = reader.prepare()
    settings.EMBEDDING_MODEL = "another/model"
    assert reader.prepare() == folder


def test_weights_for_other_labels_are_refused(tmp_path):
    described = json.loads(shutil.copy(WEIGHTS / "reader.json", tmp_path / "reader.json").read_bytes())
    described["layout"]["acts"].reverse()
    (tmp_path / "reader.json").write_text(json.dumps(described))
    with pytest.raises(ValueError, match="other labels"):
        Network(tmp_path, reader.prepare())


def test_the_weights_are_small_enough_to_ship():
    assert 0 < sum(file.stat().st_size for file in WEIGHTS.iterdir()) < 25_000_000


def test_importing_the_reader_loads_no_model_library():
    code = "import sys, language.reader; print({'ctranslate2', 'pythainlp', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
