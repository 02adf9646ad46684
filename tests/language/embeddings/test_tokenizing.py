from language.embeddings import tokenizing
from language.embeddings.model import _embedder


def test_the_compact_tokenizer_gives_the_same_ids(tmp_path):
    (tmp_path / "tokenizer.json").symlink_to(_embedder()._folder / "tokenizer.json")
    tokenizing.write_compact(tmp_path)
    assert (tmp_path / "sentencepiece.model").exists()
    compact, standard = tokenizing.load(tmp_path), tokenizing.standard(tmp_path)
    for text in ["Café  au lait,\n2×250ml 🙂", "อยากได้น้ำหอมไซส์ ๕๐ มล. ค่ะ", "ＸＬ 靴", "long " * 300]:
        assert compact(text) == standard(text)
