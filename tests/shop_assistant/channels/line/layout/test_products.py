def test_long_cards_stay_within_the_limits(phone, make_product):
    for number in range(6):
        make_product(f"Shirt {number} " + "ยาว😊" * 50, handle=f"shirt-{number}", category="Shirt")
    phone.say("show me shirts")
    assert phone.screen.count('"bubble"') > 1
