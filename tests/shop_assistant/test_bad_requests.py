def test_an_unknown_host_is_told_which_setting_to_change(client, db):
    response = client.get("/", headers={"Host": "chat.example.com"})
    assert response.status_code == 400
    assert "SHOP_PUBLIC_URL" in response.text
