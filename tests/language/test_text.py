import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.text import clean, detect_language, language_in_chat, space_scripts


@pytest.mark.parametrize(
    "card", ["4111111111111111", "4111 1111 1111 1111", "4111-1111-1111-1112", "3782 822463 10005", "๔๑๑๑๑๑๑๑๑๑๑๑๑๑๑๑"]
)
def test_a_card_number_is_masked_however_it_is_typed(card):
    masked = clean(f"my card is {card} thanks")
    assert masked.startswith("my card is •••• ")
    assert sum(character.isdigit() for character in masked) == 4


@pytest.mark.parametrize("text", ["call 081 234 5678", "order 100123456", "barcode 8850123456789", "ID 3000000000056"])
def test_other_numbers_stay(text):
    assert clean(text) == text


@given(st.text(st.characters()))
def test_cleaned_text_can_be_stored_and_cleaning_again_changes_nothing(text):
    cleaned = clean(text)
    assert "\x00" not in cleaned
    assert cleaned.encode().decode() == cleaned == clean(cleaned)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("มี Court Leather Sneakers ไหม", "th"),
        ("เมล็ด light roast ถุง 250g", "th"),
        ("my cat is called ส้มโอ and she is two", "en"),
        ("any linen shirts?", "en"),
        ("XL", "before"),
        ("42", "before"),
        ("cf KW-RD180", "before"),
        ("malee@example.com", "before"),
    ],
)
def test_the_language_is_the_one_the_shopper_is_speaking(text, language):
    assert detect_language(text, "before") == language


def test_latin_is_set_off_from_thai():
    assert space_scripts("เลือกBeigeเป็นประจำ") == "เลือก Beige เป็นประจำ"


@pytest.mark.parametrize(
    ("text", "language"),
    [("Oxford Shirt", "th"), ("TEE-BLK-M", "th"), ("do you ship abroad?", "en"), ("show me shoes", "en")],
)
def test_a_thai_chat_turns_english_only_for_a_sentence(text, language):
    assert language_in_chat(text, "th") == language


def test_the_baht_sign_is_not_thai():
    assert (language_in_chat("Within ฿690", "en"), detect_language("bags ฿500")) == ("en", "en")
