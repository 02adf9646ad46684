from infrastructure.word_cache import empty_word_caches, word_cache


def test_a_word_is_worked_out_again_once_the_caches_are_emptied():
    seen = []
    look_up = word_cache(8)(seen.append)

    for word in ("peanut", "peanut", "กุ้ง"):
        look_up(word)
    empty_word_caches()
    look_up("peanut")

    assert seen == ["peanut", "กุ้ง", "peanut"]
